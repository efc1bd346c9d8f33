package toybench.games.bisonlaunch.view.world;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.kit.Timing;
import toybench.engine.space.Vec3;
import toybench.games.bisonlaunch.rules.Bison;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.view.parts.Clearing;
import toybench.ui.three.Easing;
import toybench.ui.three.Lens;

/**
 * Chooses what the camera sees. The scene's origin travels along the ground under the bison, so
 * that no distance from the ring ever reaches a float. The view's edges are in metres from that
 * origin, across and up the screen.
 */
final class Director {
  /**
   * What is being watched: the least metres from top to bottom, and his share of the way across.
   */
  enum Shot {
    TITLE(13, 0.3),
    AIM(14, 0.3),
    FLIGHT(19, 0.37),
    SHOP(13, 0.5);

    private final double height;
    private final double across;

    Shot(double height, double across) {
      this.height = height;
      this.across = across;
    }
  }

  /** How far the camera looks down, in radians. */
  static final double TILT = Math.toRadians(14);

  static final Vector3dc TO_VIEWER = new Vector3d(0, Math.sin(TILT), Math.cos(TILT));

  /** The share of the view that is below the middle of the road. */
  private static final double BELOW = 0.19;

  /** The share of the view, from the road up, that he should keep within. */
  private static final double HEADROOM = 0.7;

  /** The metres of a clearing that he needs, from hoof to horn. */
  private static final double STATURE = 3.1 * Bison.RADIUS;

  /** He stands taller than the ball that the rules take him for. */
  private static final double WAIST = 0.2 * Bison.RADIUS;

  /** The least metres from side to side in a clearing, where no road ahead has to show. */
  private static final double CLEARING_WIDTH = 12;

  private static final double LEAST_AHEAD = 13;
  private static final double SECONDS_AHEAD = 0.48;

  /** How long the camera takes to match a sudden stop or start, and then to win back its place. */
  private static final double BRAKING_LAG = 0.085;

  private static final double RETURN_LAG = 0.3;

  /** The most that he slips from his place meanwhile, as a share of the view's width. */
  private static final double MOST_SLIP = 0.08;

  private static final double EYE_DISTANCE = 150;

  /** How far across the picture a trail may reach. */
  private static final double TRAIL_EDGE = 0.95;

  /** The view's height in metres, beyond which he would be a speck. */
  private static final double WIDEST_FOR_TRAIL = 110;

  private Shot shot = Shot.TITLE;
  private boolean placed;
  private double aspect = 16.0 / 9;
  private double origin;
  private double goal;
  private double eased;
  private double across;
  private double below;
  private double pace;
  private double slip;
  private double jolt;
  private double sinceJolt;
  private double height = 1;
  private double left;
  private double bottom;
  private List<Vec3> trail = List.of();
  private @Nullable Clearing clearing;

  Shot shot() {
    return shot;
  }

  void setShot(Shot next) {
    shot = next;
  }

  void setAspect(double widthOverHeight) {
    aspect = widthOverHeight;
  }

  /** Has the next frame start afresh. */
  void cut() {
    placed = false;
    jolt = 0;
  }

  void keepTo(@Nullable Clearing open) {
    clearing = open;
  }

  void keepInView(List<Vec3> fromHero) {
    trail = fromHero;
  }

  /**
   * Knocks the view down and in, with a strength up to 1. A stronger knock that still rings wins.
   */
  void punch(double strength) {
    if (strength >= jolt * Math.exp(-sinceJolt / 0.1)) {
      jolt = strength;
      sinceJolt = 0;
    }
  }

