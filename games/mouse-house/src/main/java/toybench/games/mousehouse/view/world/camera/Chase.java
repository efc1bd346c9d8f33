package toybench.games.mousehouse.view.world.camera;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.kit.Timing;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.ui.three.Easing;

/** Aims the camera in play: from behind and above, at the level that the mouse last stood on. */
final class Chase {
  /** The height of the focus over the level that it follows. */
  static final double ABOVE_FEET = 1.7;

  /** The most that it turns by itself, in degrees a second, while the mouse is in an open jump. */
  private static final double TURN_IN_AIR = 9;

  private static final double TURN_RUNNING = 48;
  private static final double TURN_STANDING = 85;

  /** How long it leaves the turning to the player after an orbit, in seconds. */
  private static final double DEFERENCE = 2;

  private static final double LENGTH = 7.8;
  private static final double PITCH_ON_FLOOR = 14;
  private static final double PITCH_ALOFT = 23;
  private static final double LEAST_PITCH = 3;

  /** A hop no higher than this leaves the camera level. */
  private static final double HOP = 3.3;

  /** How far within the walls it likes to be, and the degrees that it turns for that at most. */
  private static final double INDOORS = 2;

  private static final int MOST_INWARD = 35;

  /** How much of the picture's width a trail may take. */
  private static final double TRAIL_SHARE = 0.65;

  private final Vector3d eye = new Vector3d();
  private final Aim aim = new Aim();
  private final Vector3d followed = new Vector3d();
  private final Vector3d lead = new Vector3d();
  private final Vector3d wantedLead = new Vector3d();
  private double takeOff;
  private double footing;
  private double softFooting;
  private double tilt;
  private double plunge;
  private double turnRate;
  private double sinceOrbit = DEFERENCE;
  private double stoodFor;
  private boolean movedSinceOrbit = true;
  private boolean thrown;

  Aim aim() {
    return aim;
  }

  void startAt(Vector3dc feet, double yaw) {
    followed.set(feet);
    lead.zero();
    footing = feet.y();
    softFooting = footing;
    takeOff = footing;
    aim.yaw = yaw;
    plunge = 0;
    turnRate = 0;
    stoodFor = 0;
    thrown = false;
  }

  void orbit(double yawDegrees, double pitchDegrees) {
    aim.yaw = Aim.turn(0, aim.yaw - yawDegrees);
    tilt = Math.clamp(tilt + pitchDegrees, -32, 45);
    turnRate = 0;
    sinceOrbit = 0;
    movedSinceOrbit = false;
  }

  /** Whether the player has just turned it. */
  boolean steered() {
    return sinceOrbit < 0.3;
  }

  /** A toaster has thrown the mouse. */
  void toss() {
    thrown = true;
  }

  /**
   * Turns no more than it must to have a trail before it, and says whether it did. Where that
   * cannot all be seen, what comes soonest is.
   */
  boolean takeIn(List<Vec3> fromMouse, double aspect) {
    double halfAcross =
        Math.toDegrees(Math.atan(aspect * Math.tan(Math.toRadians(aim.fieldOfView / 2))));
    double before = aim.yaw;
    for (Vec3 step : fromMouse.reversed()) {
      // Seen from behind the mouse, a near place is in view from further round.
      double reach = Math.hypot(step.x(), step.z());
      double sine = aim.length / reach * Math.sin(Math.toRadians(TRAIL_SHARE * halfAcross));
      if (sine < 1) {
        double slack = TRAIL_SHARE * halfAcross + Math.toDegrees(Math.asin(sine));
        double off = Aim.turn(aim.yaw, Aim.heading(step.x(), step.z()));
        aim.yaw += off - Math.clamp(off, -slack, slack);
      }
    }
    return Math.abs(aim.yaw - before) > 0.01;
  }

  void follow(
      Body body, Vector3dc feet, Furniture furniture, @Nullable Vec3 landing, double seconds) {
    thrown &= !body.grounded();
    double ground = furniture.groundBelow(feet.x(), feet.y(), feet.z());
    takeOff = body.grounded() || thrown ? feet.y() : takeOff;
    boolean falling = feet.y() < takeOff - 1 && feet.y() - ground > 2;
    plunge = Easing.mix(plunge, thrown || falling ? 1 : 0, Easing.catchUp(seconds, 0.26));
    followHeight(feet.y(), ground, seconds);
    double level = Easing.catchUp(seconds, 0.09);
    followed.x = Easing.mix(followed.x, feet.x(), level);
    followed.z = Easing.mix(followed.z, feet.z(), level);
    leadToward(landing, feet, seconds);
    if (tilt < 0 && body.pace() > 1 && sinceOrbit > DEFERENCE) {
      tilt = Easing.toward(tilt, 0, 15 * seconds);
    }
    double pitch =
        Easing.mix(PITCH_ON_FLOOR, PITCH_ALOFT, Timing.ease(followed.y, 0, 5)) + tilt + 24 * plunge;
    aim.length = LENGTH + 3.5 * plunge;
    aim.focus.set(followed).add(lead).add(0, ABOVE_FEET * (1 - 0.8 * plunge), 0);
    // The eye cannot sink through what the mouse stands on, so to look up, the focus rises.
    double craned = Math.max(0, LEAST_PITCH - pitch);
    aim.focus.y += 0.06 * craned;
    aim.pitch = Math.max(LEAST_PITCH, pitch) - 0.5 * craned;
  }

