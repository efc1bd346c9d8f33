package toybench.games.ragdollvolleyball.view.world;

import java.util.Arrays;
import toybench.engine.model.kit.Timing;
import toybench.games.ragdollvolleyball.rules.Limb;

/**
 * How far the net's cloth bellies, row by row from the floor, in metres to the right. The rules
 * stop a body short of the net and hold its foot still, so this give is only seen.
 */
final class Sway {
  private static final double STIFFNESS = 130;
  private static final double DRAG = 4.5;
  private static final double LONGEST_STEP = 1.0 / 120;

  /** A limb presses from the first of these distances, and fully at the second. */
  private static final double BRUSHING = 0.3;

  private static final double PRESSING = 0.16;
  private static final double BELLY_BY_TORSO = 0.26;
  private static final double BELLY_BY_LIMB = 0.12;
  private static final double DEEPEST_LEAN = 0.42;
  private static final double HARDEST_KICK = 7;

  /** How far up and down the cloth a push is felt. */
  private static final double SPREAD = 0.75;

  private final double[] bellies;
  private final double[] speeds;
  private final double[] leans;
  private double pitch = 1;

  Sway(int rows) {
    bellies = new double[rows + 1];
    speeds = new double[rows + 1];
    leans = new double[rows + 1];
  }

  /** Hangs a net of this height, at rest. */
  void settle(double height) {
    pitch = height / (bellies.length - 1);
    Arrays.fill(bellies, 0);
    Arrays.fill(speeds, 0);
  }

  double belly(int row) {
    return bellies[row];
  }

  /** A blow at this height, from -1, the hardest to the left, to 1. */
  void kick(double y, double blow) {
    for (int row = 0; row < speeds.length; row++) {
      speeds[row] += HARDEST_KICK * blow * felt(row, y);
    }
  }

  void advance(Stance left, Stance right, double seconds) {
    Arrays.fill(leans, 0);
    lean(left, 1);
    lean(right, -1);
    int steps = (int) Math.ceil(seconds / LONGEST_STEP);
    for (int row = 0; row < bellies.length; row++) {
      double rest = Math.clamp(leans[row], -DEEPEST_LEAN, DEEPEST_LEAN);
      for (int i = 0; i < steps; i++) {
        speeds[row] += (STIFFNESS * (rest - bellies[row]) - DRAG * speeds[row]) * seconds / steps;
        bellies[row] += speeds[row] * seconds / steps;
      }
    }
  }

  private void lean(Stance stance, int way) {
    double top = pitch * (leans.length - 1);
    for (int i = 0; i < Limb.ALL.size(); i++) {
      Limb limb = Limb.ALL.get(i);
      double tip = Math.abs(Math.sin(stance.angle(limb))) * (limb.length() - limb.width());
      double gap = -way * stance.x(limb) - (tip + limb.width()) / 2;
      if (gap < BRUSHING && stance.y(limb) < top) {
        double push =
            (1 - Timing.ease(gap, PRESSING, BRUSHING))
                * (limb == Limb.TORSO ? BELLY_BY_TORSO : BELLY_BY_LIMB);
        for (int row = 0; row < leans.length; row++) {
          leans[row] += way * push * felt(row, stance.y(limb));
        }
      }
    }
  }

  /** The lowest row is tied down, and feels nothing. */
  private double felt(int row, double y) {
    double away = (row * pitch - y) / SPREAD;
    return Math.min(1, row / 2.0) * Math.exp(-away * away);
  }
}
