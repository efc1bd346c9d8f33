package toybench.editors.tables;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.layout.Region;
import toybench.editors.frame.StatusBar;
import toybench.editors.sheet.Numbers;
import toybench.editors.tables.edit.Column;
import toybench.editors.tables.edit.Place;
import toybench.editors.tables.grid.Face;
import toybench.engine.json.Decimals;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The bar under the table: what the cell under the cursor is for, or what is wrong with it. */
final class CellHint {
  private final Captions captions;
  private final Words words;
  private final StringProperty hint = new SimpleStringProperty("");
  private final StringProperty size = new SimpleStringProperty("");
  private final StatusBar bar = new StatusBar(hint, size);

  CellHint(Captions captions) {
    this.captions = captions;
    words = captions.words();
    Widgets.styled(bar.node(), "table-status");
  }

  Region node() {
    return bar.node();
  }

  /** {@code choices} gives the texts that a cell may hold. */
  void show(Page page, Function<Place, List<String>> choices) {
    Optional<Selection> selected = page.selection();
    Optional<Face> face = page.faceAtCursor();
    boolean bad = face.filter(shown -> shown.mark() == Face.Mark.BAD).isPresent();
    String note = face.map(Face::note).orElse("");
    String about =
        selected
            .map(at ->
                at.cell()
                    .map(cell -> about(cell, choices.apply(cell)))
                    .orElse(words.get("column.id.help")))
            .orElse("");
    bar.warn(bad);
    hint.set(bad ? note : joined(about, note));
    size.set(
        page.grid()
            .selection()
            .filter(span -> span.size() > 1)
            .map(span -> span.rows().size() + " × " + span.columns().size())
            .orElse(""));
  }

  private String about(Place cell, List<String> choices) {
    Column column = cell.column();
    String help = captions.help(cell.table(), column);
    String allowed =
        column
            .range()
            .map(range ->
                words.get(
                    "sheet.range",
                    Decimals.format(range.min()),
                    Decimals.format(range.max()),
                    Numbers.unit(range, words)))
            .orElse(choices.isEmpty() ? "" : words.get("cell.oneOf", String.join(", ", choices)));
    boolean usual = column.optional() && column.range().isPresent();
    return joined(
        help.isEmpty() ? captions.of(column) : help, allowed, usual ? words.get("cell.usual") : "");
  }

  private static String joined(String... parts) {
    return Stream.of(parts)
        .map(String::strip)
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("  ·  "));
  }
}
