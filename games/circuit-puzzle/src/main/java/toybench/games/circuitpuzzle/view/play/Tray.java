package toybench.games.circuitpuzzle.view.play;

import java.util.LinkedHashMap;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import toybench.engine.json.Decimals;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.view.board.Symbols;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/**
 * The tools, the stock of parts, undo and redo. Its buttons never take the keys from the cursor.
 */
final class Tray {
  private static final String WIRE = "M2 15H9V5H18 M2 15H2.1 M18 5H18.1";
  private static final String METER =
      "M4 2H16V18H4Z M7 6H13 M10 13L12 11 M7.5 13A2.5 2.5 0 1 0 10 10.5";
  private static final String IRON = "M3 17L8 12 M7 10L10 13L18 5L15 2Z M3 12Q1.5 10 3 8T3 4";
  private static final double PART_PIXELS = 30;

  private final Hand hand;
  private final Words words;
  private final FlowPane row = Widgets.styled(new FlowPane(), "tray");
  private final Map<Tool, Button> buttons = new LinkedHashMap<>();
  private final Button undo;
  private final Button redo;

  Tray(Hand hand, Words words, Pointing pointing) {
    this.hand = hand;
    this.words = words;
    for (Tool tool : Tool.allFor(hand.attempt())) {
      switch (tool.kind()) {
        case WIRE -> add(tool, "wire", drawn(WIRE));
        case PART -> pointing.dragFrom(addPart(tool), () -> hand.choose(tool));
        case ERASER -> add(tool, "eraser", Icon.ERASER.node());
        case VOLTS -> add(tool, "meter", drawn(METER));
        case SOLDER -> add(tool, "solder", drawn(IRON));
        case OHMS -> {}
      }
    }
    undo = small("undo", Icon.UNDO, words.text("action.undo"), () -> hand.make(Move.UNDO));
    redo = small("redo", Icon.REDO, words.text("action.redo"), () -> hand.make(Move.REDO));
    row.getChildren().add(Widgets.row("history", undo, redo));
    row.setId("tray");
    row.setMinSize(0, 0);
  }

  /** A button with only an icon, which leaves the focus where it is. */
  static Button small(String id, Icon icon, ObservableValue<String> name, Runnable action) {
    Button button = Widgets.styled(Widgets.iconButton(id, icon, name, action), "tool");
    button.setFocusTraversable(false);
    return button;
  }

  /** As in "AND" or "220 Ω". */
  static String nameOf(LevelSpec.Stock stock, Words words) {
    Part part = stock.part(new Spot(0, 0));
    if (stock.kind() == PartKind.RESISTOR) {
      return Decimals.format(part.resistance()) + " Ω";
    }
    return stock.kind().isGate() ? stock.kind().name() : words.get("part." + stock.kind());
  }

  Region node() {
    return row;
  }

  void update() {
    Attempt attempt = hand.attempt();
    Tool chosen = hand.tool().measures() ? Tool.VOLTS : hand.tool();
    buttons.forEach((tool, button) -> {
      Widgets.mark(button, "chosen", tool.equals(chosen));
      if (tool.kind() == Tool.Kind.PART) {
        int left = attempt.left(tool.slot());
        button.setText(nameOf(attempt.slots().get(tool.slot()), words) + "\n×" + left);
        Widgets.mark(button, "spent", left == 0);
      }
    });
    Widgets.mark(undo, "spent", !attempt.canUndo());
    Widgets.mark(redo, "spent", !attempt.canRedo());
  }

  private void add(Tool tool, String name, Node icon) {
    Button button =
        small("tool-" + name, Icon.BOX, words.text("tool." + name), () -> hand.choose(tool));
    button.setGraphic(icon);
    put(tool, Widgets.styled(button, "named"));
  }

  private Button addPart(Tool tool) {
    Button button = Widgets.styled(new Button(), "tool", "stock");
    button.setId("stock-" + tool.slot());
    button.setGraphic(
        Symbols.icon(hand.attempt().slots().get(tool.slot()).part(new Spot(0, 0)), PART_PIXELS));
    button.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    button.setFocusTraversable(false);
    button.setOnAction(_ -> hand.choose(tool));
    put(tool, button);
    return button;
  }

  private void put(Tool tool, Button button) {
    buttons.put(tool, button);
    row.getChildren().add(button);
  }

  private static Node drawn(String path) {
    SVGPath shape = Widgets.styled(new SVGPath(), "icon");
    shape.setContent(path);
    return Widgets.styled(new Pane(shape), "icon-box");
  }
}
