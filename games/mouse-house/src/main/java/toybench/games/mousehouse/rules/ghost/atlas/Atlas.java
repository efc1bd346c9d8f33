package toybench.games.mousehouse.rules.ghost.atlas;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Course;

/** All that is known of getting about a course. Races and threads share one. */
public final class Atlas {
  private final Course course;
  private final Footpaths paths;
  private final Perches perches;
  private final @Nullable Perch goal;
  private final List<Link> longShots;
  private final boolean winnable;
  private final List<List<Link>> outward = new ArrayList<>();
  private final List<List<Link>> inward = new ArrayList<>();
  private final SortedMap<Nerve, Route> routes = new TreeMap<>();

  Atlas(
      Course course,
      Perches perches,
      @Nullable Perch goal,
      List<Link> links,
      List<Link> longShots) {
    this.course = course;
    this.perches = perches;
    this.goal = goal;
    this.longShots = List.copyOf(longShots);
    paths = new Footpaths(course);
    for (int index = 0; index < perches.all().size(); index++) {
      outward.add(new ArrayList<>());
      inward.add(new ArrayList<>());
    }
    for (Link link : links) {
      outward.get(link.from().index()).add(link);
      inward.get(link.to().index()).add(link);
    }
    winnable = goal != null && fromStart().get(goal.index());
  }

  /** Surveys a course in one go. */
  public static Atlas of(Course course) {
    return new Survey(course).finish();
  }

  public Footpaths paths() {
    return paths;
  }

  /** By index. Do not change the list. */
  public List<Perch> perches() {
    return perches.all();
  }

  public Optional<Perch> goal() {
    return Optional.ofNullable(goal);
  }

  /** Hops that no plain try made, but that the sums do not rule out. */
  public List<Link> longShots() {
    return longShots;
  }

  /**
   * To the golden cheese; or, where no way to that is known, to as near to it as a mouse can get.
   */
  public synchronized Route route(Nerve nerve) {
    return routes.computeIfAbsent(nerve, _ -> new Route(this, destination(), nerve));
  }

  public Route routeTo(Perch destination) {
    return new Route(this, destination, Nerve.RECKLESS);
  }

  /** Whether a way from the start to the golden cheese is known. */
  public boolean winnable() {
    return winnable;
  }

  /** The hops from the start to the end of a {@link #route}, in order. */
  public List<Link> hops(Nerve nerve) {
    return route(nerve).hopsFrom(start(), Integer.MAX_VALUE);
  }

  /** The pieces that a route stands on, in order, with {@link Perch#FLOOR} for the floor. */
  public List<Integer> pieces(Nerve nerve) {
    List<Integer> pieces = new ArrayList<>();
    Route route = route(nerve);
    for (Perch perch = start(); perch != null; ) {
      if (pieces.isEmpty() || pieces.getLast() != perch.piece()) {
        pieces.add(perch.piece());
      }
      Link link = route.next(perch);
      perch = link == null ? null : link.to();
    }
    return pieces;
  }

  /** How often a route has a mouse press the jump button. */
  public int jumps(Nerve nerve) {
    return (int) hops(nerve).stream().filter(Link::jump).count();
  }

  /** The other pieces that a mouse gets to from a piece in one hop, or by walking straight on. */
  public SortedSet<Integer> oneHopFrom(int piece) {
    SortedSet<Integer> pieces = new TreeSet<>();
    for (Perch perch : perches.all()) {
      if (perch.piece() == piece) {
        outward.get(perch.index()).forEach(link -> pieces.add(link.to().piece()));
      }
    }
    pieces.remove(piece);
    return pieces;
  }

  /** The indices of the perches that a mouse can get to from the start. */
  public BitSet fromStart() {
    return reachable(start());
  }

  /** The indices of the perches that a mouse can get to from one. */
  public BitSet reachable(@Nullable Perch from) {
    BitSet reached = new BitSet();
    Deque<Perch> open = new ArrayDeque<>();
    if (from != null) {
      reached.set(from.index());
      open.add(from);
    }
    while (!open.isEmpty()) {
      for (Link link : outward.get(open.remove().index())) {
        if (!reached.get(link.to().index())) {
          reached.set(link.to().index());
          open.add(link.to());
        }
      }
    }
    return reached;
  }

  /** The perch that a mouse would make for if it were put down at a point. */
  public @Nullable Perch under(Vec3 point) {
    Vec3 at = course.furniture().roomAbove(point);
    return find(at.x(), at.y(), at.z(), null);
  }

  /** The best perch to walk to from the ground under a point: for a route, or else the nearest. */
  @Nullable Perch find(double x, double above, double z, @Nullable Route route) {
    double y = course.furniture().groundBelow(x, above, z);
    List<Perch> near = perches.near(x, z);
    Perch best = null;
    double least = Double.POSITIVE_INFINITY;
    for (int index = 0; index < near.size(); index++) {
      Perch perch = near.get(index);
      if (Math.abs(perch.at().y() - y) > paths.step()) {
        continue;
      }
      double distance = perch.distanceTo(x, z);
      double cost = secondsFor(distance) + (route == null ? 0 : route.cost(perch));
      if (cost < least && distance <= perches.reach() && paths.lead(x, y, z, perch)) {
        best = perch;
        least = cost;
      }
    }
    return best;
  }

  @Nullable Perch start() {
    return under(course.start().at());
  }

  double secondsFor(double distance) {
    return distance / course.tuning().mouse().runSpeed();
  }

  List<Link> into(Perch perch) {
    return inward.get(perch.index());
  }

  private @Nullable Perch destination() {
    Comparator<Perch> nearness =
        Comparator.comparingDouble(
            perch -> perch.at().y() - (goal == null ? 0 : perch.distanceTo(goal) / 4));
    return winnable()
        ? goal
        : fromStart().stream()
            .mapToObj(perches.all()::get)
            .filter(perch -> !perch.springy())
            .max(nearness)
            .orElse(null);
  }
}
