package toybench.games.mousehouse.view.world.camera;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.ui.three.Easing;
import toybench.ui.three.Viewpoint;

/**
 * Holds the camera as near to an aim as the furniture lets it. It goes over or under what is in the
 * way, and draws in toward the mouse meanwhile. Drawing in comes last, so the mouse is always seen.
 */
final class Boom {
  /** The pitches that it may take in place of the one wanted. */
  private static final double[] PITCHES = {-8, 0, 8, 16, 25, 34, 43, 52, 62, 72};

  private static final double[] DETOURS = {15, -15, 35, -35, 60, -60, 90, -90, 130, -130, 180};

  /** A boom that has this share of its length is not worth moving. */
  static final double ENOUGH = 0.8;

  /** What a degree costs, where losing all of the length costs 1. */
  private static final double PITCH_COST = 0.0045;

  private static final double DETOUR_COST = 0.0022;

  /** It keeps to a choice until another is better by this much, so that it does not dither. */
  private static final double LOYALTY = 0.04;

  /**
   * Rather than come nearer to the mouse than this, it goes up or round at once, short of a cut.
   */
  private static final double NEAREST = 3.6;

  /** Otherwise it slides round an edge no faster than this, in degrees a second. */
  private static final double SLIDING = 200;

  /** Losing this share of its length in a frame is a jerk, and it slides faster to avoid one. */
  private static final double JERK = 0.08;

  private static final double HURRYING = 450;

  /** It also gives way to what will be in the way this many seconds on. */
  private static final double FORESIGHT = 0.35;

  private static final double SHAKE_HERTZ = 11;
  private static final double SHAKE_DECAY = 0.11;

  private final Sightlines sightlines = new Sightlines();
  private final Sightlines soon = new Sightlines();
  private final Vector3d onward = new Vector3d();
  private final Dodge dodge = new Dodge(sightlines);
  private final Forecast forecast = new Forecast();
  private final Drift drift = new Drift();
  private final Vector3d middle = new Vector3d();
  private final Vector3d tried = new Vector3d();
  private double lift;
  private double wantedLift;
  private double detour;
  private double share = 1;
  private double sinceSqueezed;
  private double jolt;
  private double sinceJolt;
  private boolean placed;
  private boolean foreseen;

  /** Call it first in each frame. */
  void standAt(Vector3dc feet, Body body, Furniture furniture) {
    middle.set(feet).add(0, Furniture.MOUSE_HEIGHT / 2, 0);
    sightlines.standAt(middle, furniture.solids());
    onward.set(body.speedX(), 0, body.speedZ()).mul(FORESIGHT);
    if (!furniture.hasRoomAt(feet.x() + onward.x, feet.y(), feet.z() + onward.z)) {
      onward.zero();
    }
    soon.standAt(tried.set(middle).add(onward), furniture.solids());
  }

  /** Has this frame's {@link #hold} give way to what the mouse is about to go behind. */
  void lookAhead(Vector3dc feet, Body body, Course course, Aim aim) {
    forecast.lookAhead(feet, body, course, aim);
    foreseen = true;
  }

  /** Makes the next frame owe nothing to the last. */
  void cut() {
    placed = false;
    drift.stop();
    share = 1;
    jolt = 0;
  }

  void shake(double size) {
    jolt = size;
    sinceJolt = 0;
  }

  /** The share of its length that it has. */
  double share() {
    return share;
  }

  /** The turn, in degrees, that would give a better view than going over; 0 if none would. */
  double detour() {
    return detour;
  }

  /** Whether the view after a turn would be open, or at least no worse than it is. */
  boolean mayTurn(Aim aim, double degrees) {
    double after = loss(aim, degrees, aim.pitch);
    return after == 0 || after < loss(aim, 0, aim.pitch) - 0.01;
  }

  /** How far it has slid round from its aim, in degrees. */
  double slid() {
    return dodge.turn();
  }

