package toybench.engine.prove;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import toybench.engine.sim.Ticks;

/** One state for each cell that has been reached, and the choice of which to go on from. */
final class Archive<S> {
  /**
   * What a try takes off a cell's promise, in each of the rankings that take turns. The first keeps
   * at a hard jump, the second backs out of a dead end, and the last all but ignores the hint.
   */
  private static final List<Double> COSTS_OF_A_TRY = List.of(2.0, 20.0, 2000.0);

  /** Bounds the memory, should a quest's cells be too fine. */
  private static final int MAX_CELLS = 400_000;

  /** After this many tries a cell takes another state, whose timing may suit better. */
  private static final int TRIES_OF_A_STATE = 3;

  /** How far that state's merit may fall short of the cell's best. */
  private static final int LEEWAY = 6 * Ticks.PER_SECOND;

  private final Map<Long, Cell<S>> cells = new HashMap<>();
  private final List<Cell<S>> inOrderFound = new ArrayList<>();
  private final List<NavigableSet<Cell<S>>> rankings = new ArrayList<>();
  private int turn;

  private static final class Cell<S> {
    private final int number;
    private Waypoint<S> kept;
    private double bestMerit;
    private double promise;
    private int tries;
    private int triesOfKept;

    Cell(int number, Waypoint<S> first) {
      this.number = number;
      kept = first;
      bestMerit = first.merit();
      promise = first.progress();
    }
  }

  Archive() {
    for (double cost : COSTS_OF_A_TRY) {
      rankings.add(
          new TreeSet<>(
              Comparator.<Cell<S>>comparingDouble(cell -> cell.tries * cost - cell.promise)
                  .thenComparingInt(cell -> -cell.number)));
    }
  }

  int size() {
    return inOrderFound.size();
  }

  List<Waypoint<S>> waypoints() {
    return inOrderFound.stream().map(cell -> cell.kept).toList();
  }

  /**
   * Keeps a state if its cell is new, or has use for it.
   *
   * @param waypoint asked only then, since it costs a copy
   * @return whether the cell is new
   */
  boolean offer(long key, double merit, Supplier<Waypoint<S>> waypoint) {
    Cell<S> cell = cells.get(key);
    if (cell == null) {
      return size() < MAX_CELLS && add(key, waypoint.get());
    }
    boolean stale = cell.triesOfKept >= TRIES_OF_A_STATE;
    if (merit > cell.bestMerit - (stale ? LEEWAY : 0)) {
      cell.kept = waypoint.get();
      cell.triesOfKept = 0;
      cell.bestMerit = Math.max(cell.bestMerit, merit);
      if (cell.kept.progress() > cell.promise + Ticks.PER_SECOND) {
        unrank(cell);
        cell.promise = cell.kept.progress();
        rank(cell);
      }
    }
    return false;
  }

  /** The state to try next. */
  Waypoint<S> next() {
    turn = (turn + 1) % rankings.size();
    Cell<S> cell = rankings.get(turn).first();
    unrank(cell);
    cell.tries++;
    cell.triesOfKept++;
    rank(cell);
    return cell.kept;
  }

  private boolean add(long key, Waypoint<S> first) {
    Cell<S> cell = new Cell<>(size(), first);
    cells.put(key, cell);
    inOrderFound.add(cell);
    rank(cell);
    return true;
  }

  private void rank(Cell<S> cell) {
    rankings.forEach(ranking -> ranking.add(cell));
  }

  private void unrank(Cell<S> cell) {
    rankings.forEach(ranking -> ranking.remove(cell));
  }
}
