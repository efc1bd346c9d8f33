package toybench.editors.importing.convert;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import toybench.editors.importing.map.Remark;
import toybench.editors.importing.map.Remarks;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileFormat;

/**
 * Gives a level its start and its goal: where the map has them if they fit there, else on a floor.
 */
final class Ends {
  /** Where the map puts one, and what it calls it. */
  record Wish(Cell cell, String subject) {}

  private final TileFormat format;
  private final Draft draft;
  private final Palette palette;
  private final Remarks remarks;
  private final Footing footing;
  private final Map<Swatch.Role, Wish> wishes = new TreeMap<>();

  Ends(TileFormat format, Draft draft, Palette palette, Remarks remarks) {
    this.format = format;
    this.draft = draft;
    this.palette = palette;
    this.remarks = remarks;
    footing = new Footing(draft);
  }

  /** The first wish for each counts. A start drawn as two tiles stands on the lower. */
  void wish(Swatch.Role role, Cell cell, String subject) {
    Wish first = wishes.get(role);
    if (first == null || first.cell().moved(0, 1).equals(cell)) {
      wishes.put(role, new Wish(cell, subject));
    } else {
      remarks.add(Remark.Reason.SPARE, subject);
    }
  }

  void place(List<Entity> entities) {
    entities.forEach(footing::avoid);
    Predicate<Cell> clear = cell -> draft.bounds().contains(cell) && !draft.isSolid(cell);
    boolean placed = fits(Swatch.Role.START, footing::hasRoom) && fits(Swatch.Role.GOAL, clear);
    if (!placed && footing.floors().limit(2).count() < 2) {
      addFloor();
    }
    Optional<Cell> goal = granted(Swatch.Role.GOAL, clear);
    goal.ifPresent(cell -> footing.avoid(footprint(Swatch.Role.GOAL, cell)));
    Optional<Cell> start =
        granted(Swatch.Role.START, cell -> footing.hasRoom(cell) && !goal.equals(Optional.of(cell)))
            .or(() ->
                added(
                    Swatch.Role.START,
                    footing.start(goal.orElse(null)),
                    Remark.Reason.START_ADDED));
    if (goal.isEmpty()) {
      added(Swatch.Role.GOAL, start.flatMap(this::goalFrom), Remark.Reason.GOAL_ADDED);
    }
  }

  static String spot(Cell cell) {
    return cell.x() + ", " + cell.y();
  }

  private Optional<Cell> goalFrom(Cell start) {
    return footing.goal(
        start, footprint(Swatch.Role.START, start), floor -> footprint(Swatch.Role.GOAL, floor));
  }

  private Area footprint(Swatch.Role role, Cell at) {
    return palette.withRole(role).map(tile -> format.footprint(tile, at)).orElse(Area.of(at));
  }

  private boolean fits(Swatch.Role role, Predicate<Cell> test) {
    Wish wish = wishes.get(role);
    return wish != null && test.test(wish.cell());
  }

  private Optional<Cell> granted(Swatch.Role role, Predicate<Cell> fits) {
    Wish wish = wishes.get(role);
    if (wish == null) {
      return Optional.empty();
    }
    Optional<Cell> cell = Optional.of(wish.cell()).filter(fits);
    if (cell.isEmpty()) {
      cell = footing.nearest(wish.cell());
      cell.ifPresent(moved -> remarks.add(Remark.Reason.MOVED, wish.subject(), spot(moved)));
    }
    cell.ifPresent(found -> put(role, found));
    return cell;
  }

  private Optional<Cell> added(Swatch.Role role, Optional<Cell> cell, Remark.Reason reason) {
    cell.ifPresent(found -> {
      put(role, found);
      remarks.add(reason, "", spot(found));
    });
    return cell;
  }

  private void put(Swatch.Role role, Cell cell) {
    palette.withRole(role).ifPresent(tile -> draft.set(tile.layer(), cell, tile.symbol()));
  }

  /** Along the bottom, with room over it for the start and for the goal. */
  private void addFloor() {
    Area bounds = draft.bounds();
    Cell foot = new Cell(0, bounds.bottom() - 2);
    Area ends = footprint(Swatch.Role.START, foot).union(footprint(Swatch.Role.GOAL, foot));
    Area.between(new Cell(0, Math.min(ends.y(), foot.y() - 1)), foot.moved(bounds.width() - 1, 0))
        .within(bounds)
        .cells()
        .forEach(cell -> draft.set(0, cell, Grid.EMPTY));
    new Area(0, bounds.bottom() - 1, bounds.width(), 1)
        .cells()
        .forEach(cell -> put(Swatch.Role.SOLID, cell));
    remarks.add(Remark.Reason.FLOOR_ADDED, "");
  }
}
