package toybench.games.mousehouse.view.world.camera;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.kit.Timing;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.ui.three.Easing;
import toybench.ui.three.Viewpoint;

/**
 * The camera. Except in the countdown's sweep, no furniture is ever between it and the mouse, and
 * it is never in any, or under the floor.
 */
public final class Director {
  /** What it shows. */
  public enum Shot {
    /** The mouse from close by, with the course beyond it. */
    TITLE,
    PLAY,
    /** Round and round the mouse. */
    RESULT
  }

  /** A drop longer than any jump's, from which a landing shakes the view. */
  public static final double LONG_FALL = 7;

  private static final double FIELD_OF_VIEW = 56;
  private static final double CLOSE_FIELD_OF_VIEW = 44;

  /** A narrow window sees more above and below, so that it still sees this much across. */
  private static final double LEAST_ACROSS = 54;

  private static final double WIDEST = 84;
  private static final double CIRCLING = 22;

  private final Chase chase = new Chase();
  private final Boom boom = new Boom();
  private final Sweep sweep = new Sweep();
  private final Aim close = new Aim();
  private final Vector3d wantedFocus = new Vector3d();
  private final Viewpoint view = new Viewpoint();
  private Shot shot = Shot.TITLE;
  private @Nullable Vec3 landing;
  private double aspect = 16.0 / 9;
  private double clock;
  private double circling = CIRCLING;
  private double circlingRate;
  private boolean calm;
  private boolean shakes = true;
  private boolean placed;
  private boolean wasChasing;
  private boolean underWay;
  private List<Vec3> trail = List.of();

  /** Where the camera is as of the last {@link #advance}. It is reused. */
  public Viewpoint view() {
    return view;
  }

  public Shot shot() {
    return shot;
  }

  /** Play eases into the result; any other change is a cut. */
  public void setShot(Shot next) {
    placed &= next == shot || next == Shot.RESULT;
    shot = next;
  }

  /** Starts afresh behind the mouse, facing the way of its checkpoint. */
  public void cut() {
    placed = false;
  }

  /** Cuts to a mouse that may be far from its checkpoint, and so looks where it is going. */
  public void cutToRun() {
    cut();
    underWay = true;
  }

  public void keepInView(List<Vec3> fromHero) {
    trail = fromHero;
  }

  /** The picture's width over its height. */
  public void setAspect(double widthOverHeight) {
    aspect = widthOverHeight;
  }

  /** With reduced motion there is no sweep, no circling and no shake. */
  public void setComfort(boolean reducedMotion, boolean shake) {
    calm = reducedMotion;
    shakes = shake && !reducedMotion;
  }

  /** Where the mouse should land next, if that is known. */
  public void setLanding(@Nullable Vec3 next) {
    landing = next;
  }

  /** Turns the view to the right, and down. */
  public void orbit(double yawDegrees, double pitchDegrees) {
    if (shot == Shot.PLAY && (yawDegrees != 0 || pitchDegrees != 0)) {
      chase.orbit(yawDegrees, pitchDegrees);
    }
  }

  /** Turns a stick, with x right and y down the screen, into the room's X and Z. */
  public Vec2 toRoom(Vec2 stick) {
    double sin = Math.sin(Math.toRadians(chase.aim().yaw));
    double cos = Math.cos(Math.toRadians(chase.aim().yaw));
    return new Vec2(-stick.x() * cos - stick.y() * sin, stick.x() * sin - stick.y() * cos);
  }

  /** Call it for each thing that happens to the player's mouse. */
  public void react(Happening happening) {
    switch (happening) {
      case Happening.Toasted _ -> {
        chase.toss();
        shake(0.16);
      }
      case Happening.Landed(double drop) when drop >= LONG_FALL ->
          shake(-Math.min(0.3, 0.015 * drop));
      case Happening.Returned _ -> cut();
      default -> {}
    }
  }

