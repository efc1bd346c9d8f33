package toybench.games.mousehouse.view.world.camera;

import static org.assertj.core.api.Assertions.fail;
import static toybench.games.mousehouse.rules.Yard.piece;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.content.Content;
import toybench.engine.sim.Ticks;
import toybench.games.mousehouse.rules.Yard;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.spec.Build;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Mode;
import toybench.games.mousehouse.rules.spec.Piece;

/** Random play, checked by exact intersections, where the camera itself steps along its lines. */
class SightTest {
  private static final Content SHIPPED = Yard.GAME.content().builtIn();
  private static final List<Kind> HEAPED =
      Stream.of(Kind.values()).filter(kind -> kind.build() != Build.NONE).toList();

  /** A camera this near a solid would cut into it. */
  private static final double LENS = 0.2;

  @Property(tries = 12, seed = "1", shrinking = ShrinkingMode.OFF)
  void theMouseIsAlwaysSeenOnTheShippedCourses(@ForAll long seed) {
    Random random = new Random(seed);
    CourseSpec course = anyOf(List.copyOf(SHIPPED.all(CourseSpec.KIND).values()), random);
    // Random play never climbs far, so it starts by a wedge, a checkpoint or the like.
    Piece.Point at =
        anyOf(
                course.pieces().stream()
                    .filter(piece -> piece.kind().group() == Kind.Group.RACE)
                    .toList(),
                random)
            .at();
    List<Piece> pieces = new ArrayList<>(course.pieces());
    pieces.replaceAll(
        piece -> piece.kind() == Kind.START ? piece(Kind.START, at.x(), at.y(), at.z()) : piece);
    wander(new CourseSpec(course.name(), course.room(), pieces), random);
  }

  @Property(tries = 20, seed = "2", shrinking = ShrinkingMode.OFF)
  void theMouseIsAlwaysSeenInAHeapOfFurniture(@ForAll long seed) {
    Random random = new Random(seed);
    List<Piece> heap = new ArrayList<>();
    for (int count = random.nextInt(5, 45); count > 0; count--) {
      Piece piece =
          piece(
              count % 6 == 0 ? Kind.TOASTER : anyOf(HEAPED, random),
              random.nextDouble(-16, 16),
              random.nextBoolean() ? 0 : random.nextDouble(12),
              random.nextDouble(-16, 16));
      Piece sized =
          Yard.sized(
              piece,
              random.nextDouble(0.3, 14),
              random.nextDouble(0.3, 9),
              random.nextDouble(0.3, 14));
      heap.add(Yard.turned(sized, random.nextDouble(-180, 180)));
    }
    wander(Yard.spec(heap), random);
  }

  private static void wander(CourseSpec course, Random random) {
    Filming filming = new Filming(Yard.race(Yard.content(course), Mode.RACE));
    double aspect = random.nextDouble(0.45, 2.4);
    filming.director.setAspect(aspect);
    filming.director.setShot(Director.Shot.TITLE);
    filming.frame(0);
    check(filming, aspect);
    filming.director.setShot(Director.Shot.PLAY);
    for (int spell = 0; spell < 22; spell++) {
      double way = random.nextDouble(2 * Math.PI);
      double orbit = random.nextInt(7) == 0 ? random.nextDouble(-25, 25) : 0;
      double tilt = orbit * random.nextDouble(-0.3, 0.3);
      boolean jump = random.nextBoolean();
      if (random.nextInt(5) == 0) {
        filming.director.react(new Happening.Landed(40));
      }
      for (int tick = Ticks.of(random.nextDouble(0.1, 0.7)); tick > 0; tick--) {
        filming.director.orbit(orbit, tilt);
        filming.step(Math.sin(way), Math.cos(way), jump);
        check(filming, aspect);
      }
    }
    filming.director.setShot(Director.Shot.RESULT);
    for (int frame = 0; frame < 40; frame++) {
      filming.frame(0.1);
      check(filming, aspect);
    }
  }

  private static void check(Filming filming, double aspect) {
    Vector3d eye = filming.eye();
    Vector3d middle = filming.middle();
    Vector3d seen = filming.onScreen(middle, aspect);
    if (!(eye.y > LENS && Math.abs(seen.get(seen.maxComponent())) < 1)) {
      fail("From %s, the mouse at %s is at %s on the screen", eye, middle, seen);
    }
    for (Solid solid : filming.race.course().furniture().solids()) {
      if (crosses(solid, middle, eye)) {
        fail("%s hides the mouse at %s from %s", solid, middle, eye);
      }
    }
  }

  /** Whether a line, with both its ends, comes within {@link #LENS} of a solid's sides. */
  private static boolean crosses(Solid solid, Vector3dc start, Vector3dc end) {
    Vector3d from = within(solid, start);
    Vector3d way = within(solid, end).sub(from);
    Vector3d least = new Vector3d(-solid.halfWidth(), solid.bottom(), -solid.halfDepth());
    Vector3d most = new Vector3d(solid.halfWidth(), solid.top(), solid.halfDepth());
    Vector2d span = new Vector2d();
    if (!Intersectiond.intersectRayAab(
            from, way, least.sub(LENS, LENS, LENS), most.add(LENS, LENS, LENS), span)
        || span.x > 1) {
      return false;
    }
    if (!solid.round()) {
      return true;
    }
    double nearest = -(from.x * way.x + from.z * way.z) / (way.x * way.x + way.z * way.z);
    from.fma(Math.clamp(nearest, Math.max(0, span.x), Math.min(1, span.y)), way);
    return Math.hypot(from.x, from.z) < solid.halfWidth() + LENS;
  }

  private static Vector3d within(Solid solid, Vector3dc point) {
    return new Vector3d(point)
        .sub(solid.x(), 0, solid.z())
        .rotateY(-Math.atan2(solid.sin(), solid.cos()));
  }

  private static <T> T anyOf(List<T> items, Random random) {
    return items.get(random.nextInt(items.size()));
  }
}