  /** Turns by itself: round furniture, behind a running mouse, or to show a resting one its way. */
  void swing(Body body, CourseSpec.Room room, @Nullable Vec3 landing, Boom boom, double seconds) {
    boolean standing = body.grounded() && body.pace() < 0.5;
    sinceOrbit += seconds;
    stoodFor = standing ? stoodFor + seconds : 0;
    movedSinceOrbit |= !standing;
    double wanted = 0;
    if (boom.detour() != 0 && sinceOrbit > DEFERENCE / 2) {
      wanted = 3 * boom.detour();
    } else if (Math.abs(boom.slid()) > 3 && !steered()) {
      wanted = 3 * boom.slid();
    } else if (sinceOrbit > DEFERENCE && movedSinceOrbit) {
      wanted = rateToFollow(body, room, landing);
      wanted = wanted != 0 && boom.mayTurn(aim, Math.copySign(12, wanted)) ? wanted : 0;
    }
    double most = standing ? TURN_STANDING : TURN_RUNNING;
    turnRate = Easing.mix(turnRate, Math.clamp(wanted, -most, most), Easing.catchUp(seconds, 0.2));
    // The stick turns with the camera, so a turn in the air would bend the jump.
    if (!body.grounded() && boom.share() > 0.3) {
      turnRate = Math.clamp(turnRate, -TURN_IN_AIR, TURN_IN_AIR);
    }
    aim.yaw = Aim.turn(0, aim.yaw + turnRate * seconds);
  }

  private double rateToFollow(Body body, CourseSpec.Room room, @Nullable Vec3 landing) {
    double running = Aim.heading(body.speedX(), body.speedZ());
    if (landing != null && Math.hypot(landing.x() - body.x(), landing.z() - body.z()) > 2) {
      double onward = Aim.heading(landing.x() - body.x(), landing.z() - body.z());
      double turn = Aim.turn(aim.yaw, indoors(onward, room));
      if (stoodFor > 0.35) {
        return 2.5 * turn;
      }
      if (body.pace() > 2 && Math.abs(Aim.turn(running, onward)) < 50) {
        return 1.3 * turn;
      }
    }
    // A mouse that runs at the camera is backing off, and does not want it to come round.
    double sideways = Math.sin(Math.toRadians(Aim.turn(aim.yaw, running)));
    return TURN_RUNNING * sideways * Timing.ease(body.pace(), 1, 8);
  }

  /** A wall vanishes when seen from outside, so a run along one is seen a little from the room. */
  private double indoors(double yaw, CourseSpec.Room room) {
    for (int tried = 0; tried <= 2 * MOST_INWARD; tried++) {
      double turned = yaw + (tried % 2 == 0 ? tried : -tried) / 2.0;
      aim.eye(turned, aim.pitch, eye);
      if (Math.abs(eye.x) < room.width() / 2 - INDOORS
          && Math.abs(eye.z) < room.depth() / 2 - INDOORS) {
        return turned;
      }
    }
    return yaw;
  }

  private void followHeight(double height, double ground, double seconds) {
    footing = Math.clamp(Math.max(footing, ground), height - (thrown ? 0.5 : HOP), height);
    // Two lags in a row start gently. Both shorten as the mouse nears the edge of the picture.
    double behind = Math.max(followed.y - height, height - followed.y - (thrown ? 1 : HOP));
    double lag = 0.15 / (1 + Math.max(0, behind) * Math.max(0, behind));
    softFooting = Easing.mix(softFooting, footing, Easing.catchUp(seconds, lag));
    followed.y = Easing.mix(followed.y, softFooting, Easing.catchUp(seconds, lag));
    followed.y = Math.clamp(followed.y, height - HOP - 1, height + 2.5);
  }

  /** In a throw, the picture holds both the mouse and where it is to land. */
  private void leadToward(@Nullable Vec3 landing, Vector3dc feet, double seconds) {
    wantedLead.zero();
    if (thrown && landing != null) {
      wantedLead.set(landing.x(), landing.y(), landing.z()).sub(feet).mul(0.35);
      wantedLead.mul(Math.min(1, 2.2 / Math.max(0.01, wantedLead.length())));
    }
    lead.lerp(wantedLead, Easing.catchUp(seconds, 0.3));
  }
}
