package toybench.editors.circuit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.LiveCircuit;
import toybench.editors.circuit.edit.Parts;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.circuit.logic.Expression;
import toybench.editors.circuit.logic.Goals;
import toybench.editors.circuit.logic.Phrasing;
import toybench.editors.circuit.logic.Reading;
import toybench.editors.frame.Commands;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The bulbs' goals, as a truth table to click and as expressions to type. */
final class GoalPanel {
  /** More would be too wide for the panel, and get another table. */
  private static final int BULBS_A_TABLE = 4;

  private final Words words;
  private final Bench bench;
  private final LiveCircuit live;
  private final Runnable done;
  private final VBox tables = Widgets.column("goal-body");
  private final GridPane body = Widgets.styled(new GridPane(), "goal-expressions");
  private final Label remark = Widgets.paragraph("soft", "sheet-help");
  private final VBox node;
  private final List<Runnable> refreshers = new ArrayList<>();
  private final List<TextField> fields = new ArrayList<>();
  private List<String> switches = List.of();
  private List<String> bulbs = List.of();
  private boolean stale = true;

  /** {@code done} is run when Enter has ended the typing of an expression. */
  GoalPanel(Words words, Bench bench, LiveCircuit live, Commands commands, Runnable done) {
    this.words = words;
    this.bench = bench;
    this.live = live;
    this.done = done;
    remark.setId("goal-remark");
    node =
        Widgets.column(
            "panel-section",
            Widgets.label(words.text("goal"), "panel-heading"),
            Widgets.styled(new Scroller(tables), "goal-tables"),
            body,
            remark,
            commands.button("takeGoals", Icon.IMPORT));
    bench.history().current().subscribe(_ -> stale = true);
    live.now().subscribe(_ -> stale = true);
    frame();
    dropTyping();
  }

  Region node() {
    return node;
  }

  /** Catches up once a frame. The controls stay while the names do, and with them the focus. */
  void frame() {
    if (!stale) {
      return;
    }
    stale = false;
    Plan plan = bench.plan();
    List<String> nowSwitches = Parts.names(plan.switches());
    List<String> nowBulbs = plan.hasTable() ? Parts.names(plan.bulbs()) : List.of();
    if (!nowSwitches.equals(switches) || !nowBulbs.equals(bulbs)) {
      switches = nowSwitches;
      bulbs = nowBulbs;
      build();
    }
    refreshers.forEach(Runnable::run);
  }

  /** Takes back what has been typed and not yet entered. */
  void dropTyping() {
    frame();
    for (int bulb = 0; bulb < fields.size(); bulb++) {
      fields.get(bulb).setText(phrase(bulb));
    }
    remark.setText(words.get(bulbs.isEmpty() ? "goal.noBulb" : "goal.tip"));
    Widgets.mark(remark, "refused", false);
  }

  private void build() {
    refreshers.clear();
    fields.clear();
    tables.getChildren().clear();
    body.getChildren().clear();
    for (int first = 0; first < bulbs.size(); first += BULBS_A_TABLE) {
      tables.getChildren().add(table(first, Math.min(bulbs.size(), first + BULBS_A_TABLE)));
    }
    for (int bulb = 0; bulb < bulbs.size(); bulb++) {
      body.addRow(
          bulb,
          Widgets.paragraph(new SimpleStringProperty(bulbs.get(bulb) + " ="), "strong"),
          expression(bulb));
    }
    dropTyping();
  }

  private Node table(int firstBulb, int endBulb) {
    GridPane table = Widgets.styled(new GridPane(), "goal-table");
    Stream.concat(switches.stream(), bulbs.subList(firstBulb, endBulb).stream())
        .forEach(name ->
            table.addRow(
                0,
                Widgets.growing(Widgets.paragraph(new SimpleStringProperty(name), "goal-name"))));
    for (int column = 0; column < table.getColumnCount(); column++) {
      ColumnConstraints share = new ColumnConstraints();
      share.setPercentWidth(100.0 / Math.max(BULBS_A_TABLE, switches.size() + endBulb - firstBulb));
      table.getColumnConstraints().add(share);
    }
    for (int row = 0; row < 1 << switches.size(); row++) {
      for (int index = 0; index < switches.size(); index++) {
        table.add(switchCell(index, row), index, row + 1);
      }
      for (int bulb = firstBulb; bulb < endBulb; bulb++) {
        table.add(goalCell(bulb, row), switches.size() + bulb - firstBulb, row + 1);
      }
    }
    return table;
  }

