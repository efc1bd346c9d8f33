package toybench.games.circuitpuzzle.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.prove.Solver;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.Puzzle;

/**
 * Proves a level by planning it with the clock stopped, and building the plan on a copy of the run.
 * It plays the first plan that it has, and then the best that it can find.
 */
final class PuzzleSolver implements Solver {
  /** What a move takes in ticks of work, since it has the whole circuit simulated again. */
  private static final int WORK_OF_A_MOVE = 1000;

  private static final int WORK_OF_A_TICK = 2;

  /** A board that has not been built by then never will be. */
  private static final int LONGEST_ROUND = 240 * Ticks.PER_SECOND;

  /** A play from the start. */
  private enum Pass {
    FIRST_PLAN(ExpertBot.PACE),
    BEST_PLAN(ExpertBot.PACE),
    /** For a level whose clock or obstacles are too quick for a person's pace. */
    FLAT_OUT(1);

    private final int pace;

    Pass(int pace) {
      this.pace = pace;
    }
  }

  private final WinQuest quest;
  private final Puzzle start;
  private final long seed;
  private final boolean improve;

  /** By round. */
  private final Map<Integer, Planner> planners = new TreeMap<>();

  private final List<InputFrame> inputs = new ArrayList<>();
  private Pass pass = Pass.FIRST_PLAN;
  private Puzzle puzzle;
  private @Nullable Builder builder;
  private @Nullable List<InputFrame> way;
  private int roundBegan;
  private long played;
  private boolean finished;

  PuzzleSolver(WinQuest quest, Puzzle from, long seed, boolean improve) {
    this.quest = quest;
    this.seed = seed;
    // Nothing is measured by the endless rounds' plans, so the first will do.
    this.improve = improve && !from.endless();
    start = from.cheapCopy().orElseThrow();
    puzzle = from.cheapCopy().orElseThrow();
  }

  @Override
  public void work() {
    if (builder != null) {
      build(builder);
      return;
    }
    Planner planner = planner();
    if (!planner.finished() && (planner.plan().isEmpty() || pass != Pass.FIRST_PLAN)) {
      planner.step();
    } else if (planner.plan().isPresent()) {
      builder = new Builder(puzzle.attempt(), planner.plan().get(), planner.tracks(), pass.pace);
      roundBegan = inputs.size();
    } else {
      finished = true;
    }
  }

  @Override
  public boolean finished() {
    return finished;
  }

  @Override
  public Optional<List<InputFrame>> way() {
    return Optional.ofNullable(way);
  }

  @Override
  public long ticksPlayed() {
    return played + planners.values().stream().mapToLong(Planner::work).sum();
  }

  /** The nodes of the best plan's wires. */
  @Override
  public List<Vec3> reached() {
    return planner().plan().stream()
        .flatMap(plan -> plan.ways().stream())
        .flatMap(List::stream)
        .map(spot -> spot.point().inSpace())
        .toList();
  }

  @Override
  public String furthest() {
    String rows = quest.describe(puzzle);
    return planner().plan().isPresent() ? rows : rows + ", with " + planner().obstacle();
  }

  private Planner planner() {
    return planners.computeIfAbsent(puzzle.round(), _ -> new Planner(puzzle.attempt(), seed));
  }

  private void build(Builder building) {
    Optional<Move> move = building.next(puzzle.attempt());
    played += move.isPresent() ? WORK_OF_A_MOVE : WORK_OF_A_TICK;
    play(move.map(Move::toInput).orElse(InputFrame.NONE));
    if (quest.fulfilled(puzzle)) {
      way = List.copyOf(inputs);
      endPass();
    } else if (puzzle.attempt().outcome() == Outcome.WON) {
      play(InputFrame.NONE);
      builder = null;
    } else if (puzzle.outcome() == Outcome.LOST
        || building.stumped()
        || inputs.size() - roundBegan > LONGEST_ROUND) {
      endPass();
    }
  }

  private void play(InputFrame input) {
    inputs.add(input);
    puzzle.step(input);
  }

  private void endPass() {
    finished = pass == Pass.FLAT_OUT || (way != null && (pass == Pass.BEST_PLAN || !improve));
    if (!finished) {
      pass = pass == Pass.FIRST_PLAN ? Pass.BEST_PLAN : Pass.FLAT_OUT;
      puzzle = start.cheapCopy().orElseThrow();
      inputs.clear();
      builder = null;
    }
  }
}
