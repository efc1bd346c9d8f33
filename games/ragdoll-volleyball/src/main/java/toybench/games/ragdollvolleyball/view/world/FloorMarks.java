package toybench.games.ragdollvolleyball.view.world;

import toybench.engine.model.kit.Timing;
import toybench.games.ragdollvolleyball.rules.Limb;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Piece;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.three.Easing;
import toybench.ui.three.Lens;
import toybench.ui.three.Wash;

/** What lies on the floor: the blob shadows, and the mark where the ball came down. */
final class FloorMarks {
  private static final double MARK_SECONDS = 1.6;

  private final Wash wash;
  private double markX;
  private int markColour;
  private double markAge = MARK_SECONDS;

  FloorMarks(Lens lens, Layers layers) {
    wash = new Wash(256, lens);
    layers.marks.getChildren().add(wash.node());
  }

  void mark(double x, Side winner) {
    markX = x;
    markColour = Teams.rgb(winner);
    markAge = 0;
  }

  void clear() {
    markAge = MARK_SECONDS;
  }

  void draw(Match match, Stance one, Stance other, double blend, double seconds) {
    markAge += seconds;
    if (markAge < MARK_SECONDS) {
      double left = 1 - Timing.ease(markAge, 0.7 * MARK_SECONDS, MARK_SECONDS);
      double wave = Easing.out(markAge / 0.5);
      wash.at(markX, 0, 0).paint(markColour).ring(0, 0.85 * left, 0.42, 0.85 * left);
      wash.ring(0.58, left, 0.74, left);
      wash.paint(Paint.WHITE).ring(0.42, left, 0.58, left);
      wash.ring(0.4 + wave, 0, 0.7 + 1.1 * wave, 1 - wave);
    }
    shadow(one);
    shadow(other);
    Piece ball = match.ball().piece();
    // It stays plain at any height, since players read the ball's place from it.
    double near = 1 - Timing.ease(ball.y(blend), 0, 6);
    blob(ball.x(blend), match.ball().radius() * (0.9 + 0.35 * near), 0.3 + 0.2 * near);
    wash.finish();
  }

  private void shadow(Stance stance) {
    double left = Double.POSITIVE_INFINITY;
    double right = Double.NEGATIVE_INFINITY;
    double lowest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < Limb.ALL.size(); i++) {
      Limb limb = Limb.ALL.get(i);
      left = Math.min(left, stance.x(limb));
      right = Math.max(right, stance.x(limb));
      lowest = Math.min(lowest, stance.y(limb));
    }
    double near = 1 - Timing.ease(lowest, 0.3, 3);
    blob(
        (left + right) / 2, (0.25 + 0.33 * (right - left)) * (0.7 + 0.3 * near), 0.2 + 0.18 * near);
  }

  private void blob(double x, double radius, double opacity) {
    wash.at(x, 0, 0).paint(0x4A2340).ring(0, 0.8 * opacity, radius, 0.6 * opacity);
    wash.ring(0, 0.6 * opacity, 1.15 * radius, 0);
  }
}
