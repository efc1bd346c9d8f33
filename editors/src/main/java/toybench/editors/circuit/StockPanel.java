package toybench.editors.circuit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Handover;
import toybench.editors.circuit.edit.Plan;
import toybench.editors.frame.Commands;
import toybench.engine.json.Decimals;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** What the player gets: the parts that are marked as theirs, and extra ones. */
final class StockPanel {
  private static final List<Part> USUAL =
      Stream.of(PartKind.AND, PartKind.OR, PartKind.NOT, PartKind.XOR, PartKind.RESISTOR)
          .map(kind -> Part.of(kind, new Spot(0, 0)))
          .toList();

  private final CircuitGame game;
  private final Words words;
  private final Bench bench;
  private final VBox rows = Widgets.column("stock-rows");
  private final VBox node;
  private final List<Runnable> refreshers = new ArrayList<>();
  private List<LevelSpec.Stock> sorts = List.of();

  StockPanel(CircuitGame game, Bench bench, Commands commands) {
    this.game = game;
    this.bench = bench;
    words = game.words();
    node =
        Widgets.column(
            "panel-section",
            Widgets.label(words.text("stock"), "panel-heading"),
            rows,
            Widgets.paragraph(words.text("stock.tip"), "soft"),
            commands.button("asPlayer", Icon.EYE));
    bench.history().committed().subscribe(this::show);
  }

  Region node() {
    return node;
  }

  private void show(Plan plan) {
    List<Part> parts =
        Stream.concat(
                USUAL.stream(),
                plan.level().slots().stream().map(slot -> slot.part(new Spot(0, 0))))
            .toList();
    List<LevelSpec.Stock> all = parts.stream().map(LevelSpec.Stock::like).toList();
    if (!all.stream().distinct().toList().equals(sorts)) {
      sorts = all.stream().distinct().toList();
      refreshers.clear();
      rows.getChildren()
          .setAll(
              sorts.stream()
                  .map(sort -> row(parts.get(all.indexOf(sort)), sorts.indexOf(sort)))
                  .toList());
    }
    refreshers.forEach(Runnable::run);
  }

  private Node row(Part like, int index) {
    String id = "stock-" + (index < USUAL.size() ? like.kind() : index);
    Label count = Widgets.label("stock-count");
    count.setId(id);
    Button fewer = stepper(id, "fewer", Icon.MINUS, like, -1);
    refreshers.add(() -> {
      Plan plan = bench.history().committed().getValue();
      count.setText(
          String.valueOf(
              plan.level().slots().stream()
                  .filter(slot -> slot.holds(like))
                  .mapToInt(LevelSpec.Stock::count)
                  .sum()));
      Widgets.mark(fewer, "idle", Handover.extra(plan, like) == 0);
    });
    return Widgets.row(
        "stock-row",
        Widgets.growing(Widgets.paragraph(words.following(() -> nameOf(like)))),
        fewer,
        count,
        stepper(id, "more", Icon.PLUS, like, 1));
  }

  private Button stepper(String row, String id, Icon icon, Part like, int more) {
    Button button =
        Widgets.iconButton(
            row + "-" + id,
            icon,
            words.text("stock." + id),
            () -> bench.commit("stock", Handover.stocked(bench.plan(), like, more)));
    button.setFocusTraversable(false);
    return button;
  }

  private String nameOf(Part part) {
    if (part.kind() == PartKind.RESISTOR) {
      return words.get("stock.ohms", Decimals.format(part.resistance()));
    }
    int inputs = part.inputPins().size();
    return inputs > 2
        ? words.get("stock.inputs", game.nameOf(part.kind()), inputs)
        : game.nameOf(part.kind());
  }
}
