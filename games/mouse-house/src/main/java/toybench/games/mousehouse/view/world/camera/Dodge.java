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
  private static final int CUTS = 7;
  private static final double[] CUT_PITCHES = {22, 45, 0, 70, Aim.LEAST_PITCH};

  /** A direction to slide in. Up comes first and counts for most, as it leaves the stick true. */
  private record Way(double round, double up) {}

  private static final List<Way> WAYS =
      List.of(
          new Way(0, 1),
          new Way(0.5, 0.7),
          new Way(-0.5, 0.7),
          new Way(0.7, 0),
          new Way(-0.7, 0),
          new Way(0, -0.7));

  private final Sightlines sightlines;
  private final Vector3d tried = new Vector3d();
  private double turn;
  private double pitch;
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

  /** Starts a frame at a pitch, with a share of the last frame's turn given back. */
  void relax(double share, double atPitch) {
    turn *= 1 - share;
    pitch = atPitch;
  }

  /** Moves by some degrees, whatever is in the way. */
  void move(double round, double up) {
    turn = within(turn, round);
    pitch = Math.clamp(pitch + up, Aim.LEAST_PITCH, Aim.MOST_PITCH);
  }

  /** Slides, by at most some degrees, until a share of the aim's length is clear, if it can. */
  void slide(Aim aim, double share, double most, boolean mayTurn) {
    widest = WIDE;
    search(aim, share, most, mayTurn);
  }

  /** Goes as far as it takes for that. */
  void escape(Aim aim, double share, boolean mayTurn) {
    widest = WIDEST;
    if (!search(aim, share, Double.POSITIVE_INFINITY, mayTurn) && mayTurn) {
      cutToAnyOpening(aim, share);
    }
  }

  /** A cut is better than the back of the mouse's head. It takes the opening nearest to the aim. */
  private void cutToAnyOpening(Aim aim, double share) {
    for (int step = 0; step <= 2 * CUTS; step++) {
      int steps = (step + 1) / 2;
      double round = (step % 2 == 0 ? steps : -steps) * WIDEST / CUTS;
      for (double up : CUT_PITCHES) {
        if (sightlines.clearShare(aim.eye(aim.yaw + round, up, tried)) >= share) {
          turn = round;
          pitch = up;
          return;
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
    pitch += least * way.up();
  }

  private boolean clears(Aim aim, Way way, double angle, double share) {
    double round = turn + angle * way.round();
    double up = pitch + angle * way.up();
    return Math.abs(round) <= Math.max(widest, Math.abs(turn))
        && up >= Aim.LEAST_PITCH
        && up <= Aim.MOST_PITCH
        && sightlines.clearShare(aim.eye(aim.yaw + round, up, tried)) >= share;
  }
}
