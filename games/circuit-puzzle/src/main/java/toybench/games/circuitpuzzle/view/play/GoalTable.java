package toybench.games.circuitpuzzle.view.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.electric.TruthTable;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The goal as a truth table: the switches, what the bulbs should do, and what they do. */
final class GoalTable {
  private static final double LETTER_PIXELS = 8.5;
  private static final double WIDE_LETTER_PIXELS = 14.5;
  private static final double CELL_PADDING = 9;
  private static final double TIGHT_PADDING = 5;
  private static final int MOST_ROOMY_COLUMNS = 9;
  private static final double GROUP_PIXELS = 42;

  /** Each row has them all, since styling a new one in mid-play takes milliseconds. */
  private static final List<Icon> VERDICTS = List.of(Icon.CHECK, Icon.WARNING, Icon.CLOSE);

  private record Line(Button button, List<Label> actual, StackPane verdict) {}

  private final Hand hand;
  private final List<Line> lines = new ArrayList<>();
  private final Label passing = Widgets.label("passing", "digits");
  private final VBox rows = Widgets.column("goal-rows");
  private final Scroller scroller = new Scroller(rows);
  private final VBox panel;
  private final List<String> switches;
  private final List<String> bulbs;
  private final double padding;
  private @Nullable TruthTable shown;
  private int tested = -1;
  private int inView = -1;

  GoalTable(Hand hand, Words words, BooleanProperty open) {
    this.hand = hand;
    TruthTable table = hand.attempt().table();
    switches = names(table.switches(), 'A');
    bulbs = names(table.bulbs(), 'Q');
    padding =
        switches.size() + 2 * bulbs.size() > MOST_ROOMY_COLUMNS ? TIGHT_PADDING : CELL_PADDING;
    table.rows().forEach(row -> lines.add(line(row, hand)));
    lines.forEach(line -> rows.getChildren().add(line.button()));

    Button fold =
        Widgets.button("goal-fold", words.text("goal.title"), () -> open.set(!open.get()), "fold");
    fold.graphicProperty().bind(open.map(isOpen -> (isOpen ? Icon.MINUS : Icon.PLUS).node()));
    fold.setFocusTraversable(false);
    HBox head = Widgets.row("goal-line", Widgets.label("pointer"));
    if (!switches.isEmpty()) {
      head.getChildren().add(heading(new SimpleStringProperty(" "), switches, false));
    }
    head.getChildren()
        .addAll(
            heading(words.text("goal.wanted"), bulbs, true),
            heading(words.text("goal.actual"), bulbs, true));
    VBox body = Widgets.column("goal-body", head, scroller);
    body.setMinHeight(0);
    body.visibleProperty().bind(open);
    body.managedProperty().bind(open);
    panel =
        Widgets.column("panel", Widgets.row("panel-head", fold, Widgets.spacer(), passing), body);
    panel.setId("goal");
    panel.setMinHeight(0);
  }

  /** Each part's label or, failing that, a letter. */
  static List<String> names(List<Part> parts, char first) {
    return IntStream.range(0, parts.size())
        .mapToObj(index ->
            Objects.requireNonNullElse(
                parts.get(index).label(), String.valueOf((char) (first + index % 10))))
        .toList();
  }

  Region node() {
    return panel;
  }

  /**
   * Follows the circuit.
   *
   * @param live the setting that the board shows
   * @param rowsTested how many have had their turn; all, unless a working circuit is on test
   */
  void update(int live, int rowsTested) {
    TruthTable table = hand.attempt().table();
    if (!table.equals(shown) || rowsTested != tested) {
      shown = table;
      tested = rowsTested;
      table.rows().forEach(row -> fill(lines.get(row.setting()), row, row.setting() < rowsTested));
      passing.setText(
          table.rows().stream().limit(rowsTested).filter(TruthTable.Row::passes).count()
              + "/"
              + lines.size());
      if (rowsTested == lines.size()) {
        table.firstFailure().ifPresent(row -> scrollTo(row.setting()));
      }
    }
    if (live != inView) {
      inView = live;
      for (int row = 0; row < lines.size(); row++) {
        Widgets.mark(lines.get(row).button(), "live", row == live);
      }
      scrollTo(live);
    }
  }

