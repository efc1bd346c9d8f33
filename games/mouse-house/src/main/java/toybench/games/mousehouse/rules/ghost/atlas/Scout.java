package toybench.games.mousehouse.rules.ghost.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Tuning;

/** Finds the hops between two surfaces, by sending a mouse over the likeliest. */
final class Scout {
  private static final List<Gait> UP = List.of(Gait.JUMP, Gait.CLIMB, Gait.LUNGE);
  private static final List<Gait> DOWN = List.of(Gait.DROP, Gait.JUMP, Gait.LUNGE);
  private static final List<Gait> ROUND_THE_EDGE = List.of(Gait.CURL);
  private static final List<Gait> THROWN = List.of(Gait.DROP, Gait.CLIMB);

  /** Hops of about this length are tried first. */
  private static final double HANDY = 4;

  /** A hop is not tried if both of its ends are this near those of one that worked. */
  private static final double LIKE_A_SUCCESS = 4.5;

  private static final double LIKE_A_FAILURE = 1.5;
  private static final int MOST_TRIES = 24;

  /** A longer drop is seldom the way on, so it gets few tries. */
  private static final double DEEP = 7;

  private static final int MOST_DEEP_TRIES = 3;
  private static final int MOST_CURLS = 8;

  /** About the ticks that a failure takes. */
  private static final int FAILURE_WORK = 40;

  /** Up to this share of a mouse's range, a gap is no risk. */
  private static final double EASY_STRAIN = 0.6;

  /** Up to this share of a jump's height, a rise is no risk. */
  private static final double EASY_RISE = 0.9;

  private static final double CURL_REACH = 2.5;
  private static final double NARROW = 1;
  private static final double HAZARD_RISK = 0.1;
  private static final double SAMPLE = 0.25;

  private final Course course;
  private final Footpaths paths;
  private final double spacing;
  private final List<Link> hops = new ArrayList<>();
  private final List<Link> longShots = new ArrayList<>();
  private int work;

  private record Pair(Perch from, Perch to) {
    double awkwardness() {
      return Math.abs(from.distanceTo(to) - HANDY);
    }

    boolean like(List<Pair> others, double distance) {
      for (Pair other : others) {
        if (from.distanceTo(other.from) < distance && to.distanceTo(other.to) < distance) {
          return true;
        }
      }
      return false;
    }
  }

  Scout(Course course, Footpaths paths, double spacing) {
    this.course = course;
    this.paths = paths;
    this.spacing = spacing;
  }

  List<Link> hops() {
    return hops;
  }

  /** For surfaces that no hop was found between, though the sums do not rule one out. */
  List<Link> longShots() {
    return longShots;
  }

  /** The widest gap that a mouse could possibly cross; negative if it cannot get so high. */
  double range(Solid from, Solid to) {
    Tuning.Moves moves = course.tuning().mouse();
    Flight flight = Flight.from(from, course.tuning());
    double rise = to.top() - from.top() - moves.stepHeight();
    if (rise > flight.height()) {
      return -1;
    }
    double seconds = flight.seconds(rise) + moves.coyoteTime();
    return moves.runSpeed() * Math.max(seconds, -rise / moves.fallSpeed())
        + 2 * Furniture.MOUSE_RADIUS;
  }

  /** Gives the work done, in ticks of a mouse. */
  int explore(Surface from, Surface to) {
    double range = range(from.solid(), to.solid());
    boolean deep = from.solid().top() - to.solid().top() > DEEP;
    List<Perch> takeoffs = from.perchesWithin(range + spacing, to.solid());
    List<Perch> landings = to.perchesWithin(range + spacing, from.solid());
    work = (from.perches().size() + to.perches().size()) / 16;
    if (!tryPairs(pairs(takeoffs, landings, range), deep ? MOST_DEEP_TRIES : MOST_TRIES, range)
        && !tryPairs(curls(takeoffs, landings), MOST_CURLS, range)) {
      noteLongShot(takeoffs, landings, range);
    }
    return work;
  }

  /** Finds hops over a trap, between the perches round it, and gives the work done. */
  int vault(Solid trap, List<Perch> round) {
    List<Pair> pairs = new ArrayList<>();
    for (Perch from : round) {
      for (Perch to : round) {
        Vec3 middle = from.at().plus(to.at()).times(0.5);
        if (trap.gap(middle.x(), middle.z()) < Footpaths.BERTH) {
          pairs.add(new Pair(from, to));
        }
      }
    }
    work = round.size() * round.size() / 8;
    tryPairs(pairs, MOST_TRIES, range(trap, trap));
    return work;
  }

  /** From each takeoff, the nearest landing in each quarter of the compass. */
  private List<Pair> pairs(List<Perch> takeoffs, List<Perch> landings, double range) {
    List<Pair> pairs = new ArrayList<>();
    work += takeoffs.size() * landings.size() / 16;
    for (Perch from : takeoffs) {
      @Nullable Perch[] nearest = new Perch[4];
      for (Perch to : landings) {
        double distance = from.distanceTo(to);
        int quarter = (to.at().x() < from.at().x() ? 0 : 1) + (to.at().z() < from.at().z() ? 0 : 2);
        Perch rival = nearest[quarter];
        if (distance <= range + 2 * spacing
            && (rival == null || distance < from.distanceTo(rival))
            && !oneOverTheOther(from, to)) {
          nearest[quarter] = to;
        }
      }
      for (Perch to : nearest) {
        if (to != null) {
          pairs.add(new Pair(from, to));
        }
      }
    }
    return pairs;
  }

