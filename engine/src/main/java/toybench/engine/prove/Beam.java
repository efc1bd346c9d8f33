package toybench.engine.prove;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import toybench.engine.prove.Sandbox.Fate;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Quest;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;

/**
 * Plays a known route again, faster. Cutting spans out of its inputs would not do, since platforms
 * and traps move by the clock. So runners set out together, each tries every move, and those that
 * are furthest along the route go on.
 */
final class Beam<S extends Simulation<S>> {
  /** The ticks that each move is held for. */
  private static final int STRIDE = 5;

  /** The runners are stuck when none has got further for this long. */
  private static final int PATIENCE = 10 * Ticks.PER_SECOND;

  private final Sandbox<S> sandbox;
  private final Quest<S> quest;
  private final List<InputFrame> moves;
  private final int width;

  /** The last tick at which the route is in each cell: the last, so that its loops are skipped. */
  private final Map<Long, Integer> route = new HashMap<>();

  private List<Runner<S>> runners;
  private List<Runner<S>> atBest;
  private double bestLead = Double.NEGATIVE_INFINITY;

  /**
   * One of the states in the race.
   *
   * @param along the tick of the route where this runner last was on it
   * @param strayed the ticks since then
   * @param lead {@code along}, and what the hint says has been gained since
   */
  private record Runner<S>(Waypoint<S> at, int along, int strayed, double lead) {}

  /** Starts on a route, after its first {@code settled} ticks. */
  Beam(Sandbox<S> sandbox, int width, Waypoint<S> start, Trail known, int settled) {
    this.sandbox = sandbox;
    this.width = width;
    quest = sandbox.quest();
    moves = quest.moves().stream().distinct().toList();
    List<InputFrame> inputs = known.inputs();
    Sandbox<S>.Walk walk = sandbox.walkFrom(start);
    inputs.subList(0, settled).forEach(input -> walk.hold(input, 1));
    Waypoint<S> first = walk.mark(quest.progress(walk.state()));
    for (int tick = settled; tick < inputs.size(); tick++) {
      route.put(quest.cell(walk.state()), tick);
      walk.hold(inputs.get(tick), 1);
    }
    runners = List.of(new Runner<>(first, settled, 0, settled));
    atBest = runners;
  }

  boolean stuck() {
    return runners.isEmpty() || ticks(runners) - ticks(atBest) > PATIENCE;
  }

  /** Where the runners were when one of them last got further. */
  List<Waypoint<S>> lastAdvance() {
    return atBest.stream().map(Runner::at).toList();
  }

  /** Moves every runner on by a stride, and gives the trail of one that fulfils the quest. */
  Optional<Trail> stride() {
    Map<Long, Runner<S>> reached = new LinkedHashMap<>();
    for (Runner<S> runner : runners) {
      for (InputFrame move : moves) {
        Sandbox<S>.Walk walk = sandbox.walkFrom(runner.at());
        Fate fate = walk.hold(move, STRIDE);
        if (fate == Fate.FULFILLED) {
          return Optional.of(walk.trail());
        }
        if (fate == Fate.GOING) {
          long cell = quest.cell(walk.state());
          reached.merge(cell, follow(runner, walk, cell), Beam::further);
        }
      }
    }
    runners = choose(new ArrayList<>(reached.values()));
    for (Runner<S> runner : runners) {
      if (runner.lead() > bestLead) {
        bestLead = runner.lead();
        atBest = runners;
      }
    }
    return Optional.empty();
  }

  private Runner<S> follow(Runner<S> from, Sandbox<S>.Walk walk, long cell) {
    Waypoint<S> at = new Waypoint<>(walk.state(), walk.trail(), quest.progress(walk.state()));
    Integer along = route.get(cell);
    if (along != null) {
      return new Runner<>(at, along, 0, along);
    }
    double gained = at.progress() - from.at().progress();
    return new Runner<>(at, from.along(), from.strayed() + STRIDE, from.lead() + gained);
  }

  /**
   * A third of the places each go to those that keep to the route, which can wait at a ledge; to
   * those that have just left it, where the hint misleads; and to those in the lead.
   */
  private List<Runner<S>> choose(List<Runner<S>> left) {
    List<Runner<S>> chosen = new ArrayList<>();
    take(left, width / 3, chosen, runner -> runner.strayed() == 0 ? runner.along() : -1);
    take(left, width / 3, chosen, runner -> runner.along() - runner.strayed());
    take(left, width - chosen.size(), chosen, Runner::lead);
    return chosen;
  }

  private void take(
      List<Runner<S>> left, int count, List<Runner<S>> chosen, ToDoubleFunction<Runner<S>> score) {
    left.sort(Comparator.comparingDouble(score).thenComparingDouble(Runner::lead).reversed());
    List<Runner<S>> best = left.subList(0, Math.min(count, left.size()));
    chosen.addAll(best);
    best.clear();
  }

  private static <S> Runner<S> further(Runner<S> one, Runner<S> other) {
    return other.at().progress() > one.at().progress() ? other : one;
  }

  private int ticks(List<Runner<S>> abreast) {
    return abreast.getFirst().at().trail().ticks();
  }
}
