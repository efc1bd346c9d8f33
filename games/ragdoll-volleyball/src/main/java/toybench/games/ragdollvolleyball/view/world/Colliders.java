package toybench.games.ragdollvolleyball.view.world;

import toybench.games.ragdollvolleyball.rules.Limb;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Piece;
import toybench.games.ragdollvolleyball.rules.Side;

/** Outlines of the bodies that the rules collide. */
final class Colliders {
  private static final int COLOUR = 0xFF1FD0;
  private static final double LINE = 0.025;
  private static final double SKY = 40;

  private Colliders() {}

  static void draw(Match match, Pen pen, double blend) {
    pen.ink(COLOUR, 1);
    double wall = match.halfWidth();
    pen.line(-wall, 0, wall, 0, LINE);
    for (Side side : Side.values()) {
      pen.line(side.sign() * wall, 0, side.sign() * wall, SKY, LINE);
      for (Limb limb : Limb.ALL) {
        outline(match.athlete(side).limb(limb), limb != Limb.TORSO, pen, blend);
      }
    }
    for (Piece segment : match.net().segments()) {
      outline(segment, true, pen, blend);
    }
    outline(match.ball().piece(), true, pen, blend);
  }

  /** A box, or a capsule, of which a circle is the shortest. */
  private static void outline(Piece piece, boolean rounded, Pen pen, double blend) {
    double x = piece.x(blend);
    double y = piece.y(blend);
    double radius = piece.width() / 2;
    double half = piece.length() / 2 - (rounded ? radius : 0);
    double cos = Math.cos(piece.angle(blend));
    double sin = Math.sin(piece.angle(blend));
    for (int way = -1; way <= 1; way += 2) {
      double sideX = x + way * radius * cos;
      double sideY = y + way * radius * sin;
      pen.line(
          sideX - half * sin, sideY + half * cos, sideX + half * sin, sideY - half * cos, LINE);
      double endX = x - way * half * sin;
      double endY = y + way * half * cos;
      if (rounded) {
        pen.ring(endX, endY, radius, LINE);
      } else {
        pen.line(
            endX - radius * cos,
            endY - radius * sin,
            endX + radius * cos,
            endY + radius * sin,
            LINE);
      }
    }
  }
}
