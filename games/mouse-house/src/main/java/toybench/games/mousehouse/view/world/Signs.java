package toybench.games.mousehouse.view.world;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Timing;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Course;
import toybench.ui.three.Copies;
import toybench.ui.three.Easing;
import toybench.ui.three.Rgb;
import toybench.ui.three.Sketch;

/** What shows the way: a marker on the next place to land, and a beacon on the golden cheese. */
final class Signs {
  private static final int QUADS = 28;
  private static final int RAYS = 10;
  private static final double BEAM_HEIGHT = 70;

  /** A colour that no wall, floor or cheese has. */
  private static final int VIOLET = 0x7A2BFF;

  private final Copies arrow = new Copies();
  private final Sketch ring = new Sketch(QUADS, Color.WHITE);
  private final Sketch band = new Sketch(QUADS, Rgb.colour(VIOLET));
  private final Sketch rays = new Sketch(RAYS, Color.rgb(255, 224, 70));
  private final Sketch beam = new Sketch(1, Color.rgb(255, 232, 150));
  private final Vector3d marked = new Vector3d();
  private final Vector3d centre = new Vector3d();
  private final Vector3d toViewer = new Vector3d();
  private final Vector3d ray = new Vector3d();
  private double size;
  private double clock;

  Signs() {
    arrow.setModel(
        new ModelBuilder()
            .gloss(0.5)
            .add(VIOLET, Shapes.cone(0.36, 0.5, 16).turnedX(180).at(0, 0.25, 0))
            .add(0xFFFFFF, Shapes.torus(0.34, 0.05, 16, 6).at(0, 0.5, 0))
            .add(VIOLET, Shapes.capsule(0.14, 0.5, 10).at(0, 0.65, 0))
            .build());
  }

  Node lit() {
    return arrow.node();
  }

  List<Node> glowing() {
    return List.of(ring.node(), band.node(), beam.node(), rays.node());
  }

  void advance(double seconds) {
    clock += seconds;
  }

  void cutTo(@Nullable Vec3 landing) {
    size = landing == null ? 0 : 1;
    if (landing != null) {
      marked.set(landing.x(), landing.y(), landing.z());
    }
  }

  /** The marker shrinks away from its old place before it grows at a new one. */
  void mark(@Nullable Vec3 landing, Vector3dc feet, Vector3dc eye, double seconds) {
    boolean near = landing != null && marked.distance(landing.x(), landing.y(), landing.z()) < 1.5;
    size = Easing.toward(size, near ? 1 : 0, seconds / (near ? 0.2 : 0.08));
    if (landing != null && (near || size == 0)) {
      centre.set(landing.x(), landing.y(), landing.z());
      marked.lerp(centre, near ? Easing.catchUp(seconds, 0.1) : 1);
    }
    double distance = marked.distance(eye);
    double shown =
        Easing.out(size)
            * Timing.ease(marked.distance(feet), 0.8, 2.2)
            * Timing.ease(distance, 2.5, 5.5);
    if (shown > 0.02) {
      double bounce = Math.abs(Math.sin(3.6 * clock));
      arrow
          .place(marked.x, marked.y + 0.45 + 0.4 * bounce, marked.z, 0)
          .scale((float) (shown * Math.max(1, distance / 16)));
      centre.set(marked).add(0, 0.08, 0);
      double radius = shown * (0.7 - 0.1 * bounce);
      ring.ring(centre, radius + 0.07 * shown, 0.07 * shown, QUADS);
      band.ring(centre, radius, 0.12 * shown, QUADS);
    }
    arrow.finish();
    ring.finish();
    band.finish();
  }

  /** Lights the beacon, or puts it out if there is no goal. */
  void shine(Course.@Nullable Spot goal, Vector3dc eye) {
    if (goal != null) {
      centre.set(goal.at().x(), goal.at().y() + 1.7, goal.at().z());
      double far = Timing.ease(centre.distance(eye), 8, 45);
      // It stands behind the cheese, and is larger from afar.
      centre.fma(-1.2, toViewer.set(eye).sub(centre).normalize());
      rays.face(toViewer);
      for (int index = 0; index < RAYS; index++) {
        double reach = Easing.mix(4, 11, far) * (index % 2 == 0 ? 1 : 0.7);
        ray.set(toViewer.z, 0, -toViewer.x + 1e-6).normalize(reach);
        ray.rotateAxis(
            0.3 * clock + 2 * Math.PI * index / RAYS, toViewer.x, toViewer.y, toViewer.z);
        rays.moveTo(centre.x + ray.x / 5, centre.y + ray.y / 5, centre.z + ray.z / 5, 0.11 * reach);
        rays.lineTo(centre.x + ray.x, centre.y + ray.y, centre.z + ray.z, 0);
      }
      centre.fma(-0.3, toViewer);
      beam.face(toViewer);
      beam.setOpacity(Easing.mix(0.5, 0.8, far));
      beam.moveTo(centre.x, centre.y - 1.5, centre.z, Easing.mix(1.8, 3.4, far));
      beam.lineTo(centre.x, centre.y + BEAM_HEIGHT, centre.z, 0);
    }
    rays.finish();
    beam.finish();
  }
}
