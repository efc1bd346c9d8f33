package toybench.games.mousehouse.rules.ghost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import toybench.engine.sim.Dice;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.ghost.atlas.Atlas;
import toybench.games.mousehouse.rules.ghost.atlas.Nerve;
import toybench.games.mousehouse.rules.ghost.atlas.Perch;
import toybench.games.mousehouse.rules.ghost.atlas.Route;
import toybench.games.mousehouse.rules.ghost.atlas.Survey;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.rules.spec.CourseSpec;

/** The field of rivals. */
public final class Ghosts {
  /** Between neighbours on the starting line. */
  private static final double ELBOW_ROOM = 1.3;

  /** The longest that a race is played on for its final times. */
  private static final int MOST_TICKS_ON = 10 * 60 * Ticks.PER_SECOND;

  /** The mark for a landing is drawn this far in from the edge, where there is room. */
  private static final double MARK_INSET = 0.6;

  private final List<Ghost> all;
  private final Bearings bearings;

  /** The way left to each ghost, and then to the player, as of when it last stood anywhere. */
  private final double[] secondsLeft;

  private CourseSpec spec;

  public Ghosts(Course course, Survey survey, long seed) {
    Dice dice = new Dice(seed);
    List<Ghost> field = new ArrayList<>();
    for (int rank = 0; rank < course.tuning().race().ghosts(); rank++) {
      field.add(new Ghost(new Mouse(course, besideStart(course, rank)), rank, dice));
    }
    all = List.copyOf(field);
    bearings = new Bearings(survey);
    secondsLeft = new double[all.size() + 1];
    Arrays.fill(secondsLeft, Double.POSITIVE_INFINITY);
    spec = course.spec();
  }

  public Ghosts(Ghosts other) {
    all = other.all.stream().map(Ghost::new).toList();
    bearings = new Bearings(other.bearings);
    secondsLeft = other.secondsLeft.clone();
    spec = other.spec;
  }

  /** The most skilful first. */
  public List<Ghost> all() {
    return all;
  }

  /** What the ghosts go by. Just after a change of content it is still the one from before. */
  public Atlas atlas() {
    return bearings.atlas();
  }

  /** Whether {@link #atlas} has no work left to do. Asking does a slice of it. */
  public boolean surveyed() {
    return bearings.atlasIfReady().isPresent();
  }

  /**
   * Advances one tick, in the countdown too. Changes of content are noticed here, as a replay keeps
   * only the last of those that come between two ticks.
   *
   * @param racingTicks 0 in the countdown
   */
  public void step(Course course, int tick, int racingTicks, Mouse player) {
    follow(course);
    if (all.isEmpty()) {
      return;
    }
    if (racingTicks == 0) {
      bearings.atlasIfReady();
      all.forEach(ghost -> ghost.mouse().step(0, 0, false, course, tick));
    } else {
      race(course, tick, racingTicks);
      // One mouse a tick is often enough to tell the places.
      int turn = racingTicks % secondsLeft.length;
      measure(turn, turn < all.size() ? all.get(turn).mouse() : player);
    }
  }

  /** How many are ahead of the player: those that finished first, or have less of the way left. */
  public int ahead(Mouse player, int racingTicks) {
    boolean home = player.state() == Mouse.State.FINISHED;
    int ahead = 0;
    for (int index = 0; index < all.size(); index++) {
      int finish = all.get(index).finishTicks();
      if (home
          ? finish > 0 && finish < racingTicks
          : finish > 0
              || (racingTicks >= secondsLeft.length
                  && secondsLeft[index] < secondsLeft[all.size()])) {
        ahead++;
      }
    }
    return ahead;
  }

