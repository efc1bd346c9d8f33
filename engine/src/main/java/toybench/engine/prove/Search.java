package toybench.engine.prove;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Quest;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;

/**
 * The search for one quest from one state, done a slice at a time. It first finds a way, then
 * shortens it. The same seed gives the same answer, however the work is sliced.
 */
public final class Search<S extends Simulation<S>> {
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

  /**
   * Readies a search, and leaves the given state as it is.
   *
   * @param runners how many states shorten the way together; 0 leaves it as found
   * @param longestWay in ticks
   */
  public Search(Quest<S> quest, S from, long seed, int runners, int longestWay) {
    this.runners = runners;
    sandbox = new Sandbox<>(quest, longestWay);
    dice = new Dice(seed);
    start = new Waypoint<>(sandbox.copy(from), Trail.EMPTY, quest.progress(from));
    first = new Exploration<>(sandbox, dice, List.of(start));
  }

  /** Works until about this many more ticks have been played, or there is no more to do. */
  public void advance(long ticks) {
    long before = ticksPlayed();
    while (!finished && ticksPlayed() - before < ticks) {
      nextStep.run();
    }
  }

  /** Whether a way has been found, and made as short as it will be. */
  public boolean finished() {
    return finished;
  }

  public boolean found() {
    return shortest != null;
  }

  /** The shortest way so far, one frame a tick. */
  public Optional<List<InputFrame>> way() {
    return Optional.ofNullable(shortest).map(Trail::inputs);
  }

  /** The work done, in ticks of the simulation. */
  public long ticksPlayed() {
    return sandbox.ticksPlayed();
  }

  public int cells() {
    return first.archive().size();
  }

  /** A place in each cell reached. */
  public List<Vec2> reached() {
    return first.archive().waypoints().stream()
        .map(waypoint -> sandbox.quest().place(waypoint.state()))
        .toList();
  }

  /** How far the state with the best hint has got, in the quest's words. */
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