  /** Runs for a frame in which he is drawn at a place. */
  void advance(Flight flight, double x, double y, double seconds) {
    Bison bison = flight.bison();
    double wanted = clearing == null ? heightForFlight(flight, y) : heightFor(clearing);
    double wantedBelow =
        clearing == null ? BELOW : clearing.middle() - (y + WAIST) * Math.cos(TILT) / wanted;
    double forward = bison.diving() ? 0 : bison.speed();
    if (!placed) {
      placed = true;
      goal = wanted;
      eased = wanted;
      across = shot.across;
      below = wantedBelow;
      pace = forward;
      slip = 0;
    }
    // It pulls out briskly and comes back slowly, so that a string of bounces does not pump it.
    double lag = wanted > goal ? 0.14 : shot == Shot.FLIGHT ? 1.8 : 0.3;
    goal = Easing.mix(goal, wanted, Easing.catchUp(seconds, lag));
    eased = Easing.mix(eased, goal, Easing.catchUp(seconds, 0.2));
    eased = Math.max(eased, (y + 2) / (0.97 - BELOW));
    across = Easing.mix(across, shot.across, Easing.catchUp(seconds, 0.35));
    below = Easing.mix(below, wantedBelow, Easing.catchUp(seconds, 0.15));
    eased = Math.max(eased, Math.min(WIDEST_FOR_TRAIL, heightForTrail(y)));
    double braked = (pace - forward) * Easing.catchUp(seconds, BRAKING_LAG);
    pace -= braked;
    slip = (slip + braked * BRAKING_LAG) * Math.exp(-seconds / RETURN_LAG);
    sinceJolt += seconds;
    origin = x;
    frame();
  }

  void aim(Lens lens) {
    double x = left + width() / 2;
    double up = bottom + height / 2;
    double y = up * Math.cos(TILT);
    double z = -up * Math.sin(TILT);
    lens.setViewHeight(height);
    lens.lookAt(x, y + EYE_DISTANCE * TO_VIEWER.y(), z + EYE_DISTANCE * TO_VIEWER.z(), x, y, z);
  }

  /** How far the scene's origin is from the ring. */
  double origin() {
    return origin;
  }

  double left() {
    return left;
  }

  double right() {
    return left + width();
  }

  double bottom() {
    return bottom;
  }

  double top() {
    return bottom + height;
  }

  double width() {
    return height * aspect;
  }

  double height() {
    return height;
  }

  /** The height by which to size scenery. A narrow window has more sky, not larger mountains. */
  double zoom() {
    return Math.min(height, width() / 1.4);
  }

  private double heightForFlight(Flight flight, double y) {
    Bison bison = flight.bison();
    double rise = Math.max(0, bison.rise());
    double peak = y + rise * rise / (2 * Math.max(1, flight.tuning().flight().gravity()));
    double ahead = LEAST_AHEAD + SECONDS_AHEAD * bison.speed();
    return Math.max(
        shot.height, Math.max(ahead / (1 - Shot.FLIGHT.across) / aspect, (peak + 3) / HEADROOM));
  }

  /** A sliver of a clearing shows part of him, sooner than all of him as a speck. */
  private double heightFor(Clearing open) {
    double whole = Math.clamp(STATURE / open.height(), shot.height, 2 * shot.height);
    return Math.max(whole, CLEARING_WIDTH / aspect);
  }

  private double heightForTrail(double y) {
    double needed = 0;
    for (Vec3 step : trail) {
      needed =
          Math.max(
              needed,
              Math.max(step.x() / (TRAIL_EDGE - across) / aspect, (y + step.y()) / HEADROOM));
    }
    return needed;
  }

  /** Whether a distance from the ring is in view, or within a margin of it. */
  boolean sees(double x, double margin) {
    return x - origin > left - margin && x - origin < right() + margin;
  }

  private void frame() {
    height = eased * (1 - 0.045 * jolt * Timing.pulse(sinceJolt, 0, 0.05, 0.35));
    double most = MOST_SLIP * width();
    double swing = jolt * height * Easing.ring(sinceJolt, 10, 0.09);
    left = most * Math.tanh(slip / most) - across * width() + 0.005 * swing;
    bottom = -below * height - 0.018 * swing;
  }
}
