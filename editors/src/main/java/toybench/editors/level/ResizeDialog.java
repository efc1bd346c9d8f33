package toybench.editors.level;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import toybench.editors.document.History;
import toybench.editors.frame.EditorHost;
import toybench.editors.sheet.Numbers;
import toybench.engine.BadInputException;
import toybench.engine.json.Shape;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.TileLevel;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** Asks for a level's new size, and which of its sides stay. */
final class ResizeDialog {
  /** Left or top, middle, and right or bottom. */
  private static final int ANCHORS = 3;

  private final EditorHost host;
  private final Words words;
  private final History<TileLevel> history;
  private final TileLevel level;
  private final TextField width = new TextField();
  private final TextField height = new TextField();
  private final Label remark = Widgets.paragraph("soft", "save-remark");

  /** The floor and the start usually stay, so it begins at the bottom left. */
  private final ObjectProperty<Cell> anchor = new SimpleObjectProperty<>(new Cell(0, ANCHORS - 1));

  ResizeDialog(EditorHost host, Words words, History<TileLevel> history) {
    this.host = host;
    this.words = words;
    this.history = history;
    level = history.current().getValue();
  }

  void open() {
    VBox card = Dialogs.card("resize-dialog", words.text("resize"));
    Runnable apply =
        () ->
            explain()
                .ifPresent(area -> {
                  host.dialogs().close(card);
                  history.commit("resize", level.reframed(area));
                });
    Node sides =
        Widgets.column(
            "resize-sides",
            side("width", Widgets.styled(width, Dialogs.FIRST_FOCUS), level.width(), apply),
            side("height", height, level.height(), apply));
    card.getChildren()
        .addAll(
            Widgets.row(
                "resize-body",
                sides,
                Widgets.column(
                    "labelled", Widgets.label(words.text("resize.anchor"), "strong"), anchors())),
            remark,
            Widgets.row(
                "resize-actions",
                Widgets.growing(
                    Widgets.button(
                        "resize-cancel",
                        words.text("cancel"),
                        () -> host.dialogs().close(card),
                        "quiet")),
                Widgets.growing(
                    Widgets.button("resize-apply", words.text("resize"), apply, "primary"))));
    width.textProperty().subscribe(_ -> explain());
    height.textProperty().subscribe(_ -> explain());
    anchor.subscribe(_ -> explain());
    host.dialogs().open(card);
    width.selectAll();
  }

  private Node side(String name, TextField field, int tiles, Runnable apply) {
    field.setId("resize-" + name);
    field.setText(String.valueOf(tiles));
    field.setOnAction(_ -> apply.run());
    return Widgets.column("labelled", Widgets.label(words.text("resize." + name), "strong"), field);
  }

  private Node anchors() {
    GridPane grid = Widgets.styled(new GridPane(), "anchors");
    new Area(0, 0, ANCHORS, ANCHORS)
        .cells()
        .filter(cell -> cell.y() == ANCHORS - 1 || !level.format().standsOnGround())
        .forEach(cell -> {
          Button button =
              Widgets.button(
                  "anchor-" + cell.x() + "-" + cell.y(),
                  words.text("resize.anchor"),
                  () -> anchor.set(cell),
                  "anchor");
          anchor.subscribe(chosen -> Widgets.mark(button, "chosen", cell.equals(chosen)));
          Node arrow = (cell.x() == 1 && cell.y() == 1 ? Icon.HAND : Icon.NEXT).node();
          arrow.setRotate(Math.toDegrees(Math.atan2(cell.y() - 1, cell.x() - 1)));
          button.setGraphic(arrow);
          grid.add(button, cell.x(), level.format().standsOnGround() ? 0 : cell.y());
        });
    return grid;
  }

  /** Says what the typed size would do, and gives the area that it asks for, if it is allowed. */
  private Optional<Area> explain() {
    Shape.Numeric range = new Shape.Numeric(true, 1, level.format().longestSide(), "", "", false);
    try {
      int across = (int) Numbers.read(width.getText(), range, words);
      int down = (int) Numbers.read(height.getText(), range, words);
      int most = level.format().mostTiles();
      if ((long) across * down > most) {
        throw new BadInputException(words.get("resize.tooLarge", most, most / across));
      }
      Area area =
          new Area(
              (level.width() - across) * anchor.get().x() / (ANCHORS - 1),
              (level.height() - down) * anchor.get().y() / (ANCHORS - 1),
              across,
              down);
      boolean crops = across < level.width() || down < level.height();
      remark.setText(words.get(crops ? "resize.crops" : "resize.grows"));
      Widgets.mark(remark, "refused", false);
      return Optional.of(area);
    } catch (BadInputException unusable) {
      remark.setText(unusable.getMessage());
      Widgets.mark(remark, "refused", true);
      return Optional.empty();
    }
  }
}