  /** From under the edge of a surface to the top of it. */
  private List<Pair> curls(List<Perch> takeoffs, List<Perch> landings) {
    List<Pair> pairs = new ArrayList<>();
    for (Perch to : landings) {
      if (to.distanceTo(to.offTheEdge()) > CURL_REACH) {
        continue;
      }
      for (Perch from : takeoffs) {
        if (from.at().y() < to.on().bottom()
            && from.distanceTo(to) < spacing
            && oneOverTheOther(from, to)) {
          pairs.add(new Pair(from, to));
        }
      }
    }
    return pairs;
  }

  private static boolean oneOverTheOther(Perch from, Perch to) {
    Perch lower = from.at().y() < to.at().y() ? from : to;
    Perch upper = from.at().y() < to.at().y() ? to : from;
    return !to.goal()
        && lower.at().y() < upper.at().y()
        && upper.on().gap(lower.at().x(), lower.at().z()) < Furniture.MOUSE_RADIUS;
  }

  /** Whether any worked. */
  private boolean tryPairs(List<Pair> pairs, int mostTries, double range) {
    pairs.sort(Comparator.comparingDouble(Pair::awkwardness));
    work += pairs.size();
    List<Pair> worked = new ArrayList<>();
    List<Pair> failed = new ArrayList<>();
    for (Pair pair : pairs) {
      if (worked.size() + failed.size() == mostTries) {
        break;
      }
      if (!pair.like(worked, LIKE_A_SUCCESS)
          && !pair.like(failed, LIKE_A_FAILURE)
          && gap(pair) <= range) {
        (tryPair(pair) ? worked : failed).add(pair);
      }
    }
    return !worked.isEmpty();
  }

  private boolean tryPair(Pair pair) {
    Perch from = pair.from();
    Perch to = pair.to();
    double rise = to.at().y() - from.at().y();
    Mouse mouse = new Mouse(course, from.at());
    mouse.step(0, 0, false, course, 0);
    boolean down = rise < -paths.step() || (to.goal() && rise <= paths.step());
    List<Gait> upward = oneOverTheOther(from, to) ? ROUND_THE_EDGE : UP;
    for (Gait gait : from.springy() ? THROWN : down ? DOWN : upward) {
      int ticks = new Attempt(mouse.body(), to, gait, 1).rehearse(mouse, course, 0, paths);
      work += ticks == Attempt.FAILS ? FAILURE_WORK : ticks;
      if (ticks != Attempt.FAILS) {
        hops.add(new Link(from, to, gait, Ticks.toSeconds(ticks), risk(pair, gait)));
        return true;
      }
    }
    return false;
  }

  private double risk(Pair pair, Gait gait) {
    Flight flight = Flight.from(pair.from().on(), course.tuning());
    Vec3 landing = pair.to().at();
    Solid on = pair.to().on();
    double rise = landing.y() - pair.from().at().y();
    double strain = gap(pair) / (course.tuning().mouse().runSpeed() * flight.seconds(rise));
    double risk = Math.max(0, strain - EASY_STRAIN) / (1 - EASY_STRAIN);
    risk += Math.max(0, rise / flight.height() - EASY_RISE) / (1 - EASY_RISE) / 2;
    risk += gait == Gait.LUNGE || gait == Gait.CURL ? 1 : 0;
    risk += 1 - Math.min(1, Math.min(on.halfWidth(), on.halfDepth()) / NARROW);
    boolean hazard =
        on.kind() == Kind.BUTTER || paths.nearTrap(landing.x(), landing.y(), landing.z(), 2);
    return risk + (hazard ? HAZARD_RISK : 0);
  }

  /**
   * The length of the line between two perches on which neither of their surfaces holds a mouse.
   */
  private double gap(Pair pair) {
    Vec3 from = pair.from().at();
    Vec3 to = pair.to().at();
    double length = pair.from().distanceTo(pair.to());
    int samples = Math.clamp((int) (length / SAMPLE), 1, 80);
    int open = 0;
    for (int sample = 0; sample < samples; sample++) {
      double x = from.x() + (to.x() - from.x()) * (sample + 0.5) / samples;
      double z = from.z() + (to.z() - from.z()) * (sample + 0.5) / samples;
      if (pair.from().on().gap(x, z) > Furniture.MOUSE_RADIUS
          && pair.to().on().gap(x, z) > Furniture.MOUSE_RADIUS) {
        open++;
      }
    }
    work += samples / 8;
    return length * open / samples;
  }

  private void noteLongShot(List<Perch> takeoffs, List<Perch> landings, double range) {
    Pair best = null;
    for (Perch from : takeoffs) {
      for (Perch to : landings) {
        if (best == null || from.distanceTo(to) < best.from().distanceTo(best.to())) {
          best = new Pair(from, to);
        }
      }
    }
    // The shortest crossing may be from corner to corner, off the line between the perches.
    if (best != null && gap(best) <= range + spacing) {
      longShots.add(new Link(best.from(), best.to(), Gait.LUNGE, 1, risk(best, Gait.LUNGE)));
    }
  }
}
