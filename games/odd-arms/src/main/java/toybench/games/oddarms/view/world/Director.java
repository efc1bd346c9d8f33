package toybench.games.oddarms.view.world;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Timing;
import toybench.engine.space.Vec3;
import toybench.games.oddarms.rules.Body;
import toybench.games.oddarms.rules.Fight;
import toybench.ui.three.Easing;
import toybench.ui.three.FollowCamera;
import toybench.ui.three.Framing;
import toybench.ui.three.Lookahead;
import toybench.ui.three.Viewpoint;
import toybench.ui.three.Viewport;

/** Works the camera. In play it always looks from +Z, so the controls never turn. */
final class Director {
  static final double MOVE_SECONDS = 0.9;

  /**
   * Figures lean back from the camera by these radians, to show it their faces and not their tops.
   */
  static final float LEAN_BACK = 0.22f;

  private static final double FOLLOW_LAG = 0.14;
  private static final double REFRAME_LAG = 0.16;
  private static final double PLAY_VIEW = 44;
  private static final double WIDE_PITCH = 40;
  private static final double TALL_PITCH = 52;

  /** The ground seen below the hero, which is the side where the slant leaves least. */
  private static final double NEAR_REACH = 12.2;

  /** The ground seen to each side of the hero, in a narrow window. */
  private static final double LEAST_HALF_WIDTH = 10;

  /** A close-up's subject takes this many degrees of the view, however small its free area. */
  private static final double SUBJECT_VIEW = 30;

  private static final double WIDEST_VIEW = 64;

  private final Viewport viewport;
  private final FollowCamera camera;
  private final Viewpoint wanted = new Viewpoint();
  private final Lookahead lookahead = new Lookahead();
  private final Vector3d toViewer = new Vector3d(0, 0, 1);
  private final List<Vector3dc> ranged = new ArrayList<>();
  private Workbench.Shot shot = Workbench.Shot.SHOWCASE;
  private Rectangle2D free = new Rectangle2D(0, 0, 1, 1);
  private double aspect = 16.0 / 9;
  private boolean framed;

  Director(Viewport viewport) {
    this.viewport = viewport;
    camera = new FollowCamera(viewport.lens());
    viewport.lens().setClip(2, 500);
  }

  Workbench.Shot shot() {
    return shot;
  }

  double aspect() {
    return aspect;
  }

  /** The way from the scene to the camera, of length 1. */
  Vector3dc toViewer() {
    return toViewer;
  }

  void setShot(Workbench.Shot next, boolean cut) {
    shot = next;
    framed = false;
    camera.beginMove(cut ? 0 : MOVE_SECONDS);
  }

  void setFreeArea(Rectangle2D area) {
    if (area.getWidth() > 0 && area.getHeight() > 0 && !area.equals(free)) {
      free = area;
      framed = false;
    }
  }

  /** Call when a close-up's subject has changed. */
  void reframe() {
    framed = false;
  }

  /** Notes what the range's shot must hold: the hero, and every enemy where it now stands. */
  void survey(Fight fight) {
    ranged.clear();
    if (shot == Workbench.Shot.RANGE) {
      include(fight.hero(), 2.6, 1.2 * fight.hero().spec().look().height());
      fight
          .enemies()
          .forEach(enemy -> include(enemy, 1.6 * enemy.radius(), enemy.spec().look().height() + 1));
    }
  }

  /** Drops the camera's lag, for a hero that is suddenly somewhere else. */
  void catchUp() {
    camera.catchUp();
  }

  void cut() {
    camera.cut();
  }

  void keepInView(List<Vec3> fromHero) {
    lookahead.set(fromHero);
  }

  void shake(double x, double y, double z) {
    camera.shake(x, y, z);
  }