  /**
   * Runs for a frame.
   *
   * @param feet where the mouse is drawn
   */
  public void advance(Race race, Vector3dc feet, double betweenTicks, double seconds) {
    clock += calm ? 0 : seconds;
    boom.standAt(feet, race.mouse().body(), race.course().furniture());
    if (!placed) {
      chase.startAt(feet, firstHeading(race));
      boom.cut();
    }
    underWay = false;
    boolean chasing = shot == Shot.PLAY && race.outcome() == Outcome.RUNNING;
    if (chasing) {
      play(race, feet, betweenTicks, seconds);
    } else {
      portray(race, feet, seconds);
    }
    wasChasing = chasing;
    placed = true;
  }

  private void shake(double size) {
    if (shakes) {
      boom.shake(size);
    }
  }

  private double firstHeading(Race race) {
    Body body = race.mouse().body();
    return underWay && landing != null && race.countdown() == 0
        ? Aim.heading(landing.x() - body.x(), landing.z() - body.z())
        : race.mouse().checkpoint().turn();
  }

  private void play(Race race, Vector3dc feet, double betweenTicks, double seconds) {
    Course course = race.course();
    Body body = race.mouse().body();
    chase.follow(body, feet, course.furniture(), landing, seconds);
    if (placed) {
      chase.swing(body, course.spec().room(), race.countdown() > 0 ? null : landing, boom, seconds);
    }
    chase.aim().fieldOfView = widened(FIELD_OF_VIEW, LEAST_ACROSS);
    if (chase.takeIn(trail, aspect)) {
      boom.cut();
    }
    boom.lookAhead(feet, body, course, chase.aim());
    boom.hold(chase.aim(), !chase.steered(), seconds, view);
    Course.Spot goal = course.goal();
    if (race.countdown() > 0 && goal != null && !calm) {
      double counted =
          (race.tick() + betweenTicks) * Ticks.SECONDS / course.tuning().race().countdown();
      if (counted < Sweep.ARRIVES) {
        sweep.fly(goal.at(), counted, course.furniture().solids(), view);
      }
    }
  }

  /** Frames the mouse large, in the part of the window that the menus leave free. */
  private void portray(Race race, Vector3dc feet, double seconds) {
    if (placed && wasChasing) {
      Aim last = chase.aim();
      close.focus.set(last.focus);
      close.yaw = last.yaw;
      close.pitch = last.pitch;
      close.length = last.length;
      close.fieldOfView = last.fieldOfView;
    }
    double eased = placed ? Easing.catchUp(seconds, 0.4) : 1;
    boolean title = shot == Shot.TITLE;
    if (title || !placed) {
      close.yaw = race.mouse().checkpoint().turn() + 7 * Timing.wave(clock, 16);
    } else if (!calm) {
      circle(seconds);
    }
    close.pitch = Easing.mix(close.pitch, title ? 0 : 14, eased);
    close.length = Easing.mix(close.length, title ? 3.5 : 5.2, eased);
    close.fieldOfView = Easing.mix(close.fieldOfView, widened(CLOSE_FIELD_OF_VIEW, 36), eased);
    double halfHeight = close.length * Math.tan(Math.toRadians(close.fieldOfView / 2));
    double wide = Timing.ease(aspect, 0.9, 1.3);
    double aside = shot == Shot.PLAY ? 0 : 0.45 * wide * halfHeight * Math.min(aspect, 2.4);
    double yaw = Math.toRadians(close.yaw);
    wantedFocus.set(aside * Math.cos(yaw), 0.45 + 0.45 * wide, -aside * Math.sin(yaw)).add(feet);
    close.focus.lerp(wantedFocus, placed ? Easing.catchUp(seconds, 0.2) : 1);
    boom.hold(close, true, seconds, view);
  }

  /** It turns back where furniture closes the circle. */
  private void circle(double seconds) {
    double ahead = Math.copySign(20, circling);
    if (!boom.mayTurn(close, ahead) && boom.mayTurn(close, -ahead)) {
      circling = -circling;
    }
    circlingRate = Easing.mix(circlingRate, circling, Easing.catchUp(seconds, 0.5));
    close.yaw += circlingRate * seconds;
  }

  private double widened(double vertical, double leastAcross) {
    double needed = 2 * Math.atan(Math.tan(Math.toRadians(leastAcross / 2)) / aspect);
    return Math.clamp(Math.toDegrees(needed), vertical, WIDEST);
  }
}
