package toybench.editors.level;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import toybench.editors.document.History;
import toybench.editors.frame.Command;
import toybench.editors.frame.Commands;
import toybench.editors.frame.Editing;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.UsualCommands;
import toybench.editors.level.edit.Clippings;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Gestures;
import toybench.editors.level.edit.Selection;
import toybench.editors.level.edit.Tool;
import toybench.editors.level.map.Camera;
import toybench.editors.level.map.MapView;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.TileLevel;
import toybench.ui.text.Words;

/** The level editor's menus, after File. */
final class LevelCommands implements Editing {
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
    commands.menu(
        "edit",
        UsualCommands.editing(
            history, this, () -> host.notices().warn(game.words().get("paste.nothing"))));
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

  @Override
  public boolean hasSelection() {
    return !desk.selection().get().isEmpty();
  }

  private List<List<Command>> viewing() {
    Camera camera = map.camera();
    return List.of(
        UsualCommands.zooming(camera::zoomBy, camera::fit),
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

  @Override
  public void travel(Runnable step) {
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

  @Override
  public Document<?> copy() {
    TileLevel piece = Clippings.copy(desk);
    desk.setStamp(piece);
    return piece.toDocument();
  }

  @Override
  public void paste(JsonSource clipping) {
    TileLevel piece = game.read(clipping);
    Cell cell = map.pointedAt().getValue().orElse(map.camera().view().getValue().middle());
    desk.setStamp(piece);
    Clippings.paste(desk, piece, Gestures.stampCorner(piece, cell), "paste");
  }

  @Override
  public void duplicate() {
    Area span = desk.selection().get().span(desk.level()).orElseThrow();
    boolean roomOnTheRight = span.right() + span.width() <= desk.level().width();
    Cell corner = span.corner().moved(roomOnTheRight ? span.width() : -span.width(), 0);
    Clippings.paste(desk, Clippings.copy(desk), corner, "duplicate");
  }

  @Override
  public void delete() {
    history.commit("delete", Clippings.removed(desk));
    desk.selection().set(Selection.NONE);
  }

  @Override
  public void selectAll() {
    desk.use(Tool.SELECT);
    desk.selection().set(desk.boxed(desk.level().bounds()));
  }
}