  private void fill(Line line, TruthTable.Row row, boolean judged) {
    for (int bulb = 0; bulb < line.actual().size(); bulb++) {
      Label cell = line.actual().get(bulb);
      cell.setText(bit(row.lit().get(bulb)));
      Widgets.mark(cell, "wrong", !row.lit().get(bulb).equals(row.wanted().get(bulb)));
    }
    boolean hazard = row.lit().equals(row.wanted());
    Icon failure = hazard ? Icon.WARNING : Icon.CLOSE;
    int shownMark = VERDICTS.indexOf(row.passes() ? Icon.CHECK : failure);
    for (int mark = 0; mark < VERDICTS.size(); mark++) {
      line.verdict().getChildren().get(mark).setVisible(mark == shownMark);
    }
    line.verdict().setVisible(judged);
    Widgets.mark(line.button(), "failing", !row.passes());
  }

  private void scrollTo(int row) {
    double room = scroller.getViewportBounds().getHeight();
    double hidden = rows.getHeight() - room;
    if (hidden > 0) {
      Bounds place = lines.get(row).button().getBoundsInParent();
      double top = Math.max(scroller.getVvalue() * hidden, place.getMaxY() - room);
      scroller.setVvalue(Math.clamp(Math.min(top, place.getMinY()) / hidden, 0, 1));
    }
  }

  private Line line(TruthTable.Row row, Hand hand) {
    Label pointer = Widgets.label("pointer", "digits");
    pointer.setText(">");
    HBox face = Widgets.row("goal-line", pointer);
    if (!switches.isEmpty()) {
      List<String> setting =
          IntStream.range(0, switches.size())
              .mapToObj(index -> bit((row.setting() >> (switches.size() - 1 - index) & 1) == 1))
              .toList();
      face.getChildren().add(group(cells(setting, switches, false)));
    }
    List<String> wanted = row.wanted().stream().map(GoalTable::bit).toList();
    List<Label> actual = cells(wanted, bulbs, true);
    StackPane verdict = Widgets.styled(new StackPane(), "row-verdict");
    VERDICTS.forEach(icon -> verdict.getChildren().add(icon.node()));
    face.getChildren()
        .addAll(
            Widgets.styled(group(cells(wanted, bulbs, true)), "wanted"), group(actual), verdict);
    Button button = Widgets.styled(new Button("", face), "goal-row");
    button.setId("row-" + row.setting());
    button.setFocusTraversable(false);
    button.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    button.setOnAction(_ -> hand.make(Move.set(row.setting())));
    return new Line(button, actual, verdict);
  }

  private VBox heading(ObservableValue<String> text, List<String> names, boolean headed) {
    HBox columns = group(cells(names, names, headed));
    return Widgets.column("goal-heading", Widgets.label(text, "soft"), columns);
  }

  /** A column is as wide as its name, and the bulbs' together are as wide as their heading. */
  private List<Label> cells(List<String> texts, List<String> names, boolean headed) {
    List<Label> cells = new ArrayList<>();
    for (int column = 0; column < texts.size(); column++) {
      Label cell = Widgets.label("cell-text", "digits");
      cell.setText(texts.get(column));
      double width =
          names
              .get(column)
              .codePoints()
              .mapToDouble(letter -> letter < 0x2000 ? LETTER_PIXELS : WIDE_LETTER_PIXELS)
              .sum();
      cell.setPrefWidth(
          Math.ceil(
              Math.max(
                  Math.max(LETTER_PIXELS, width) + padding,
                  headed ? GROUP_PIXELS / names.size() : 0)));
      cells.add(cell);
    }
    return cells;
  }

  private static HBox group(List<Label> cells) {
    return Widgets.row("cell-group", cells.toArray(Node[]::new));
  }

  private static String bit(boolean on) {
    return on ? "1" : "0";
  }
}
