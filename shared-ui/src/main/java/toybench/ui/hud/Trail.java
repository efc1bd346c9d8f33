package toybench.ui.hud;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.ArcTo;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.ui.widget.Widgets;

/** One path over a game, with a bead for each quarter of a second and a diamond at its end. */
final class Trail {
  private static final int BEAD_TICKS = Ticks.of(0.25);
  private static final double BEAD_RADIUS = 4.5;
  private static final double END_RADIUS = 10;

  /** No hero moves so far in a tick: it has been put somewhere else, as after a fall. */
  private static final double LEAP_PIXELS = 120;

  /** A place just before the camera is so far out that dashing a line to it would never end. */
  private static final double FARTHEST_PIXELS = 10_000;

  private final Path edge = Widgets.styled(new Path(), "trail-stroke", "trail-edge");
  private final Path line = Widgets.styled(new Path(), "trail-stroke", "trail-line");
  private final Path marks = Widgets.styled(new Path(), "trail-marks");
  private final Group group = Widgets.styled(new Group(edge, line, marks), "trail");
  private List<Optional<Point2D>> shown = List.of();

  Trail() {
    group.setManaged(false);
  }

  Node node() {
    return group;
  }

  void show(List<Vec3> places, Function<Vec3, Optional<Point2D>> onScreen) {
    List<Optional<Point2D>> points =
        places.stream()
            .map(place -> onScreen.apply(place).filter(at -> at.magnitude() < FARTHEST_PIXELS))
            .toList();
    if (!points.equals(shown)) {
      shown = points;
      List<PathElement> stroke = stroke();
      edge.getElements().setAll(stroke);
      line.getElements().setAll(stroke);
      marks.getElements().setAll(marks());
    }
  }

  private List<PathElement> stroke() {
    List<PathElement> stroke = new ArrayList<>();
    Point2D pen = null;
    for (Optional<Point2D> point : shown) {
      Point2D to = point.orElse(null);
      if (to != null) {
        boolean joined = pen != null && pen.distance(to) < LEAP_PIXELS;
        stroke.add(joined ? new LineTo(to.getX(), to.getY()) : new MoveTo(to.getX(), to.getY()));
      }
      pen = to;
    }
    return stroke;
  }

  private List<PathElement> marks() {
    List<PathElement> shapes = new ArrayList<>();
    if (shown.isEmpty()) {
      return shapes;
    }
    Optional<Point2D> end = shown.getLast();
    List<Point2D> taken = new ArrayList<>(end.stream().toList());
    for (int tick = BEAD_TICKS; tick < shown.size(); tick += BEAD_TICKS) {
      shown
          .get(tick)
          .filter(at -> taken.stream().allMatch(other -> other.distance(at) > 3 * BEAD_RADIUS))
          .ifPresent(at -> {
            taken.add(at);
            shapes.addAll(bead(at.getX(), at.getY()));
          });
    }
    end.ifPresent(at -> shapes.addAll(diamond(at.getX(), at.getY())));
    return shapes;
  }

  private static List<PathElement> bead(double x, double y) {
    return List.of(
        new MoveTo(x - BEAD_RADIUS, y),
        new ArcTo(BEAD_RADIUS, BEAD_RADIUS, 0, x + BEAD_RADIUS, y, false, true),
        new ArcTo(BEAD_RADIUS, BEAD_RADIUS, 0, x - BEAD_RADIUS, y, false, true),
        new ClosePath());
  }

  private static List<PathElement> diamond(double x, double y) {
    return List.of(
        new MoveTo(x - END_RADIUS, y),
        new LineTo(x, y - END_RADIUS),
        new LineTo(x + END_RADIUS, y),
        new LineTo(x, y + END_RADIUS),
        new ClosePath());
  }
}
