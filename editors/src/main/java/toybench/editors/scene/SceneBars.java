package toybench.editors.scene;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import toybench.editors.frame.Commands;
import toybench.editors.frame.StatusBar;
import toybench.editors.scene.edit.Hit;
import toybench.editors.scene.edit.Sight;
import toybench.editors.scene.edit.Site;
import toybench.editors.scene.edit.Tool;
import toybench.editors.scene.view.SceneView;
import toybench.engine.scene.Freedom;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** The bars above and below the scene, and the buttons in its corner. */
final class SceneBars {
  private SceneBars() {}

  static Region tools(Commands commands, SceneView view, Words words) {
    return commands.toolStrip(
        words.following(() -> words.get("zoom", view.orbit().zoom()), view.orbit().sight()),
        Widgets.row(
            "tool-group",
            commands.iconButton("select", Icon.SELECT),
            commands.iconButton("turn", Icon.TURN),
            commands.iconButton("scale", Icon.SCALE),
            commands.iconButton("place", Icon.BOX),
            commands.iconButton("pan", Icon.HAND)),
        Widgets.row(
            "tool-group",
            commands.iconButton("snapGrid", Icon.GRID),
            commands.iconButton("snapAngle", Icon.ANGLE),
            commands.iconButton("snapSurface", Icon.MAGNET),
            commands.iconButton("drop", Icon.IMPORT)));
  }

  static Region scene(Commands commands, SceneView view) {
    HBox sides = Widgets.row("scene-sides");
    for (Sight.Side side : Sight.Side.values()) {
      Button button = commands.button(SceneCommands.idOf(side), Icon.EYE);
      button.setGraphic(null);
      sides.getChildren().add(button);
    }
    sides.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    sides.setPickOnBounds(false);
    StackPane stack = Widgets.styled(new StackPane(view, sides), "scene-stack");
    stack.setMinSize(0, 0);
    stack.setPrefSize(0, 0);
    VBox.setVgrow(stack, Priority.ALWAYS);
    return stack;
  }

  /** What the mouse would do, and the point that it is over. */
  static Region status(Words words, Site site, SceneView view) {
    ObservableValue<String> place =
        view.hover()
            .map(hover ->
                hover
                    .flatMap(pointer -> site.surfaces().first(pointer.ray(), List.of()))
                    .map(Hit::point)
                    .filter(point ->
                        point.minus(site.bounds().at()).length() < site.bounds().size().length())
                    .map(at ->
                        Math.round(at.x()) + ", " + Math.round(at.y()) + ", " + Math.round(at.z()))
                    .orElse(""));
    return Widgets.styled(
        new StatusBar(
                words.following(
                    () -> words.get("hint." + hint(site)), site.tool(), site.selection()),
                place)
            .node(),
        "scene-status");
  }

  private static String hint(Site site) {
    Tool tool = site.tool().get();
    if (tool == Tool.PLACE || tool == Tool.PAN) {
      return Words.keyOf(tool);
    }
    if (site.selected().isEmpty()) {
      return "nothing";
    }
    if (tool == Tool.TURN && !site.allows(Freedom.TURN)) {
      return "noTurn";
    }
    boolean fixedSize =
        Stream.of(Freedom.WIDEN, Freedom.HEIGHTEN, Freedom.DEEPEN).noneMatch(site::allows);
    return tool == Tool.SCALE && fixedSize ? "noScale" : Words.keyOf(tool);
  }
}
