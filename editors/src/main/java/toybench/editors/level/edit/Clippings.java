package toybench.editors.level.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;

/**
 * Copies, removes, moves and puts down what is selected. A copy is a small level of its own, whose
 * empty tiles leave what they are put down on as it is.
 */
public final class Clippings {
  private Clippings() {}

  /** The selection, which must not be empty. */
  public static TileLevel copy(Desk desk) {
    TileLevel level = desk.level();
    Selection selection = desk.selection().get();
    Area span = selection.span(level).orElseThrow();
    Area box = selection.area();
    TileLevel only =
        blank(level)
            .withEntities(selection.entities().stream().map(level.entities()::get).toList())
            .reframed(span);
    return box == null
        ? only
        : withTilesOf(floating(desk, box).piece(), only, box.corner().moved(-span.x(), -span.y()));
  }

  /** The level without the selection. */
  public static TileLevel removed(Desk desk) {
    Selection selection = desk.selection().get();
    Area box = selection.area();
    List<Entity> entities = new ArrayList<>(desk.level().entities());
    selection.entities().reversed().forEach(index -> entities.remove((int) index));
    return (box == null ? desk.level() : floating(desk, box).over(desk.level(), null))
        .withEntities(entities);
  }

  /** A level with a piece put down. A start or a goal that it already has stays where it is. */
  public static TileLevel stamped(Desk desk, TileLevel level, TileLevel piece, Cell corner) {
    TileLevel changed = withTilesOf(withoutSpares(desk, level, piece), level, corner);
    for (Entity entity : piece.entities()) {
      Entity moved = entity.moved(corner.x(), corner.y());
      if (level.bounds().contains(moved.place())) {
        changed = changed.plus(moved);
      }
    }
    return changed;
  }

  /** Puts a piece down as one undo step, as far inside the level as it fits, and selects it. */
  public static void paste(Desk desk, TileLevel piece, Cell wanted, String name) {
    TileLevel before = desk.level();
    Cell corner =
        new Area(
                0,
                0,
                Math.max(1, before.width() - piece.width() + 1),
                Math.max(1, before.height() - piece.height() + 1))
            .nearest(wanted);
    desk.history().commit(name, stamped(desk, before, piece, corner));
    List<Entity> after = desk.level().entities();
    List<Integer> added =
        piece.entities().stream()
            .map(entity ->
                after.lastIndexOf(entity.moved(corner.x(), corner.y()).keptIn(before.bounds())))
            .filter(index -> index >= 0)
            .distinct()
            .sorted()
            .toList();
    boolean hasTiles =
        piece.layers().stream()
            .flatMap(grid -> grid.rows().stream())
            .flatMapToInt(String::chars)
            .anyMatch(symbol -> symbol != Grid.EMPTY);
    Area box = piece.bounds().moved(corner.x(), corner.y()).within(before.bounds());
    desk.use(Tool.SELECT);
    desk.selection().set(new Selection(hasTiles ? box : null, added));
    desk.setFloating(new Floating(before.layers(), withoutSpares(desk, before, piece)));
  }

  /**
   * Lifts the selection, which must not be empty, to be previewed some way off. It stays in the
   * level.
   */
  public static BiConsumer<Integer, Integer> lift(Desk desk) {
    TileLevel before = desk.level();
    Selection selection = desk.selection().get();
    Area span = selection.span(before).orElseThrow();
    Area box = selection.area();
    Floating tiles = box == null ? null : floating(desk, box);
    desk.setFloating(tiles);
    return (wantedAcross, wantedDown) -> {
      int across = Math.max(-span.x(), Math.min(wantedAcross, before.width() - span.right()));
      int down = Math.max(-span.y(), Math.min(wantedDown, before.height() - span.bottom()));
      List<Entity> entities = new ArrayList<>(before.entities());
      selection
          .entities()
          .forEach(index -> entities.set(index, entities.get(index).moved(across, down)));
      Area moved = box == null ? null : box.moved(across, down);
      desk.history()
          .preview(
              (tiles == null || moved == null ? before : tiles.over(before, moved.corner()))
                  .withEntities(entities));
      desk.selection().set(new Selection(moved, selection.entities()));
    };
  }

  /** One tile of the front layer, without what is behind it. */
  static Floating frontTile(TileLevel level, Cell cell) {
    TileLevel piece =
        blank(level)
            .withEntities(List.of())
            .reframed(Area.of(cell))
            .withLayer(0, level.layers().getFirst().cut(Area.of(cell)));
    return new Floating(level.withTiles(0, List.of(cell), _ -> Grid.EMPTY).layers(), piece);
  }

  /**
   * The tiles of the selection's box: those that float there already, or else all that are in view.
   */
  private static Floating floating(Desk desk, Area box) {
    TileLevel level = desk.level();
    Optional<Floating> already =
        desk.floating().filter(tiles -> tiles.over(level, box.corner()).equals(level));
    if (already.isPresent()) {
      return already.get();
    }
    TileLevel under = level;
    TileLevel piece = blank(level).withEntities(List.of()).reframed(box);
    List<Cell> cells = box.cells().toList();
    for (int layer : desk.layersInView()) {
      under = under.withTiles(layer, cells, _ -> Grid.EMPTY);
      piece = piece.withLayer(layer, level.layers().get(layer).cut(box));
    }
    return new Floating(under.layers(), piece);
  }

  private static TileLevel blank(TileLevel level) {
    TileLevel blank = level;
    for (int layer = 0; layer < level.layers().size(); layer++) {
      blank = blank.withLayer(layer, new Grid(List.of("")));
    }
    return blank;
  }

  /** A piece without the start and the goal, where a level has them already. */
  private static TileLevel withoutSpares(Desk desk, TileLevel level, TileLevel piece) {
    TileLevel rest = piece;
    for (Swatch.OfTile tile : desk.tiles().filter(each -> each.role().unique()).toList()) {
      List<Cell> places = piece.layers().get(tile.layer()).placesOf(tile.symbol());
      if (!places.isEmpty()
          && !level.layers().get(tile.layer()).placesOf(tile.symbol()).isEmpty()) {
        rest = rest.withTiles(tile.layer(), places, _ -> Grid.EMPTY);
      }
    }
    return rest;
  }

  static TileLevel withTilesOf(TileLevel piece, TileLevel level, Cell corner) {
    TileLevel changed = level;
    for (int layer = 0; layer < level.layers().size(); layer++) {
      Grid grid = piece.layers().get(layer);
      List<Cell> filled =
          piece
              .bounds()
              .cells()
              .filter(cell -> grid.at(cell) != Grid.EMPTY)
              .map(cell -> cell.moved(corner.x(), corner.y()))
              .toList();
      changed =
          changed.withTiles(
              layer, filled, cell -> grid.at(cell.x() - corner.x(), cell.y() - corner.y()));
    }
    return changed;
  }
}
