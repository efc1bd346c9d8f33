package toybench.editors.level;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ClipboardContent;
import toybench.editors.document.History;
import toybench.editors.frame.Command;
import toybench.editors.frame.Commands;
import toybench.editors.frame.EditorHost;
import toybench.editors.level.edit.Clippings;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Gestures;
import toybench.editors.level.edit.Selection;
import toybench.editors.level.edit.Tool;
import toybench.editors.level.map.Camera;
import toybench.editors.level.map.MapView;
import toybench.engine.BadInputException;
import toybench.engine.json.JsonSource;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.TileLevel;
import toybench.ui.text.Words;

/** The level editor's menus, after File. */
final class LevelCommands {
  private final EditorHost host;
  private final LevelGame game;
  private final Desk desk;
  private final MapView map;
  private final History<TileLevel> history;

  LevelCommands(EditorHost host, LevelGame game, Desk desk, MapView map) {
    this.host = host;
    this.game = game;
    this.desk = desk;
    this.map = map;
    history = desk.history();
  }

  /** {@code testing} heads the Level menu. */
  void addTo(Commands commands, List<List<Command>> testing) {
    commands.menu("edit", editing());
    commands.menu("tools", List.of(Stream.of(Tool.values()).map(this::tool).toList()));
    commands.menu("view", viewing());
    List<List<Command>> level = new ArrayList<>(testing);
    level.add(
        List.of(
            Command.of(
                "resize",
                () -> new ResizeDialog(host, game.words(), history).open(),
                "Shortcut+R")));
    commands.menu("level", level);
  }

  private List<List<Command>> editing() {
    BooleanSupplier selected = () -> !desk.selection().get().isEmpty();
    return List.of(
        List.of(
            Command.of("undo", () -> travel(history::undo), "Shortcut+Z")
                .enabledIf(() -> history.nextUndo().isPresent()),
            Command.of("redo", () -> travel(history::redo), "Shortcut+Y", "Shortcut+Shift+Z")
                .enabledIf(() -> history.nextRedo().isPresent())),
        List.of(
            Command.of("cut", this::cut, "Shortcut+X").enabledIf(selected),
            Command.of("copy", this::copy, "Shortcut+C").enabledIf(selected),
            Command.of("paste", this::paste, "Shortcut+V"),
            Command.of("duplicate", this::duplicate, "Shortcut+D").enabledIf(selected),
            Command.of("delete", this::delete, "Delete", "Backspace").enabledIf(selected)),
        List.of(Command.of("selectAll", this::selectAll, "Shortcut+A")));
  }

  private List<List<Command>> viewing() {
    Camera camera = map.camera();
    return List.of(
        List.of(
            Command.of(
                "zoomIn",
                () -> camera.zoomBy(1),
                "Shortcut+Equals",
                "Shortcut+Add",
                "Shortcut+Plus",
                "Shortcut+Shift+Equals"),
            Command.of("zoomOut", () -> camera.zoomBy(-1), "Shortcut+Minus", "Shortcut+Subtract"),
            Command.of("fit", camera::fit, "Shortcut+0")),
        List.of(
            Command.toggling("grid", map.gridShown(), "Shortcut+G"),
            Command.toggling("arcs", map.arcsShown(), "J")));
  }

  private Command tool(Tool tool) {
    String key =
        switch (tool) {
          case SELECT -> "V";
          case PENCIL -> "B";
          case LINE -> "L";
          case RECTANGLE -> "R";
          case FILL -> "F";
          case ERASER -> "E";
          case PICKER -> "I";
          case STAMP -> "T";
          case PAN -> "H";
        };
    return Command.of(Words.keyOf(tool), () -> desk.use(tool), key)
        .tickedIf(() -> desk.tool().getValue() == tool);
  }

  /** Undoes or redoes, and scrolls to the change if it is out of sight. */
  private void travel(Runnable step) {
    TileLevel before = desk.level();
    step.run();
    TileLevel after = desk.level();
    if (desk.selection().get().area() != null) {
      desk.selection().set(Selection.NONE);
    }
    Set<Entity> unchanged = new HashSet<>(before.entities());
    unchanged.retainAll(new HashSet<>(after.entities()));
    Stream.concat(
            IntStream.range(0, after.layers().size())
                .boxed()
                .flatMap(layer ->
                    after.layers().get(layer).differences(before.layers().get(layer)).stream()),
            Stream.concat(before.entities().stream(), after.entities().stream())
                .filter(entity -> !unchanged.contains(entity))
                .map(Entity::span))
        .reduce(Area::union)
        .ifPresent(map.camera()::reveal);
  }

  private void cut() {
    copy();
    delete();
  }

  /** The clipboard gets the piece as a level's JSON, which another window can paste. */
  private void copy() {
    TileLevel piece = Clippings.copy(desk);
    desk.setStamp(piece);
    ClipboardContent text = new ClipboardContent();
    text.putString(new String(piece.toDocument().toBytes(), StandardCharsets.UTF_8));
    Clipboard.getSystemClipboard().setContent(text);
  }

  private void paste() {
    String text = Objects.toString(Clipboard.getSystemClipboard().getString(), "");
    try {
      TileLevel piece =
          game.read(JsonSource.parse("the clipboard", text.getBytes(StandardCharsets.UTF_8)));
      Cell cell = map.pointedAt().getValue().orElse(map.camera().view().getValue().middle());
      desk.setStamp(piece);
      Clippings.paste(desk, piece, Gestures.stampCorner(piece, cell), "paste");
    } catch (BadInputException notAPiece) {
      host.notices().warn(game.words().get("paste.nothing"));
    }
  }

  private void duplicate() {
    Area span = desk.selection().get().span(desk.level()).orElseThrow();
    boolean roomOnTheRight = span.right() + span.width() <= desk.level().width();
    Cell corner = span.corner().moved(roomOnTheRight ? span.width() : -span.width(), 0);
    Clippings.paste(desk, Clippings.copy(desk), corner, "duplicate");
  }

  private void delete() {
    history.commit("delete", Clippings.removed(desk));
    desk.selection().set(Selection.NONE);
  }

  private void selectAll() {
    desk.use(Tool.SELECT);
    desk.selection().set(desk.boxed(desk.level().bounds()));
  }
}
