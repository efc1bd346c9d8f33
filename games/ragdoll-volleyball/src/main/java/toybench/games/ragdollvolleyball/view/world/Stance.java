package toybench.games.ragdollvolleyball.view.world;

import toybench.games.ragdollvolleyball.rules.Athlete;
import toybench.games.ragdollvolleyball.rules.Limb;
import toybench.games.ragdollvolleyball.rules.Piece;

/** Where an athlete's limbs are in this frame. */
final class Stance {
  private final double[] xs = new double[Limb.ALL.size()];
  private final double[] ys = new double[Limb.ALL.size()];
  private final double[] angles = new double[Limb.ALL.size()];

  double x(Limb limb) {
    return xs[limb.ordinal()];
  }

  double y(Limb limb) {
    return ys[limb.ordinal()];
  }

  double angle(Limb limb) {
    return angles[limb.ordinal()];
  }

  void set(Limb limb, double x, double y, double angle) {
    xs[limb.ordinal()] = x;
    ys[limb.ordinal()] = y;
    angles[limb.ordinal()] = angle;
  }

  void follow(Athlete athlete, double blend) {
    for (int i = 0; i < Limb.ALL.size(); i++) {
      Limb limb = Limb.ALL.get(i);
      Piece piece = athlete.limb(limb);
      set(limb, piece.x(blend), piece.y(blend), piece.angle(blend));
    }
  }
}
