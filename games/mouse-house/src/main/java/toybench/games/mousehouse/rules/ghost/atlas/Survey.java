package toybench.games.mousehouse.rules.ghost.atlas;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.Cancellation;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Tuning;

/**
 * The making of an atlas, a slice at a time. What it makes, and how many slices that takes, follow
 * from the course alone, so any number of races can share one survey and still replay.
 */
public final class Survey {
  /** In ticks of a mouse: a millisecond or two. */
  public static final int SLICE = 8000;

  /** What each of its three stages may take, however much is piled into the room. */
  private static final long MOST_WORK = 6_000_000;

  /** A tick among this many solids counts as one more. */
  private static final int CROWD = 16;

  /** As does a tick in a room with this many traps. */
  private static final int MANY_TRAPS = 128;

  private static final double GOAL_RADIUS = 1;

  private final Course course;
  private final Footpaths paths;

  /** Each gives the work that it did. */
  private final Deque<IntSupplier> jobs = new ArrayDeque<>();

  private final List<Surface> surfaces = new ArrayList<>();
  private final List<Link> walks = new ArrayList<>();
  private @Nullable Atlas atlas;
  private long stageWork;
  private int slices;

  /** The surveys of some content's courses, by id. */
  private record Shelf(SortedMap<String, Survey> surveys) {}

  /** Does no work yet. */
  public Survey(Course course) {
    // Pins come and go, so it is for a pilot to time them.
    this.course =
        new Course(
            course.spec(),
            course.tuning(),
            course.furniture(),
            course.start(),
            course.goal(),
            List.of(),
            List.of(),
            course.traps(),
            List.of());
    paths = new Footpaths(course);
    jobs.add(this::planPerches);
  }

  /** The survey that every run of a level on the same content shares. */
  public static Survey shared(Content content, String level, Course course) {
    Shelf shelf = content.derive(Shelf.class, () -> new Shelf(new TreeMap<>()));
    synchronized (shelf) {
      return shelf.surveys().computeIfAbsent(level, _ -> new Survey(course));
    }
  }

  /** Whether mice get about another course just as they do this one, rolling pins aside. */
  public boolean suits(Course other) {
    Tuning mine = course.tuning();
    Tuning theirs = other.tuning();
    return mine.mouse().equals(theirs.mouse())
        && mine.hazards().toasterSpeed() == theirs.hazards().toasterSpeed()
        && mine.hazards().butterGrip() == theirs.hazards().butterGrip()
        && mine.race().cheeseReach() == theirs.race().cheeseReach()
        && course.spec().equals(other.spec());
  }

  /** The atlas, if it takes no more than some slices. It does those that are not yet done. */
  public synchronized Optional<Atlas> within(int mostSlices) {
    while (slices < mostSlices && !jobs.isEmpty()) {
      // Between slices it can be left, and taken up by another thread.
      Cancellation.check();
      slices++;
      for (long work = 0; work < SLICE && !jobs.isEmpty(); ) {
        int done = jobs.remove().getAsInt();
        work += done;
        stageWork += done;
      }
    }
    return jobs.isEmpty() && slices <= mostSlices ? Optional.ofNullable(atlas) : Optional.empty();
  }

  /** Does one more slice, and gives the atlas if that is the end. */
  public synchronized Optional<Atlas> advance() {
    return within(slices + 1);
  }

  /** Does all that is left. */
  public Atlas finish() {
    return within(Integer.MAX_VALUE).orElseThrow();
  }

  private int planPerches() {
    CourseSpec.Room room = course.spec().room();
    List<Solid> tops = new ArrayList<>(course.furniture().solids());
    tops.add(
        new Solid(
            Perch.FLOOR, Kind.BOARD, 0, 0, 0, 0, room.width() / 2, room.depth() / 2, 0, 1, false));
    // If the work runs out, it is the highest parts that are left unknown.
    tops.sort(Comparator.comparingDouble(Solid::top));
    Perches perches = new Perches(course.furniture(), paths, tops);
    for (Solid top : tops) {
      jobs.add(() -> stageWork > MOST_WORK ? 0 : spread(perches, top));
    }
    jobs.add(() -> planWalks(perches));
    return tops.size();
  }

  private int spread(Perches perches, Solid top) {
    List<Perch> spread = perches.spreadOver(top);
    if (!spread.isEmpty()) {
      surfaces.add(new Surface(top, spread));
    }
    return (4 + 4 * spread.size()) * crowding(top.x(), top.z());
  }

