package toybench.editors.level.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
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
    Area box = selection.area();
    TileLevel only =
        level.withEntities(selection.entities().stream().map(level.entities()::get).toList());
    for (int layer = 0; layer < level.layers().size(); layer++) {
      only = only.withLayer(layer, new Grid(List.of("")));
      if (box != null && desk.layerShown(layer).get()) {
        only = only.withTiles(layer, box.cells().toList(), level.layers().get(layer)::at);
      }
    }
    return only.reframed(selection.span(level).orElseThrow());
  }

  /** The level without the selection. */
  public static TileLevel removed(Desk desk) {
    Selection selection = desk.selection().get();
    List<Entity> entities = new ArrayList<>(desk.level().entities());
    selection.entities().reversed().forEach(index -> entities.remove((int) index));
    return cleared(desk, desk.level(), selection.area()).withEntities(entities);
  }

  /** A level with a piece put down. A start or a goal that it already has stays where it is. */
  public static TileLevel stamped(Desk desk, TileLevel level, TileLevel piece, Cell corner) {
    TileLevel rest = piece;
    for (Swatch.OfTile tile : desk.tiles().filter(each -> each.role().unique()).toList()) {
      List<Cell> places = piece.layers().get(tile.layer()).placesOf(tile.symbol());
      if (!places.isEmpty()
          && !level.layers().get(tile.layer()).placesOf(tile.symbol()).isEmpty()) {
        rest = rest.withTiles(tile.layer(), places, _ -> Grid.EMPTY);
      }
    }
    TileLevel changed = withTilesOf(rest, level, corner);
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
            .anyMatch(grid ->
                !grid.differences(Grid.NONE.cut(piece.bounds())).isEmpty()
                    && !grid.rows().isEmpty());
    Area box = piece.bounds().moved(corner.x(), corner.y()).within(before.bounds());
    desk.use(Tool.SELECT);
    desk.selection().set(new Selection(hasTiles ? box : null, added));
  }

  /**
   * Lifts the selection, which must not be empty, to be previewed some way off. It stays in the
   * level.
   */
  public static BiConsumer<Integer, Integer> lift(Desk desk) {
    TileLevel before = desk.level();
    Selection selection = desk.selection().get();
    Area span = selection.span(before).orElseThrow();
    TileLevel piece = copy(desk);
    TileLevel under = cleared(desk, before, selection.area());
    return (wantedAcross, wantedDown) -> {
      int across = Math.max(-span.x(), Math.min(wantedAcross, before.width() - span.right()));
      int down = Math.max(-span.y(), Math.min(wantedDown, before.height() - span.bottom()));
      List<Entity> entities = new ArrayList<>(before.entities());
      selection
          .entities()
          .forEach(index -> entities.set(index, entities.get(index).moved(across, down)));
      desk.history()
          .preview(
              withTilesOf(piece, under, span.corner().moved(across, down)).withEntities(entities));
      Area box = selection.area();
      desk.selection()
          .set(new Selection(box == null ? null : box.moved(across, down), selection.entities()));
    };
  }

  private static TileLevel cleared(Desk desk, TileLevel level, @Nullable Area box) {
    TileLevel changed = level;
    List<Cell> cells = box == null ? List.of() : box.cells().toList();
    for (int layer : desk.layersInView()) {
      changed = changed.withTiles(layer, cells, _ -> Grid.EMPTY);
    }
    return changed;
  }

  private static TileLevel withTilesOf(TileLevel piece, TileLevel level, Cell corner) {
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
