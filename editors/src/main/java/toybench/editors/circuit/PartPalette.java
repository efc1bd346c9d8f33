package toybench.editors.circuit;

import java.util.EnumSet;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Tool;
import toybench.editors.circuit.view.ToolPictures;
import toybench.editors.frame.Commands;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** The things that can be placed, by their symbols. */
final class PartPalette {
  private static final int PICTURE = 34;

  private PartPalette() {}

  static Region create(Words words, Commands commands, Bench bench) {
    Label chosen =
        Widgets.paragraph(
            words.following(
                () -> words.get("command." + Words.keyOf(bench.tool().get())), bench.tool()),
            "panel-heading");
    chosen.setId("tool-name");
    return Widgets.styled(
        Widgets.column(
            "panel-section",
            chosen,
            group(words, commands, "parts", Tool.BATTERY, Tool.XOR),
            group(words, commands, "troubles", Tool.WALL, Tool.DEAD)),
        "part-palette");
  }

  private static Node group(Words words, Commands commands, String id, Tool first, Tool last) {
    FlowPane grid = Widgets.styled(new FlowPane(), "swatch-grid");
    for (Tool tool : EnumSet.range(first, last)) {
      Button button = Widgets.styled(commands.button(Words.keyOf(tool), Icon.PLUS), "swatch");
      button.setGraphic(ToolPictures.of(tool, PICTURE));
      grid.getChildren().add(button);
    }
    return Widgets.column(
        "swatch-group", Widgets.paragraph(words.text("group." + id), "group-name"), grid);
  }
}