  private int planWalks(Perches perches) {
    stageWork = 0;
    for (Perch perch : perches.all()) {
      jobs.add(() -> stageWork > MOST_WORK || perch.springy() ? 0 : walkFrom(perch, perches));
    }
    jobs.add(() -> planHops(perches));
    return perches.all().size() / 4;
  }

  private int walkFrom(Perch from, Perches perches) {
    Vec3 at = from.at();
    int work = 2;
    for (Perch to : perches.near(at.x(), at.z())) {
      if (to.index() > from.index()
          && Math.abs(to.at().y() - at.y()) <= paths.step()
          && !to.springy()
          && from.distanceTo(to) <= perches.reach()) {
        work += 1 + (int) from.distanceTo(to);
        if (paths.lead(from, to)) {
          double seconds = from.distanceTo(to) / course.tuning().mouse().runSpeed();
          walks.add(new Link(from, to, Gait.WALK, seconds, 0));
          walks.add(new Link(to, from, Gait.WALK, seconds, 0));
        }
      }
    }
    return work * crowding(at.x(), at.z());
  }

  private int planHops(Perches perches) {
    Scout scout = new Scout(course, paths, perches.spacing());
    List<Surface> targets = new ArrayList<>(surfaces);
    Course.Spot cheese = course.goal();
    Perch goal = cheese == null ? null : perches.addUnfiled(touchable(cheese));
    if (goal != null) {
      targets.add(new Surface(goal.on(), List.of(goal)));
    }
    long share = MOST_WORK / Math.max(1, surfaces.size() + course.traps().size());
    for (Surface from : surfaces) {
      // A big top, such as the floor, has more round it than a mug has.
      long allowance = share + MOST_WORK * from.perches().size() / perches.all().size() / 2;
      jobs.add(() -> planHopsFrom(from, targets, scout, allowance));
    }
    for (Solid trap : course.traps()) {
      jobs.add(() -> scout.vault(trap, round(trap, perches)) * crowding(trap.x(), trap.z()));
    }
    jobs.add(() -> bind(perches, goal, scout));
    return surfaces.size();
  }

  private int planHopsFrom(Surface from, List<Surface> targets, Scout scout, long allowance) {
    stageWork = 0;
    Solid top = from.solid();
    // The last to be queued is done first: the golden cheese, then the nearest, and drops last.
    targets.stream()
        .filter(to -> from.gapTo(to) <= scout.range(top, to.solid()) && !to.solid().equals(top))
        .sorted(Comparator.comparingDouble((Surface to) -> remoteness(from, to)).reversed())
        .forEach(to ->
            jobs.addFirst(() ->
                stageWork > allowance ? 0 : scout.explore(from, to) * crowding(top.x(), top.z())));
    return targets.size() / 8;
  }

  private static double remoteness(Surface from, Surface to) {
    return to.solid().kind() == Kind.GOLDEN_CHEESE
        ? -1
        : from.gapTo(to) + Math.max(0, from.solid().top() - to.solid().top());
  }

  private List<Perch> round(Solid trap, Perches perches) {
    return perches.all().stream()
        .filter(perch ->
            Math.abs(perch.at().y() - trap.bottom()) <= Furniture.MOUSE_HEIGHT
                && !perch.springy()
                && !perch.goal()
                && trap.gap(perch.at().x(), perch.at().z()) <= perches.reach())
        .limit(200)
        .toList();
  }

  /** The lowest that a mouse's feet can be when it takes the golden cheese. */
  private Solid touchable(Course.Spot cheese) {
    Vec3 at = cheese.at();
    double ground = course.furniture().groundBelow(at.x(), at.y() + paths.step(), at.z());
    double y = Math.max(ground, at.y() - Furniture.MOUSE_HEIGHT);
    return new Solid(
        cheese.piece(),
        Kind.GOLDEN_CHEESE,
        at.x(),
        at.z(),
        y,
        y,
        GOAL_RADIUS,
        GOAL_RADIUS,
        0,
        1,
        true);
  }

  private int bind(Perches perches, @Nullable Perch goal, Scout scout) {
    List<Link> links = new ArrayList<>(walks);
    links.addAll(scout.hops());
    Atlas bound = new Atlas(course, perches, goal, links, scout.longShots());
    atlas = bound;
    for (Nerve nerve : Nerve.values()) {
      jobs.add(() -> bound.route(nerve).size() + links.size() / 4);
    }
    return links.size() / 4;
  }

  private int crowding(double x, double z) {
    return 1 + course.furniture().near(x, z).size() / CROWD + course.traps().size() / MANY_TRAPS;
  }
}
