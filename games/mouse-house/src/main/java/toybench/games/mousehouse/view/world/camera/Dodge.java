package toybench.games.mousehouse.view.world.camera;

import java.util.List;
import org.joml.Vector3d;

/**
 * Slides the camera round an edge that is about to hide the mouse. An edge comes into the line of
 * sight bit by bit, so the least turn that clears it is smooth, where drawing in would be a jump.
 */
final class Dodge {
  /** The most that the view may be turned from its aim, in degrees: by choice, and at a pinch. */
  private static final double WIDE = 50;

  private static final double WIDEST = 110;

  private static final double[] ANGLES = {2, 5, 9, 14, 21, 30, 42, 58, 80, 105, 135};
  private static final int HALVINGS = 5;

  /** The degrees between the views that it tries for a cut. */
  private static final double CUT_STEP = 10;

  /** A move of more degrees than this in a frame looks like a cut. */
  private static final double SNAP = 14;

  /** To be spared one, it comes this near to the mouse. */
  private static final double CLOSEST = 2.5;

  /** A direction to slide in. Up comes first and counts for most, as it leaves the stick true. */
  private record Way(double round, double up, double aside) {}

  private static final List<Way> WAYS =
      List.of(
          new Way(0, 1, 0),
          new Way(0, 0.7, 0.7),
          new Way(0, 0.7, -0.7),
          new Way(0, 0, 1),
          new Way(0, 0, -1),
          new Way(0.5, 0.7, 0),
          new Way(-0.5, 0.7, 0),
          new Way(0.7, 0, 0),
          new Way(-0.7, 0, 0),
          new Way(0, -0.7, 0));

  private final Sightlines sightlines;
  private final Vector3d tried = new Vector3d();
  private double turn;
  private double pitch;
  private double aside;
  private double widest;

  Dodge(Sightlines sightlines) {
    this.sightlines = sightlines;
  }

  /** A turn with more added, as far as the camera goes by choice. */
  static double within(double turn, double more) {
    double widest = Math.max(WIDE, Math.abs(turn));
    return Math.clamp(turn + more, -widest, widest);
  }

  /** How far the view is turned from its aim. */
  double turn() {
    return turn;
  }

  double pitch() {
    return pitch;
  }

  /** Its pitch with more added, but no steeper than a limit unless it already is. */
  double pitchWith(double more, double steepest) {
    return Math.clamp(pitch + more, Aim.LEAST_PITCH, Math.max(steepest, pitch));
  }

  /** How many degrees it has moved to the side, which counts only overhead. */
  double aside() {
    return aside;
  }

  /** Starts a frame at a pitch, with a share of the last frame's turn given back. */
  void relax(double share, double atPitch) {
    turn *= 1 - share;
    aside *= 1 - share;
    pitch = atPitch;
  }

  /** Moves by some degrees, whatever is in the way. */
  void move(double round, double up, double steepest) {
    turn = within(turn, round);
    pitch = pitchWith(up, steepest);
  }

  /** Slides, by at most some degrees, until a share of the aim's length is clear, if it can. */
  void slide(Aim aim, double share, double most, boolean mayTurn) {
    widest = WIDE;
    search(aim, share, most, mayTurn);
  }

  /** Goes as far as it takes for that, unless drawing in a little more would spare it a snap. */
  void escape(Aim aim, double share, boolean mayTurn) {
    widest = WIDEST;
    boolean clear =
        search(aim, share, SNAP, mayTurn)
            || search(aim, Math.min(share, CLOSEST / aim.length), SNAP, mayTurn)
            || search(aim, share, Double.POSITIVE_INFINITY, mayTurn);
    if (!clear && mayTurn) {
      cutToAnyOpening(aim, share);
    }
  }

  /**
   * A cut is better than the back of the mouse's head. It takes the opening nearest to its view.
   */
  private void cutToAnyOpening(Aim aim, double share) {
    double fromTurn = turn;
    double fromPitch = pitch;
    double nearest = Double.POSITIVE_INFINITY;
    for (double round = -WIDEST; round <= WIDEST; round += CUT_STEP) {
      for (double up = Aim.LEAST_PITCH; up <= Aim.FARTHEST_OVER; up += CUT_STEP) {
        double away = Math.hypot(round - fromTurn, up - fromPitch);
        if (away < nearest
            && sightlines.clearShare(aim.eye(aim.yaw + round, up, aside, tried)) >= share) {
          nearest = away;
          turn = round;
          pitch = up;
        }
      }
    }
  }

  private boolean search(Aim aim, double share, double most, boolean mayTurn) {
    if (clears(aim, WAYS.getFirst(), 0, share)) {
      return true;
    }
    double blocked = 0;
    for (int step = 0; step < ANGLES.length && blocked < most; step++) {
      double angle = Math.min(most, ANGLES[step]);
      for (int index = 0; index < WAYS.size(); index++) {
        Way way = WAYS.get(index);
        if ((mayTurn || way.round() == 0) && clears(aim, way, angle, share)) {
          take(aim, way, angle, share);
          return true;
        }
      }
      blocked = angle;
    }
    return false;
  }

  private void take(Aim aim, Way way, double enough, double share) {
    double least = enough;
    double tooLittle = 0;
    for (int halving = 0; halving < HALVINGS; halving++) {
      double half = (least + tooLittle) / 2;
      if (clears(aim, way, half, share)) {
        least = half;
      } else {
        tooLittle = half;
      }
    }
    turn += least * way.round();
    pitch = pitchAfter(way, least);
    aside = asideAfter(way, least);
  }

  private boolean clears(Aim aim, Way way, double angle, double share) {
    double round = turn + angle * way.round();
    double up = pitchAfter(way, angle);
    return Math.abs(round) <= Math.max(widest, Math.abs(turn))
        && up >= Aim.LEAST_PITCH
        && sightlines.clearShare(aim.eye(aim.yaw + round, up, asideAfter(way, angle), tried))
            >= share;
  }

  private double pitchAfter(Way way, double angle) {
    return Math.min(Aim.FARTHEST_OVER, pitch + angle * way.up());
  }

  private double asideAfter(Way way, double angle) {
    return Math.clamp(aside + angle * way.aside(), -Aim.FARTHEST_ASIDE, Aim.FARTHEST_ASIDE);
  }
}
