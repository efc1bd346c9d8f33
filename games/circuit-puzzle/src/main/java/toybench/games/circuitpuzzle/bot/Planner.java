package toybench.games.circuitpuzzle.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Dice;
import toybench.games.circuitpuzzle.bot.layout.Fitting;
import toybench.games.circuitpuzzle.bot.layout.Plan;
import toybench.games.circuitpuzzle.bot.layout.Terrain;
import toybench.games.circuitpuzzle.bot.layout.Tracks;
import toybench.games.circuitpuzzle.bot.logic.Design;
import toybench.games.circuitpuzzle.bot.logic.Schematic;
import toybench.games.circuitpuzzle.bot.logic.Synthesis;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.electric.TruthTable;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/**
 * Plans one board, a little at a time. It shares its work between looking for designs and fitting
 * them onto the board, and keeps the plan with the fewest parts, and then the least wire.
 */
final class Planner {
  /** How many designs are kept in hand; and how many, once there is a plan that they only equal. */
  private static final int MOST_DESIGNS = 24;

  private static final int MOST_RIVALS = 6;

  /** It gives up after so many designs that could never work, or so many tries that did not. */
  private static final int MOST_DROPPED = 200;

  private static final int MOST_FAILED_TRIES = 600;

  /** Once it has a plan, it goes on for so much work, in ticks, or so many tries with no gain. */
  private static final long POLISH = 200_000;

  private static final int PATIENCE = 30;

  private static final int SYNTHESIS_WORK_A_STEP = 100;
  private static final int WORK_OF_A_CHECK = 1000;

  /** A design, and how often it has been fitted. */
  private static final class Candidate {
    private final Design design;
    private int tries;

    Candidate(Design design) {
      this.design = design;
    }

    int parts() {
      return design.slots().size();
    }
  }

  private record Try(Design design, Fitting fitting) {}

  private final Board start;
  private final Tuning tuning;
  private final Tracks tracks;
  private final Terrain terrain;
  private final Synthesis synthesis;
  private final Dice dice;
  private final List<Candidate> candidates = new ArrayList<>();
  private @Nullable Try current;
  private @Nullable Plan best;
  private long fittingWork;
  private long workAtFirstPlan;
  private int triesWithoutGain;
  private int dropped;
  private boolean anyDesign;

  Planner(Attempt attempt, long seed) {
    start = Board.atStart(attempt.level());
    tuning = attempt.tuning();
    tracks = new Tracks(LevelSpec.listed(attempt.level().movers()));
    Circuit visible = new Circuit(start, List.of(), tuning.electrics());
    terrain = new Terrain(visible.wiring(), attempt.slots(), tracks);
    synthesis = new Synthesis(new Schematic(visible, attempt.slots()));
    dice = new Dice(seed);
    if (works(start)) {
      keep(new Plan(List.of(), List.of()));
      synthesis.limit(-1);
    }
  }

  Optional<Plan> plan() {
    return Optional.ofNullable(best);
  }

  Tracks tracks() {
    return tracks;
  }

  /** The work done, in ticks. */
  long work() {
    return synthesis.work() + fittingWork;
  }

  boolean finished() {
    if (best != null && work() - workAtFirstPlan > POLISH) {
      return true;
    }
    return current == null && !worthFitting() && !worthDesigning();
  }

  /** What keeps it from a plan. */
  String obstacle() {
    if (anyDesign) {
      return "a circuit that would not work on this board";
    }
    return synthesis.exhausted()
        ? "no circuit found that the stock can make"
        : "circuits still to try";
  }

  /** Does a millisecond or so of work, unless it has finished. */
  void step() {
    if (current != null) {
      fit(current);
    } else if (worthDesigning() && (!worthFitting() || synthesis.work() <= fittingWork)) {
      synthesis.search(SYNTHESIS_WORK_A_STEP).ifPresent(this::consider);
    } else if (worthFitting()) {
      int fewest = candidates.stream().mapToInt(Candidate::parts).min().orElseThrow();
      Candidate next =
          Collections.min(
              candidates,
              Comparator.comparingInt(
                  each -> (each.tries + 1) * (1 + 2 * (each.parts() - fewest))));
      next.tries++;
      current = new Try(next.design, new Fitting(terrain, next.design, tuning.play(), dice));
    }
  }

  private boolean worthDesigning() {
    return !synthesis.exhausted() && dropped < MOST_DROPPED;
  }

  private boolean worthFitting() {
    return !candidates.isEmpty()
        && triesWithoutGain < (best == null ? MOST_FAILED_TRIES : PATIENCE);
  }

  private void consider(Design design) {
    anyDesign = true;
    int parts = design.slots().size();
    if (!Fitting.conceivable(terrain, design)) {
      dropped++;
      return;
    }
    if (best != null && parts > best.parts().size()) {
      return;
    }
    if (candidates.stream().allMatch(known -> known.parts() > parts)) {
      triesWithoutGain = 0;
    }
    candidates.add(new Candidate(design));
    trim();
  }

  /** With enough designs in hand, only smaller ones are of use. */
  private void trim() {
    int most = best == null ? MOST_DESIGNS : MOST_RIVALS;
    candidates.sort(Comparator.comparingInt(Candidate::parts));
    if (candidates.size() >= most) {
      candidates.subList(most, candidates.size()).clear();
      synthesis.limit(candidates.getLast().parts() - 1);
    }
  }

  private void fit(Try going) {
    fittingWork += going.fitting().step();
    if (!going.fitting().over()) {
      return;
    }
    current = null;
    triesWithoutGain++;
    going
        .fitting()
        .plan()
        .filter(this::better)
        .ifPresent(plan -> {
          fittingWork += WORK_OF_A_CHECK;
          if (works(plan.builtOn(start))) {
            keep(plan);
          } else {
            candidates.removeIf(candidate -> candidate.design.equals(going.design()));
            dropped++;
          }
        });
  }

  private boolean better(Plan plan) {
    return best == null
        || Comparator.<Plan>comparingInt(each -> each.parts().size())
                .thenComparingInt(each -> each.cost(tracks))
                .compare(plan, best)
            < 0;
  }

  private void keep(Plan plan) {
    if (best == null) {
      workAtFirstPlan = work();
    }
    best = plan;
    triesWithoutGain = 0;
    candidates.removeIf(candidate -> candidate.parts() > plan.parts().size());
    synthesis.limit(plan.parts().size());
    trim();
  }

  private boolean works(Board board) {
    return TruthTable.of(new Circuit(board, List.of(), tuning.electrics())).solved();
  }
}