  void draw(double heroX, double heroZ, double heroSize, boolean armed, double seconds) {
    double shape = viewport.getWidth() / viewport.getHeight();
    if (shape > 0 && Double.isFinite(shape) && shape != aspect) {
      aspect = shape;
      framed = false;
      camera.catchUp();
    }
    if (shot == Workbench.Shot.PLAY) {
      follow(heroX, heroZ);
      if (lookahead.fit(wanted, heroX, heroZ, aspect)) {
        camera.catchUp();
      }
    } else if (!framed) {
      if (shot == Workbench.Shot.SHOWCASE) {
        closeIn(Turntable.X, Turntable.Z, armed ? 7.6 : 6.2, Turntable.TOP, Turntable.FRONT, 15);
      } else if (shot == Workbench.Shot.RANGE) {
        overlook();
      } else {
        closeIn(heroX, heroZ, 1.15 * heroSize, 1.5 * heroSize, 0, 30);
      }
      framed = true;
      // With no time passing, the camera would never arrive.
      if (seconds == 0) {
        camera.catchUp();
      }
    }
    camera.follow(wanted, shot == Workbench.Shot.PLAY ? FOLLOW_LAG : REFRAME_LAG, seconds);
    viewport.lens().down().cross(viewport.lens().right(), toViewer);
  }

  private void follow(double x, double z) {
    double wide = Timing.ease(aspect, 0.6, 1.4);
    double pitch = Math.toRadians(Easing.mix(TALL_PITCH, WIDE_PITCH, wide));
    double slope = slope(PLAY_VIEW);
    double distance =
        Math.max(
            NEAR_REACH * (Math.sin(pitch) / slope + Math.cos(pitch)),
            LEAST_HALF_WIDTH / (slope * aspect));
    // It leans out toward the props at the sides, and back from the wall behind the far ones.
    double lean = 2.4 * wide * Math.tanh(x / 10);
    double back = 6 * Timing.ease(-z, 6, 26);
    wanted.setFieldOfView(PLAY_VIEW);
    wanted.target().set(x + lean, 0, z + back);
    wanted.eye().set(0, Math.sin(pitch), Math.cos(pitch)).mul(distance).add(wanted.target());
  }

  private void include(Body body, double radius, double height) {
    ranged.add(new Vector3d(body.x() - radius, 0, body.z() + radius / 2));
    ranged.add(new Vector3d(body.x() + radius, 0, body.z() + radius / 2));
    ranged.add(new Vector3d(body.x(), height, body.z()));
  }

  /** From the fight's own side and slant, but only as far off as the range needs. */
  private void overlook() {
    double pitch = Math.toRadians(WIDE_PITCH);
    wanted.setFieldOfView(SUBJECT_VIEW);
    wanted.target().zero();
    wanted.eye().set(0, Math.sin(pitch), Math.cos(pitch));
    new Framing(ranged, List.of()).fit(wanted, aspect, free);
  }

  /** Fits an upright drum into the free area, seen from a heading and some degrees above. */
  private void closeIn(
      double x, double z, double radius, double height, double heading, double degrees) {
    double room = Math.min(free.getHeight(), free.getWidth() * aspect);
    double slope = Math.min(slope(WIDEST_VIEW), slope(SUBJECT_VIEW) / room);
    wanted.setFieldOfView(2 * Math.toDegrees(Math.atan(slope)));
    // The camera turns by as much as the area is off centre, to see the subject from the same side.
    double pitch =
        Math.toRadians(degrees) + Math.atan((1 - free.getMinY() - free.getMaxY()) * slope);
    double yaw = heading + Math.atan((free.getMinX() + free.getMaxX() - 1) * slope * aspect);
    wanted.target().set(x, height / 2, z);
    wanted.eye().set(0, Math.sin(pitch), Math.cos(pitch)).rotateY(yaw).add(wanted.target());
    List<Vector3dc> outline = new ArrayList<>();
    for (int step = 0; step < 12; step++) {
      Vector3d out = new Vector3d(radius, 0, 0).rotateY(heading + step * Math.PI / 6);
      outline.add(new Vector3d(x + out.x, height / 2, z + out.z));
      outline.add(new Vector3d(x + 0.8 * out.x, 0, z + 0.8 * out.z));
      outline.add(new Vector3d(x + 0.3 * out.x, height, z + 0.3 * out.z));
    }
    new Framing(outline, List.of()).fit(wanted, aspect, free);
  }

  private static double slope(double degrees) {
    return Math.tan(Math.toRadians(degrees) / 2);
  }
}