  /**
   * The next places to land on the safe way up from the ground under a mouse, the nearest first.
   * There are none in the first moments of a course that has not been surveyed yet.
   */
  public List<Vec3> wayOn(Mouse mouse, int most) {
    return bearings
        .atlasIfReady()
        .map(atlas -> atlas.route(Nerve.CAREFUL))
        .map(route -> route.hopsFrom(route.join(mouse.body()), most))
        .orElse(List.of())
        .stream()
        .map(hop -> mark(hop.to()))
        .toList();
  }

  /**
   * Each ghost's time if the race goes on without the player; empty for one that would not finish.
   */
  public List<OptionalDouble> finalTimes(Course course, int tick, int racingTicks) {
    Ghosts copy = new Ghosts(this);
    for (int on = 1; on <= MOST_TICKS_ON && !copy.allHome(); on++) {
      copy.follow(course);
      if (copy.bearings.upToDate() && !copy.atlas().winnable()) {
        break;
      }
      copy.race(course, tick + on, racingTicks + on);
    }
    return copy.all.stream().map(Ghost::time).toList();
  }

  public void hash(StateHash hash) {
    all.forEach(ghost -> ghost.hash(hash));
    bearings.hash(hash);
    Arrays.stream(secondsLeft).forEach(hash::add);
  }

  private void follow(Course course) {
    if (!spec.equals(course.spec())) {
      all.forEach(ghost -> ghost.mouse().moveTo(course));
    }
    spec = course.spec();
    bearings.keepUp(course);
  }

  private void race(Course course, int tick, int racingTicks) {
    Atlas atlas = atlas();
    boolean lineTaken = false;
    for (int index = 0; index < all.size(); index++) {
      Ghost ghost = all.get(index);
      ghost.step(course, tick, racingTicks, atlas);
      // In a dead heat the more skilful has it, by a tick.
      if (!lineTaken && ghost.finishTicks() == 0 && ghost.mouse().state() == Mouse.State.FINISHED) {
        ghost.finish(racingTicks);
        lineTaken = true;
      }
    }
  }

  private boolean allHome() {
    for (int index = 0; index < all.size(); index++) {
      if (all.get(index).finishTicks() == 0) {
        return false;
      }
    }
    return true;
  }

  /** A mouse over a gap keeps its place: it has not fallen until it is down. */
  private void measure(int index, Mouse mouse) {
    Route route = atlas().route(Nerve.RECKLESS);
    Body body = mouse.body();
    double left = route.secondsFrom(body, route.join(body));
    if (Double.isFinite(left) && (body.grounded() || left < secondsLeft[index])) {
      secondsLeft[index] = left;
    }
  }

  /** A perch near an edge is marked a little further in, where a player would aim. */
  private Vec3 mark(Perch perch) {
    Solid on = perch.on();
    double share = Math.min(1, MARK_INSET / Math.max(MARK_INSET, perch.distanceTo(on.x(), on.z())));
    Perch inner =
        perch.shifted((on.x() - perch.at().x()) * share, (on.z() - perch.at().z()) * share);
    return atlas().paths().lead(perch, inner) ? inner.at() : perch.at();
  }

  /** To the left and right in turn, as far out as there is level ground with nothing on it. */
  private static Vec3 besideStart(Course course, int rank) {
    Furniture furniture = course.furniture();
    Vec3 start = furniture.roomAbove(course.start().at());
    int outward = 1 + rank / 2;
    Vec3 aside =
        new Vec3((rank % 2 == 0 ? 1 : -1) * ELBOW_ROOM * outward, 0, 0)
            .turned(course.start().turn());
    double ground = furniture.groundBelow(start.x(), start.y(), start.z());
    Vec3 place = start;
    for (int quarter = 1; quarter <= 4; quarter++) {
      Vec3 at = start.plus(aside.times(quarter / 4.0));
      if (!furniture.hasRoomAt(at.x(), at.y(), at.z())
          || furniture.groundBelow(at.x(), at.y(), at.z()) != ground
          || course.trapAt(at.x(), ground, at.z()) != null) {
        break;
      }
      place = at;
    }
    return place;
  }
}
