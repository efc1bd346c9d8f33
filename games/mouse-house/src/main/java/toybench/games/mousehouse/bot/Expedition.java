package toybench.games.mousehouse.bot;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import toybench.engine.prove.Search;
import toybench.engine.prove.Solver;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.ghost.atlas.Atlas;
import toybench.games.mousehouse.rules.ghost.atlas.Link;
import toybench.games.mousehouse.rules.ghost.atlas.Nerve;
import toybench.games.mousehouse.rules.ghost.atlas.Perch;
import toybench.games.mousehouse.rules.ghost.atlas.Route;
import toybench.games.mousehouse.rules.ghost.atlas.Survey;

/**
 * Finds a way up. Where the atlas knows one, a pilot simply takes it. Otherwise the pilot goes to
 * each gap that might be crossed, and the engine's search tries to get over and pitch a new camp.
 */
final class Expedition implements Solver {
  private static final int LONGEST_WAY = 10 * 60 * Ticks.PER_SECOND;

  /** The ticks of search that a gap gets at first. Each round gives it four times as many. */
  private static final int FIRST_ALLOWANCE = 15_000;

  private static final int ROUNDS = 4;
  private static final int STRIDE = 2000;

  private final Race start;
  private final Dice dice;
  private final BitSet known = new BitSet();
  private final Queue<Lead> leads =
      new PriorityQueue<>(
          Comparator.comparingInt(Lead::round)
              .thenComparingDouble(Lead::unlikeliness)
              .thenComparingInt(lead -> lead.shot().from().index())
              .thenComparingInt(lead -> lead.shot().to().index()));
  private Runnable nextStep = this::survey;
  private @Nullable List<InputFrame> way;
  private boolean finished;
  private long ticksPlayed;

  /** A gap to try, and a camp from which it can be got to. */
  private record Lead(Camp camp, Link shot, int round, double unlikeliness) {}

  Expedition(Race from, long seed) {
    start = from.cheapCopy().orElseThrow();
    dice = new Dice(seed);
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
    return Optional.ofNullable(way);
  }

  @Override
  public long ticksPlayed() {
    return ticksPlayed;
  }

  @Override
  public List<Vec3> reached() {
    return known.stream()
        .mapToObj(index -> atlas().perches().get(index))
        .filter(perch -> !perch.goal())
        .map(Perch::at)
        .toList();
  }

  @Override
  public String furthest() {
    Course.Spot goal = start.course().goal();
    Vec3 best =
        reached().stream()
            .max(
                Comparator.comparingDouble(
                    at -> at.y() - (goal == null ? 0 : goal.at().minus(at).length() / 4)))
            .orElse(start.mouse().body().at());
    return WinQuest.describe(best, start.course());
  }

  private Atlas atlas() {
    return start.ghosts().atlas();
  }

  private void survey() {
    ticksPlayed += Survey.SLICE;
    if (start.ghosts().surveyed()) {
      nextStep = () -> pitch(new Camp(start, List.of()));
    }
  }

  private void pitch(Camp camp) {
    nextStep = this::followALead;
    BitSet reachable = atlas().reachable(atlas().under(camp.race().mouse().body().at()));
    known.or(reachable);
    Optional<Perch> goal = atlas().goal();
    if (goal.isEmpty()) {
      finished = true;
      return;
    }
    Route home = atlas().routeTo(goal.get());
    boolean wayKnown = reachable.get(goal.get().index());
    if (won(camp)
        || (wayKnown
            && (won(travel(camp, home)) || won(travel(camp, atlas().route(Nerve.CAREFUL)))))) {
      return;
    }
    for (Link shot : atlas().longShots()) {
      if (reachable.get(shot.from().index()) && !known.get(shot.to().index())) {
        // First come the gaps with a known way on from the far side, and then the highest.
        double beyond = Double.isFinite(home.secondsFrom(shot.to())) ? 0 : 2;
        leads.add(new Lead(camp, shot, 0, shot.risk() + beyond - shot.to().at().y() / 10));
      }
    }
  }

  private void followALead() {
    Lead lead = leads.poll();
    finished = lead == null;
    if (lead == null || known.get(lead.shot().to().index())) {
      return;
    }
    Camp brink = travel(lead.camp(), atlas().routeTo(lead.shot().from()));
    if (!won(brink) && brink.race().outcome() == Outcome.RUNNING) {
      Leap leap = new Leap(lead.shot(), atlas(), known);
      Search<Race> search = new Search<>(leap, brink.race(), dice.nextLong(), 0, LONGEST_WAY);
      nextStep = () -> leap(lead, brink, search);
    }
  }

  private void leap(Lead lead, Camp brink, Search<Race> search) {
    long before = search.ticksPlayed();
    search.advance(STRIDE);
    ticksPlayed += search.ticksPlayed() - before;
    Optional<List<InputFrame>> across = search.way();
    if (across.isPresent()) {
      // It may have landed somewhere else that is new, so the lead stays open.
      leads.add(lead);
      pitch(brink.after(across.get()));
    } else if (search.ticksPlayed() >= (long) FIRST_ALLOWANCE << (2 * lead.round())) {
      if (lead.round() + 1 < ROUNDS) {
        leads.add(new Lead(lead.camp(), lead.shot(), lead.round() + 1, lead.unlikeliness()));
      }
      nextStep = this::followALead;
    }
  }

  private Camp travel(Camp from, Route route) {
    Camp to = from.along(route, dice.nextLong(), LONGEST_WAY);
    ticksPlayed += atlas().perches().size() + to.way().size() - from.way().size();
    return to;
  }

  /** Keeps a camp's way, if it is a win. */
  private boolean won(Camp camp) {
    if (camp.race().outcome() == Outcome.WON) {
      way = camp.way();
      finished = true;
    }
    return finished;
  }
}
