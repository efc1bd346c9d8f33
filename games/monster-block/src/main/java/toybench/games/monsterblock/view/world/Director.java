package toybench.games.monsterblock.view.world;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.games.monsterblock.rules.Building;
import toybench.games.monsterblock.rules.Monster;
import toybench.games.monsterblock.rules.Plane;
import toybench.games.monsterblock.rules.Plot;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.three.FollowCamera;
import toybench.ui.three.Framing;
import toybench.ui.three.Lookahead;
import toybench.ui.three.Viewpoint;
import toybench.ui.three.Viewport;

/**
 * Works the camera. It always looks from the starting camera's side, so the controls never turn.
 */
final class Director {
  private static final double WIDE = 1.45;
  private static final double MEDIUM = 0.9;
  private static final double MOVE_SECONDS = 0.9;
  private static final double PULL_BACK_SECONDS = 1.8;
  private static final double REFRAME_LAG = 0.18;
  private static final double MOST_TITLE_GROWTH = 1.7;

  /** In play the camera is this much steeper, to see into the avenues. */
  private static final double PLAY_RISE = 1.15;

  /** The least ground seen to each side in play, which holds the next building in sight. */
  private static final double LEAST_HALF_WIDTH = 8.5;

  /**
   * How far from the middle the monster may stray, in half-heights of a square view; less in a
   * narrow one.
   */
  private static final double MOST_STRAY = 0.25;

  private final Viewport viewport;
  private final FollowCamera camera;
  private final Viewpoint wanted = new Viewpoint();
  private final Lookahead lookahead = new Lookahead();
  private final Vector3d offset = new Vector3d();
  private final Vector3d toViewer = new Vector3d(0, 0, 1);
  private Diorama.Shot shot = Diorama.Shot.TITLE;
  private Rectangle2D free = new Rectangle2D(0, 0, 1, 1);
  private double aspect = 16.0 / 9;
  private double shakeStrength;
  private double titleGrowth = 1;
  private boolean framed;
  private boolean sized;

  Director(Viewport viewport) {
    this.viewport = viewport;
    camera = new FollowCamera(viewport.lens());
    viewport.lens().setClip(4, 900);
  }

  Diorama.Shot shot() {
    return shot;
  }

  /** The way from the scene to the camera, of length 1. */
  Vector3dc toViewer() {
    return toViewer;
  }

  /** How much to enlarge the title's monster, so that it is not lost when the camera backs off. */
  double titleGrowth() {
    return titleGrowth;
  }

  void setShot(Diorama.Shot next) {
    if (next != shot) {
      shot = next;
      framed = false;
      camera.beginMove(next == Diorama.Shot.RESULT ? PULL_BACK_SECONDS : MOVE_SECONDS);
    }
  }

  void cut() {
    camera.cut();
  }

  void keepInView(List<Vec3> fromHero) {
    lookahead.set(fromHero);
  }

  void setFreeArea(Rectangle2D area) {
    if (area.getWidth() > 0 && area.getHeight() > 0 && !area.equals(free)) {
      free = area;
      framed = false;
    }
  }

  void retune(Tuning.CameraPlan plan) {
    toViewer.set(plan.x(), plan.y() - plan.targetY(), plan.z()).normalize();
    shakeStrength = plan.shake();
    framed = false;
  }

  void shake(double x, double y, double z) {
    camera.shake(x * shakeStrength, y * shakeStrength, z * shakeStrength);
  }

  Vec2 toWorld(Vec2 stick) {
    double length = Plane.length(toViewer.x, toViewer.z);
    double downX = toViewer.x / length;
    double downZ = toViewer.z / length;
    return new Vec2(stick.x() * downZ + stick.y() * downX, stick.y() * downZ - stick.x() * downX);
  }

  /** Fits the shot to the window. Call it each frame, before the monster is drawn. */
  void compose(Round round) {
    double shape = viewport.getWidth() / viewport.getHeight();
    if (shape > 0 && Double.isFinite(shape) && (!sized || shape != aspect)) {
      sized = true;
      aspect = shape;
      framed = false;
      camera.catchUp();
    }
    Tuning.CameraPlan plan = round.tuning().camera();
    wanted.setFieldOfView(fieldOfView(plan, aspect));
    if (shot != Diorama.Shot.PLAY && !framed) {
      frame(round);
    }
    framed = true;
  }

