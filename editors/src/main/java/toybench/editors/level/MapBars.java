package toybench.editors.level;

import java.util.Optional;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import toybench.editors.frame.Commands;
import toybench.editors.frame.StatusBar;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Tool;
import toybench.editors.level.map.MapView;
import toybench.engine.tiles.EntityKind;
import toybench.engine.tiles.Handle;
import toybench.engine.tiles.Swatch;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** The bars above and below the map. */
final class MapBars {
  private MapBars() {}

  static Region tools(Commands commands, MapView map, Words words) {
    HBox tools = Widgets.row("tool-group");
    for (Tool tool : Tool.values()) {
      Icon icon = tool == Tool.PAN ? Icon.HAND : Icon.valueOf(tool.name());
      tools.getChildren().add(commands.iconButton(Words.keyOf(tool), icon));
    }
    return commands.toolStrip(
        words.following(() -> words.get("zoom", map.camera().zoom()), map.camera().view()), tools);
  }

  /** What the mouse would do, and where it is. */
  static Region status(LevelGame game, Desk desk, MapView map) {
    Words words = game.words();
    return new StatusBar(
            words.following(
                () -> words.get("hint." + hint(desk)),
                desk.tool(),
                desk.swatch(),
                desk.selection()),
            map.pointedAt().map(cell -> cell.map(at -> at.x() + ", " + at.y()).orElse("")))
        .node();
  }

  private static String hint(Desk desk) {
    Tool tool = desk.tool().getValue();
    Optional<EntityKind> selected =
        desk.selection().get().only().map(index -> desk.level().entities().get(index).kind());
    if (selected.filter(kind -> !kind.handles().isEmpty()).isPresent() && tool != Tool.PAN) {
      return selected.get().handle(Handle.Path.class).isPresent() ? "path" : "grips";
    }
    if (tool == Tool.PENCIL && desk.swatch().getValue() instanceof Swatch.OfEntity) {
      return "place";
    }
    return tool == Tool.STAMP && desk.stamp().isEmpty() ? "noStamp" : Words.keyOf(tool);
  }
}
