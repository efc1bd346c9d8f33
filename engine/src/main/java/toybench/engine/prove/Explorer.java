package toybench.engine.prove;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Quest;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;

/** The solver for any quest that brings none. It first explores for a way, then shortens it. */
final class Explorer<S extends Simulation<S>> implements Solver {
  /** How much of a way past a hard spot is kept as it was found. */
  private static final int PAST_THE_SPOT = 2 * Ticks.PER_SECOND;

  /** The least work that finding a way past a hard spot again is given, in ticks. */
  private static final long DETOUR_ALLOWANCE = 200_000;

  private final Sandbox<S> sandbox;
  private final Dice dice;
  private final int runners;
  private final Waypoint<S> start;
  private final Exploration<S> first;
  private Runnable nextStep = this::find;
  private @Nullable Trail shortest;
  private long ticksToFind;
  private boolean finished;

  Explorer(Quest<S> quest, S from, long seed, int runners, int longestWay) {
    this.runners = runners;
    sandbox = new Sandbox<>(quest, longestWay);
    dice = new Dice(seed);
    start = new Waypoint<>(sandbox.copy(from), Trail.EMPTY, quest.progress(from));
    first = new Exploration<>(sandbox, dice, List.of(start));
  }

  @Override
  public void work() {
    nextStep.run();
  }

  @Override
  public boolean finished() {
    return finished;
  }

  @Override
  public Optional<List<InputFrame>> way() {
    return Optional.ofNullable(shortest).map(Trail::inputs);
  }

  @Override
  public long ticksPlayed() {
    return sandbox.ticksPlayed();
  }

  @Override
  public List<Vec3> reached() {
    return first.archive().waypoints().stream()
        .map(waypoint -> sandbox.quest().place(waypoint.state()))
        .toList();
  }

  @Override
  public String furthest() {
    return sandbox.quest().describe(first.furthest().state());
  }

  private void find() {
    first
        .burst()
        .ifPresent(way -> {
          ticksToFind = ticksPlayed();
          shorten(way, 0);
        });
  }

  private void shorten(Trail way, int settled) {
    keepIfShorter(way);
    if (runners == 0 || settled >= way.ticks()) {
      finished = true;
      return;
    }
    Beam<S> beam = new Beam<>(sandbox, runners, start, way, settled);
    nextStep = () -> race(beam);
  }

  private void race(Beam<S> beam) {
    Optional<Trail> way = beam.stride();
    if (way.isPresent()) {
      keepIfShorter(way.get());
      finished = true;
    } else if (beam.stuck()) {
      findAgainFrom(beam.lastAdvance());
    }
  }

  /** Gets past a spot that the runners cannot, such as a jump that is finer than their stride. */
  private void findAgainFrom(List<Waypoint<S>> stuck) {
    Exploration<S> onward = new Exploration<>(sandbox, dice, stuck);
    int settled = stuck.getFirst().trail().ticks() + PAST_THE_SPOT;
    long giveUpAt = ticksPlayed() + Math.max(DETOUR_ALLOWANCE, 3 * ticksToFind);
    nextStep =
        () -> {
          finished = ticksPlayed() > giveUpAt;
          onward.burst().ifPresent(way -> shorten(way, settled));
        };
  }

  private void keepIfShorter(Trail way) {
    if (shortest == null || way.ticks() < shortest.ticks()) {
      shortest = way;
    }
  }
}