  void draw(Round round, MonsterView monster, double seconds) {
    Tuning.CameraPlan plan = round.tuning().camera();
    if (shot == Diorama.Shot.PLAY) {
      follow(plan, monster, round.monster().height());
      if (lookahead.fit(wanted, monster.x(), monster.z(), aspect)) {
        camera.catchUp();
      }
    }
    camera.follow(wanted, shot == Diorama.Shot.PLAY ? plan.lag() : REFRAME_LAG, seconds);
  }

  static double fieldOfView(Tuning.CameraPlan plan, double aspect) {
    if (aspect >= WIDE) {
      return plan.wideView();
    }
    return aspect >= MEDIUM ? plan.mediumView() : plan.narrowView();
  }

  private void follow(Tuning.CameraPlan plan, MonsterView monster, double height) {
    double slope = Math.tan(Math.toRadians(wanted.fieldOfView()) / 2);
    offset.set(plan.x(), plan.y() - plan.targetY(), plan.z());
    double distance =
        Math.max(plan.playDistance() * offset.length(), LEAST_HALF_WIDTH / (slope * aspect));
    offset.mul(1, PLAY_RISE, 1).normalize(distance);
    double stray = (1 - plan.follow()) * Plane.length(monster.x(), monster.z());
    double most =
        MOST_STRAY
            * distance
            * slope
            * Math.min(2, aspect * aspect)
            / Math.max(0.05, plan.follow());
    double share = stray > most ? 1 - (1 - plan.follow()) * most / stray : plan.follow();
    wanted.target().set(share * monster.x(), 0.45 * height, share * monster.z());
    wanted.eye().set(wanted.target()).add(offset);
  }

  private void frame(Round round) {
    Tuning tuning = round.tuning();
    Tuning.CameraPlan plan = tuning.camera();
    Tuning.CityPlan city = round.city().layout().city();
    wanted.eye().set(plan.x(), plan.y(), plan.z());
    wanted.target().set(0, plan.targetY(), 0);
    List<Vector3dc> whole = square(city.size() / 2, -Slab.THICKNESS, 2);
    List<Vector3dc> essential = square(1.6 * city.spacing(), 0, 4);
    Monster monster = round.monster();
    TitlePlace title = TitlePlace.of(round);
    Vector3d feet =
        shot == Diorama.Shot.TITLE
            ? new Vector3d(title.x(), title.y(), title.z())
            : new Vector3d(monster.x(), 0, monster.z());
    for (Vector3dc corner : square(3, 0, 1.3 * monster.height())) {
      essential.add(corner.add(feet, new Vector3d()));
    }
    for (Building building : round.city().buildings()) {
      Plot plot = building.plot();
      double top = building.standing() ? plot.height() + BuildingView.ROOF_CLUTTER : 0;
      // A city may build higher and further out than any numbered block.
      if (plot.floors() > tuning.building().maxFloors()
          || Math.max(Math.abs(plot.x()), Math.abs(plot.z())) > 1.6 * city.spacing()) {
        for (Vector3dc corner : square(plot.width() / 2, 0, top)) {
          essential.add(corner.add(plot.x(), 0, plot.z(), new Vector3d()));
          whole.add(essential.getLast());
        }
      }
    }
    double startingDistance = wanted.eye().distance(wanted.target());
    new Framing(essential, whole).fit(wanted, aspect, free);
    if (shot == Diorama.Shot.TITLE) {
      double backedOff = wanted.eye().distance(wanted.target()) / startingDistance;
      titleGrowth = Math.clamp(backedOff * backedOff, 1, MOST_TITLE_GROWTH);
    }
  }

  private static List<Vector3dc> square(double half, double low, double high) {
    List<Vector3dc> corners = new ArrayList<>();
    for (int corner = 0; corner < 8; corner++) {
      corners.add(
          new Vector3d(
              corner % 2 == 0 ? -half : half,
              corner < 4 ? low : high,
              corner % 4 < 2 ? -half : half));
    }
    return corners;
  }
}
