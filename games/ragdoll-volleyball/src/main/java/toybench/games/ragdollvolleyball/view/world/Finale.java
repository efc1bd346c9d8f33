package toybench.games.ragdollvolleyball.view.world;

import org.joml.Vector3d;
import toybench.engine.model.kit.Timing;
import toybench.games.ragdollvolleyball.rules.Athlete;
import toybench.games.ragdollvolleyball.rules.Limb;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Piece;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.three.Easing;

/**
 * The rules stop at the last point, which may be in mid-air. From there the winner is posed to jump
 * for joy, and the loser to sit down.
 */
final class Finale {
  private static final double CHANGE_SECONDS = 0.55;
  private static final double HOP_SECONDS = 0.55;
  private static final double HOP_METRES = 0.5;

  /** She keeps this far from the wall, for her legs. */
  private static final double ROOM = 1.4;

  /** She moves out to this share of her half, so that the result's card does not hide her. */
  private static final double CLEAR_OF_CARD = 0.76;

  private static final double MOVE_SECONDS = 1.1;

  private Finale() {}

  /** Poses her as she is so many seconds after the end. */
  static void pose(Match match, Side side, double time, Stance stance) {
    Athlete athlete = match.athlete(side);
    boolean won = match.server() == side;
    double share = Timing.ease(time, 0, CHANGE_SECONDS);
    double hop = won ? Math.abs(Timing.wave(time, 2 * HOP_SECONDS)) : 0;
    double sway = Timing.wave(time, won ? 2 * HOP_SECONDS : 3);
    double lowest = Double.POSITIVE_INFINITY;
    for (Limb limb : Limb.ALL) {
      Piece piece = athlete.limb(limb);
      double wanted = way(limb) * (won ? cheering(limb, hop) : slumped(limb)) + 0.07 * sway;
      double angle =
          piece.angle() + share * Math.IEEEremainder(wanted - piece.angle(), 2 * Math.PI);
      hang(athlete, limb, angle, stance);
      double reach = (piece.length() - piece.width()) / 2 * Math.abs(Math.cos(angle));
      lowest = Math.min(lowest, stance.y(limb) - reach - piece.width() / 2);
    }
    double rise = Easing.mix(Math.max(0, lowest), HOP_METRES * hop, share) - lowest;
    double fromNet = Math.abs(stance.x(Limb.TORSO));
    double place =
        Math.min(Math.max(fromNet, CLEAR_OF_CARD * match.halfWidth()), match.halfWidth() - ROOM);
    double slide = Timing.ease(time, 0, MOVE_SECONDS) * side.sign() * (place - fromNet);
    for (Limb limb : Limb.ALL) {
      stance.set(limb, stance.x(limb) + slide, stance.y(limb) + rise, stance.angle(limb));
    }
  }

  /** Angles from upright, outward. */
  private static double cheering(Limb limb, double hop) {
    return switch (limb) {
      case TORSO, HEAD -> 0;
      case LEFT_UPPER_ARM, RIGHT_UPPER_ARM -> 1.8 + 0.65 * hop;
      case LEFT_LOWER_ARM, RIGHT_LOWER_ARM -> 2.95 - 0.4 * hop;
      case LEFT_UPPER_LEG, RIGHT_UPPER_LEG -> 0.7 - 0.25 * hop;
      case LEFT_LOWER_LEG, RIGHT_LOWER_LEG -> -0.3 + 0.75 * hop;
    };
  }

  private static double slumped(Limb limb) {
    return switch (limb) {
      case TORSO -> 0;
      case HEAD -> 0.25;
      case LEFT_UPPER_ARM, RIGHT_UPPER_ARM -> 0.55;
      case LEFT_LOWER_ARM, RIGHT_LOWER_ARM -> 1.1;
      case LEFT_UPPER_LEG, RIGHT_UPPER_LEG -> 1.8;
      case LEFT_LOWER_LEG, RIGHT_LOWER_LEG -> 1.4;
    };
  }

  private static int way(Limb limb) {
    return switch (limb) {
      case LEFT_UPPER_ARM, LEFT_LOWER_ARM, LEFT_UPPER_LEG, LEFT_LOWER_LEG -> -1;
      default -> 1;
    };
  }

  private static Limb parent(Limb limb) {
    return switch (limb) {
      case LEFT_LOWER_ARM -> Limb.LEFT_UPPER_ARM;
      case RIGHT_LOWER_ARM -> Limb.RIGHT_UPPER_ARM;
      case LEFT_LOWER_LEG -> Limb.LEFT_UPPER_LEG;
      case RIGHT_LOWER_LEG -> Limb.RIGHT_UPPER_LEG;
      default -> Limb.TORSO;
    };
  }

  /**
   * Turns a limb about its joint, which stays at the spot on its parent where the rules left it.
   */
  private static void hang(Athlete athlete, Limb limb, double angle, Stance stance) {
    Piece piece = athlete.limb(limb);
    if (limb == Limb.TORSO) {
      stance.set(limb, piece.x(), piece.y(), angle);
      return;
    }
    Limb above = parent(limb);
    Piece holder = athlete.limb(above);
    double toJoint = limb == Limb.HEAD ? -piece.length() / 2 : (piece.length() - piece.width()) / 2;
    Vector3d centre =
        new Vector3d(0, toJoint, 0)
            .rotateZ(piece.angle())
            .add(piece.x() - holder.x(), piece.y() - holder.y(), 0)
            .rotateZ(stance.angle(above) - holder.angle())
            .add(
                stance.x(above) + toJoint * Math.sin(angle),
                stance.y(above) - toJoint * Math.cos(angle),
                0);
    stance.set(limb, centre.x, centre.y, angle);
  }
}
