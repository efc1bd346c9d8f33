package toybench.editors.importing.convert;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Grid;

/**
 * Finds places for a start and a goal. It reckons with a modest jump of its own, since a search of
 * the game's rules would take too long; the prover has the last word.
 */
final class Footing {
  /** A jump is three tiles up and one across, or five across. */
  private static final int JUMP = 11;

  private static final int UP = 3;
  private static final int ACROSS = 2;

  private final Draft draft;
  private final int cells;
  private final BitSet busy = new BitSet();

  Footing(Draft draft) {
    this.draft = draft;
    cells = draft.bounds().width() * draft.bounds().height();
  }

  /** Keeps what is placed here clear of an entity, and of the way that it goes. */
  void avoid(Entity entity) {
    avoid(entity.span().union(entity.body()));
  }

  /** Keeps a start out of an area, and off its edge, if there is another floor. */
  void avoid(Area taken) {
    Area area = taken.grown(1).within(draft.bounds());
    for (int y = area.y(); y < area.bottom(); y++) {
      int first = draft.index(new Cell(area.x(), y));
      busy.set(first, first + area.width());
    }
  }

  /** Whether the player, who may be two tiles tall, fits in a cell. */
  boolean hasRoom(Cell cell) {
    return draft.isOpen(cell) && draft.isOpen(cell.moved(0, -1));
  }

  /** The places to stand, row by row. */
  Stream<Cell> floors() {
    return IntStream.range(0, cells).mapToObj(draft::cell).filter(this::isFloor);
  }

  Optional<Cell> nearest(Cell cell) {
    return floors().min(Comparator.comparingInt(floor -> distance(floor, cell)));
  }

  /** The lowest place at the left of the space that has the goal or, with none, the most floor. */
  Optional<Cell> start(@Nullable Cell goal) {
    BitSet seen = new BitSet();
    List<Cell> best = goal == null ? List.of() : floorsAround(goal, seen);
    if (best.isEmpty()) {
      best =
          floors()
              .map(floor -> floorsAround(floor, seen))
              .max(Comparator.comparingInt(List::size))
              .orElse(List.of());
    }
    List<Cell> quiet = best.stream().filter(floor -> !busy.get(draft.index(floor))).toList();
    best = quiet.isEmpty() ? best : quiet;
    if (goal != null && goal.x() < draft.bounds().width() / 4) {
      return best.stream().max(Comparator.comparingInt(floor -> distance(floor, goal)));
    }
    // The leftmost floor may be the bottom of a pit, so a few are tried for the most way out.
    return best.stream()
        .filter(floor -> !draft.isSolid(floor.moved(1, 0)) || !draft.isSolid(floor.moved(-1, 0)))
        .sorted(Comparator.comparingInt(Cell::x).thenComparingInt(floor -> -floor.y()))
        .filter(firstOfEachHeight())
        .limit(cells > 1_000_000 ? 1 : 8)
        .map(floor -> Map.entry(floor, promise(floor, goal)))
        .reduce((first, second) -> second.getValue() > first.getValue() * 1.25 ? second : first)
        .map(Map.Entry::getKey)
        .or(() -> floors().findFirst());
  }

  /**
   * The farthest place that a jump seems to reach from the start and that has room for the goal or,
   * failing that, the next best.
   *
   * @param player what the player covers at the start
   * @param footprint what the goal would cover in a cell
   */
  Optional<Cell> goal(Cell start, Area player, Function<Cell, Area> footprint) {
    byte[] jumps = reach(start);
    Predicate<Cell> reached = floor -> jumps[draft.index(floor)] > 0;
    Predicate<Cell> journey = reached.and(floor -> distance(floor, start) > JUMP / ACROSS);
    Predicate<Cell> open = floor -> footprint.apply(floor).cells().allMatch(draft::isOpen);
    Predicate<Cell> fits =
        floor ->
            !footprint.apply(floor).overlaps(player)
                && footprint.apply(floor).cells().noneMatch(draft::isSolid);
    // A goal that touches a wall is better than one that cannot be reached.
    List<Predicate<Cell>> bestFirst =
        List.of(journey.and(open), journey.and(fits), reached.and(fits), journey, fits, _ -> true);
    Comparator<Cell> far = Comparator.comparingInt(floor -> distance(floor, start));
    return bestFirst.stream().flatMap(good -> floors().filter(good).max(far).stream()).findFirst();
  }

  private static Predicate<Cell> firstOfEachHeight() {
    Set<Integer> heights = new HashSet<>();
    return floor -> heights.add(floor.y());
  }

  private long promise(Cell start, @Nullable Cell goal) {
    byte[] reached = reach(start);
    boolean wins = goal != null && reached[draft.index(goal)] > 0;
    return wins
        ? Integer.MAX_VALUE
        : floors().filter(floor -> reached[draft.index(floor)] > 0).count();
  }

  private boolean isFloor(Cell cell) {
    return draft.at(cell) == Grid.EMPTY && draft.isSolid(cell.moved(0, 1)) && hasRoom(cell);
  }

  private List<Cell> floorsAround(Cell from, BitSet seen) {
    List<Cell> floors = new ArrayList<>();
    Deque<Cell> waiting = new ArrayDeque<>(List.of(from));
    while (!waiting.isEmpty()) {
      Cell cell = waiting.remove();
      if (draft.bounds().contains(cell) && !draft.isSolid(cell) && !seen.get(draft.index(cell))) {
        seen.set(draft.index(cell));
        if (isFloor(cell)) {
          floors.add(cell);
        }
        Collections.addAll(
            waiting, cell.moved(1, 0), cell.moved(-1, 0), cell.moved(0, 1), cell.moved(0, -1));
      }
    }
    return floors;
  }

  /** For each cell, one more than the most of a jump that is left on getting there; 0 if none. */
  private byte[] reach(Cell start) {
    byte[] left = new byte[cells];
    Deque<Cell> waiting = new ArrayDeque<>();
    enter(start, 0, left, waiting);
    while (!waiting.isEmpty()) {
      Cell cell = waiting.remove();
      int jump = left[draft.index(cell)] - 1;
      enter(cell.moved(0, 1), ACROSS, left, waiting);
      if (!draft.isSolid(cell.moved(0, -2))) {
        enter(cell.moved(0, -1), jump - UP, left, waiting);
      }
      for (Cell beside : List.of(cell.moved(1, 0), cell.moved(-1, 0))) {
        if (draft.isOpen(beside) && !draft.isSolid(beside.moved(0, -1))) {
          enter(beside, jump - ACROSS, left, waiting);
        }
      }
    }
    return left;
  }

  private void enter(Cell cell, int jump, byte[] left, Deque<Cell> waiting) {
    if (jump < 0 || !draft.bounds().contains(cell) || draft.isSolid(cell)) {
      return;
    }
    Cell under = cell.moved(0, 1);
    int now =
        draft.isOpen(cell) && draft.at(under) != Grid.EMPTY && !draft.isOpen(under) ? JUMP : jump;
    if (now + 1 > left[draft.index(cell)]) {
      left[draft.index(cell)] = (byte) (now + 1);
      waiting.add(cell);
    }
  }

  private static int distance(Cell one, Cell other) {
    return Math.abs(one.x() - other.x()) + Math.abs(one.y() - other.y());
  }
}
