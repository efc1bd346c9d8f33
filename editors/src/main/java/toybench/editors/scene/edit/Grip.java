package toybench.editors.scene.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import toybench.engine.scene.Freedom;
import toybench.engine.scene.Placing;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;

/**
 * A handle of the selection. It keeps its size on the screen at any distance.
 *
 * @param side 1 or -1, along the axis
 * @param line its shape in the world. An arrow's head and a knob are at the last point.
 */
public record Grip(Form form, Axis axis, int side, List<Vec3> line) {
  private static final double ARROW_START = 24;
  private static final double ARROW_END = 84;
  private static final double RING_RADIUS = 72;
  private static final int RING_POINTS = 48;
  private static final double NEAREST_KNOB = 30;
  private static final double GRASP = 11;

  /** An axis that points nearly at the camera gives the pointer nothing to pull along. */
  private static final double END_ON = 0.97;

  /** An arrow moves, a ring turns, and a knob scales. */
  public enum Form {
    ARROW,
    RING,
    KNOB
  }

  /** Those that the tool and the selection's freedoms offer. */
  public static List<Grip> of(Site site, Sight sight) {
    Placing span = site.span().orElse(null);
    if (span == null) {
      return List.of();
    }
    return switch (site.tool().get()) {
      case SELECT ->
          Stream.of(Axis.values())
              .filter(axis -> site.allows(axis.move()) && !endOn(axis.unit(), sight))
              .map(axis -> arrow(axis, span, sight))
              .toList();
      case TURN -> site.allows(Freedom.TURN) ? List.of(ring(span, sight)) : List.of();
      case SCALE ->
          Stream.of(Axis.values())
              .filter(axis ->
                  stretches(site, axis, span) && !endOn(axis.unit().turned(span.turn()), sight))
              .flatMap(axis ->
                  (axis == Axis.Y ? Stream.of(1) : Stream.of(1, -1))
                      .map(side -> knob(axis, side, span, sight)))
              .toList();
      case PLACE, PAN -> List.of();
    };
  }

  /** The nearest that a press at a pixel would take hold of. */
  public static Optional<Grip> under(Site site, Sight sight, Vec2 pixel) {
    // An arrow that points toward the camera lies over the body, whose middle must stay free to
    // drag.
    boolean onBody =
        site.tool().get() == Tool.SELECT
            && site.span()
                .map(Boxes::middle)
                .flatMap(sight::project)
                .filter(at -> Math.hypot(at.x() - pixel.x(), at.y() - pixel.y()) < ARROW_START)
                .isPresent();
    return of(site, sight).stream()
        .filter(_ -> !onBody)
        .filter(grip -> grip.distanceTo(pixel, sight) <= GRASP)
        .min(Comparator.comparingDouble(grip -> grip.distanceTo(pixel, sight)));
  }

  /** Tells it from the selection's other handles, wherever they have moved to. */
  public boolean sameAs(Grip other) {
    return form == other.form && axis == other.axis && side == other.side;
  }

  private double distanceTo(Vec2 pixel, Sight sight) {
    List<Vec2> points =
        (form == Form.KNOB ? List.of(line.getLast()) : line)
            .stream().flatMap(point -> sight.project(point).stream()).toList();
    double nearest = Double.POSITIVE_INFINITY;
    Vector3d closest = new Vector3d();
    for (int index = 0; index < points.size(); index++) {
      Vec2 from = points.get(Math.max(0, index - 1));
      Vec2 to = points.get(index);
      closest.set(to.x(), to.y(), 0);
      if (!from.equals(to)) {
        Intersectiond.findClosestPointOnLineSegment(
            from.x(), from.y(), 0, to.x(), to.y(), 0, pixel.x(), pixel.y(), 0, closest);
      }
      nearest = Math.min(nearest, closest.distance(pixel.x(), pixel.y(), 0));
    }
    return nearest;
  }

  private static boolean stretches(Site site, Axis axis, Placing span) {
    return site.selected().stream()
        .anyMatch(index -> {
          Axis own =
              Axis.nearest(axis.unit().turned(span.turn() - site.placings().get(index).turn()));
          return site.allows(site.item(index), own.stretch());
        });
  }

  private static boolean endOn(Vec3 direction, Sight sight) {
    return Math.abs(direction.dot(sight.forward())) > END_ON;
  }

  private static Grip arrow(Axis axis, Placing span, Sight sight) {
    Vec3 middle = Boxes.middle(span);
    Vec3 pixel = axis.unit().times(sight.pixelAt(middle));
    return new Grip(
        Form.ARROW,
        axis,
        1,
        List.of(middle.plus(pixel.times(ARROW_START)), middle.plus(pixel.times(ARROW_END))));
  }

  private static Grip ring(Placing span, Sight sight) {
    Vec3 middle = Boxes.middle(span);
    Vec3 spoke = Axis.Z.unit().times(RING_RADIUS * sight.pixelAt(middle));
    return new Grip(
        Form.RING,
        Axis.Y,
        1,
        IntStream.rangeClosed(0, RING_POINTS)
            .mapToObj(point -> middle.plus(spoke.turned(span.turn() + 360.0 * point / RING_POINTS)))
            .toList());
  }

  /** On a small item the knobs stand off, so as not to crowd each other. */
  private static Grip knob(Axis axis, int side, Placing span, Sight sight) {
    Vec3 middle = Boxes.middle(span);
    double reach = Math.max(axis.of(span.size()) / 2, NEAREST_KNOB * sight.pixelAt(middle));
    return new Grip(
        Form.KNOB,
        axis,
        side,
        List.of(middle, middle.plus(axis.unit().turned(span.turn()).times(side * reach))));
  }
}