  /** A click sets the switches as its row has them. */
  private Node switchCell(int index, int row) {
    Label cell =
        Widgets.growing(
            Widgets.label(
                new SimpleStringProperty(Goals.on(switches.size(), index, row) ? "1" : "0"),
                "goal-setting"));
    cell.setId("setting-" + index + "-" + row);
    cell.setMaxHeight(Double.MAX_VALUE);
    cell.setOnMouseClicked(_ -> live.set(row));
    refreshers.add(() -> Widgets.mark(cell, "live", live.now().getValue().setting() == row));
    return cell;
  }

  private Node goalCell(int bulb, int row) {
    StringProperty text = new SimpleStringProperty();
    Button cell =
        Widgets.growing(
            Widgets.button(
                "goal-" + bulb + "-" + row,
                text,
                () -> set(bulb, Goals.toggled(goalOf(bulb).orElse(""), switches.size(), row)),
                "goal-cell"));
    refreshers.add(() -> {
      text.set(goalOf(bulb).map(goal -> Goals.lit(goal, row) ? "1" : "0").orElse("-"));
      Widgets.mark(cell, "lit", text.get().equals("1"));
    });
    return cell;
  }

  private Node expression(int bulb) {
    TextField field = new TextField();
    field.setId("expression-" + bulb);
    field.setAccessibleText(bulbs.get(bulb));
    field.promptTextProperty().bind(words.text("goal.any"));
    field.setOnAction(_ -> {
      if (enter(bulb, field)) {
        done.run();
      }
    });
    field
        .focusedProperty()
        .addListener((_, _, focused) -> {
          if (focused) {
            // After the click that gave it the focus has placed the caret.
            Platform.runLater(field::selectAll);
          } else if (fields.contains(field)) {
            // What is refused stays, with its mistake named, until the goal changes.
            var _ = enter(bulb, field);
          }
        });
    StringProperty phrased = new SimpleStringProperty(phrase(bulb));
    phrased.subscribe(field::setText);
    refreshers.add(() -> phrased.set(phrase(bulb)));
    fields.add(field);
    GridPane.setHgrow(field, Priority.ALWAYS);
    return field;
  }

  /** Says whether the text was taken. If not, the characters to blame are selected. */
  private boolean enter(int bulb, TextField field) {
    String text = field.getText();
    if (text.equals(phrase(bulb))) {
      return true;
    }
    if (text.isBlank()) {
      set(bulb, null);
      return true;
    }
    Reading reading = Expression.read(text, switches);
    switch (reading) {
      case Reading.Goal(String column) -> set(bulb, column);
      case Reading.Mistake(Reading.Kind kind, int from, int to) -> {
        String blamed = text.substring(from, Math.min(to, from + 20));
        remark.setText(
            words.get(
                "mistake." + Words.keyOf(kind),
                from + 1,
                blamed,
                String.join(", ", Stream.concat(switches.stream(), Stream.of("0", "1")).toList())));
        Widgets.mark(remark, "refused", true);
        field.selectRange(from, to);
      }
    }
    return reading instanceof Reading.Goal;
  }

  private void set(int bulb, @Nullable String goal) {
    bench.plan().bulbs().stream()
        .skip(bulb)
        .findFirst()
        .ifPresent(part -> bench.commit("goal", bench.plan().withGoal(part, goal)));
    dropTyping();
  }

  private Optional<String> goalOf(int bulb) {
    return bench.plan().bulbs().stream().skip(bulb).findFirst().map(Part::goal);
  }

  private String phrase(int bulb) {
    return goalOf(bulb).map(goal -> Phrasing.of(goal, switches)).orElse("");
  }
}
