package toybench.games.ragdollvolleyball.view.world;

import org.joml.Vector2d;
import toybench.engine.model.kit.Timing;
import toybench.games.ragdollvolleyball.rules.Athlete;
import toybench.games.ragdollvolleyball.rules.Limb;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Piece;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.three.Easing;

/** The spring, as a coil from her chest to a handle whose ring shows the lift that is left. */
final class Tether {
  private static final int BENDS = 16;
  private static final double HANDLE = 0.17;

  private final Side side;
  private final Vector2d handle = new Vector2d();
  private double opacity;

  Tether(Side side) {
    this.side = side;
  }

  void settle() {
    opacity = 0;
  }

  void draw(Match match, boolean human, Pen behind, Pen over, double blend, double seconds) {
    Athlete athlete = match.athlete(side);
    boolean pulling = human && athlete.held();
    if (pulling) {
      double share = opacity == 0 ? 1 : Easing.catchUp(seconds, 0.02);
      handle.x = Easing.mix(handle.x, athlete.targetX(), share);
      handle.y = Easing.mix(handle.y, athlete.targetY(), share);
    }
    opacity = pulling ? 1 : Easing.toward(opacity, 0, human ? seconds / 0.12 : 1);
    if (opacity == 0) {
      return;
    }
    Piece torso = athlete.limb(Limb.TORSO);
    double x = athlete.chestX() + torso.x(blend) - torso.x();
    double y = athlete.chestY() + torso.y(blend) - torso.y();
    coil(behind.ink(Paint.INK, 0.75 * opacity), x, y, 0.06);
    coil(behind.ink(Paint.WHITE, opacity), x, y, 0.03);
    // Over her own body the handle would hide her face.
    double seen = opacity * Timing.ease(handle.distance(x, y), 0.35, 0.7);
    over.ink(Paint.INK, 0.85 * seen).ring(handle.x, handle.y, HANDLE, 0.11);
    over.ink(Paint.YELLOW, seen).gauge(handle.x, handle.y, HANDLE, 0.065, athlete.lift());
    over.ink(Teams.rgb(side), seen).ring(handle.x, handle.y, 0.058, 0.116);
  }

  /** The coil narrows as it is stretched. */
  private void coil(Pen pen, double fromX, double fromY, double width) {
    double length = handle.distance(fromX, fromY);
    if (length < HANDLE) {
      return;
    }
    double alongX = (handle.x - fromX) / length;
    double alongY = (handle.y - fromY) / length;
    double girth = 0.11 / (1 + 0.35 * length);
    double x = fromX;
    double y = fromY;
    for (int bend = 1; bend <= BENDS; bend++) {
      double along = (length - HANDLE) * bend / BENDS;
      double aside = bend >= BENDS - 1 ? 0 : girth * (1 - bend % 2 * 2);
      double nextX = fromX + alongX * along - alongY * aside;
      double nextY = fromY + alongY * along + alongX * aside;
      pen.line(x, y, nextX, nextY, width);
      x = nextX;
      y = nextY;
    }
  }
}