  /** While the player is turning it, it gives way only by going over or drawing in. */
  void hold(Aim aim, boolean mayTurn, double seconds, Viewpoint out) {
    aim.mouse.set(middle);
    choose(aim);
    // The shake goes in first, so that all that follows allows for it.
    double level = aim.focus.y;
    aim.focus.y += jolt * Easing.ring(sinceJolt, SHAKE_HERTZ, SHAKE_DECAY);
    sinceJolt += seconds;
    double liftLag = Math.abs(wantedLift) > Math.abs(lift) ? 0.2 : 0.55;
    // Settling back toward the aim would undo a drift, but no drift may keep it too steep.
    double settling = drift.busy() && dodge.pitch() <= forecast.steepest() ? 0 : seconds;
    lift = Easing.mix(lift, wantedLift, placed ? Easing.catchUp(settling, liftLag) : 1);
    // Only furniture takes it overhead.
    double steepest = placed ? Math.max(Aim.MOST_PITCH, dodge.pitch()) : Aim.MOST_PITCH;
    double pitch = Math.clamp(aim.pitch + lift, Aim.LEAST_PITCH, steepest);
    dodge.relax(placed ? Easing.catchUp(settling, mayTurn ? 0.45 : 0.1) : 1, pitch);
    if (foreseen && placed && mayTurn) {
      drift.steer(forecast, dodge, share, NEAREST / aim.length, seconds);
      dodge.move(drift.round() * seconds, drift.up() * seconds, forecast.steepest());
    } else {
      drift.stop();
    }
    dodge.slide(aim, Math.min(share, ENOUGH), SLIDING * seconds, mayTurn);
    dodge.slide(aim, Math.min(share, ENOUGH) - JERK, HURRYING * seconds, mayTurn);
    dodge.escape(aim, Math.min(share, NEAREST / aim.length), mayTurn);
    lift += dodge.pitch() - pitch;
    Vector3d eye = aim.eye(aim.yaw + dodge.turn(), dodge.pitch(), dodge.aside(), out.eye());
    aim.target(aim.yaw + dodge.turn(), dodge.pitch(), eye, out.target());
    drawIn(eye, seconds);
    // Shrinking the whole view about the mouse leaves it where it was on the screen.
    eye.sub(middle).mul(share).add(middle);
    out.target().sub(middle).mul(share).add(middle);
    out.setFieldOfView(aim.fieldOfView);
    aim.focus.y = level;
    placed = true;
    foreseen = false;
  }

  private void drawIn(Vector3dc eye, double seconds) {
    double clear = sightlines.clearShare(eye);
    double roomy = Math.max(sightlines.roomyShare(eye), Math.min(clear, 0.6));
    sinceSqueezed = roomy < share ? 0 : sinceSqueezed + seconds;
    // It sets off slowly, so that a row of chair legs does not pump it in and out.
    double lag = roomy < share ? 0.15 : Math.max(0.3, 1.2 - 2.5 * sinceSqueezed);
    share = Easing.mix(share, roomy, placed ? Easing.catchUp(seconds, lag) : 1);
    share = Math.min(share, drift.mostShare());
    share = Math.clamp(Math.min(share, clear), 0.01, 1);
  }

  private void choose(Aim aim) {
    double lastDetour = detour;
    double lastLift = wantedLift;
    detour = 0;
    wantedLift = 0;
    double least = loss(aim, 0, aim.pitch);
    if (least == 0) {
      return;
    }
    for (double pitch : PITCHES) {
      double cost =
          cost(aim, 0, pitch) - (Math.abs(pitch - aim.pitch - lastLift) < 4 ? LOYALTY : 0);
      if (cost < least) {
        least = cost;
        wantedLift = pitch - aim.pitch;
      }
    }
    for (double turn : DETOURS) {
      double toll = DETOUR_COST * Math.abs(turn) - (turn * lastDetour > 0 ? LOYALTY : 0);
      if (toll >= least) {
        continue;
      }
      // Under a shelf, only a level view is open.
      double cost = toll + Math.min(cost(aim, turn, aim.pitch), cost(aim, turn, 0));
      if (cost < least) {
        least = cost;
        detour = turn;
      }
    }
  }

  private double cost(Aim aim, double turn, double pitch) {
    return loss(aim, turn, pitch) + PITCH_COST * Math.abs(pitch - aim.pitch);
  }

  private double loss(Aim aim, double turn, double pitch) {
    double open = sightlines.roomyShare(aim.eye(aim.yaw + turn, pitch, tried));
    if (onward.lengthSquared() > 0) {
      open = Math.min(open, soon.roomyShare(tried.add(onward)));
    }
    return Math.max(0, 1 - open / ENOUGH);
  }
}
