package toybench.games.ragdollvolleyball.view.world;

import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Timing;
import toybench.games.ragdollvolleyball.rules.Ball;
import toybench.games.ragdollvolleyball.rules.Piece;
import toybench.ui.three.Easing;
import toybench.ui.three.ModelView;
import toybench.ui.three.Spring;

/** The ball, which spins, squashes against what it meets, and leaves a streak when it is fast. */
final class BallView {
  private static final int TRAIL = 9;
  private static final double STREAKING_SPEED = 5;
  private static final double APPEAR_SECONDS = 0.25;

  private final Outlined ball;
  private final Spring squash = new Spring();
  private final double[] trailX = new double[TRAIL];
  private final double[] trailY = new double[TRAIL];
  private int trailLength;
  private double blowAngle;
  private double tumble;
  private double age = APPEAR_SECONDS;

  BallView(Layers layers) {
    Model rim = new ModelBuilder().add(Paint.INK, Shapes.sphere(1.08, 28)).build();
    ball =
        new Outlined(
            new ModelView(Parts.read("volleyball")).node(), new ModelView(rim).node(), layers);
  }

  /** It has been put somewhere else, and swells into view there. */
  void appear() {
    age = 0;
    forget();
  }

  void forget() {
    trailLength = 0;
  }

  void settle() {
    age = APPEAR_SECONDS;
    squash.settle();
  }

  void strike(Ball struck, double x, double y, double strength) {
    blowAngle = Math.atan2(struck.y() - y, struck.x() - x);
    squash.kick(3 + 5 * strength);
  }

  void onTick(Ball moved) {
    System.arraycopy(trailX, 0, trailX, 1, TRAIL - 1);
    System.arraycopy(trailY, 0, trailY, 1, TRAIL - 1);
    trailX[0] = moved.piece().x(0);
    trailY[0] = moved.piece().y(0);
    trailLength = Math.min(TRAIL, trailLength + 1);
  }

  /** Once the rules have stopped, {@code ended} seconds ago, it drops to the floor. */
  void draw(Ball shown, Pen behind, double blend, double ended, double seconds) {
    Piece piece = shown.piece();
    // It stays small while she would pass through it.
    age = shown.inReach() ? age + seconds : 0;
    squash.advance(0, seconds);
    // The rules spin it about one axis only, and hardly at all, which would look flat.
    tumble += (0.8 + 0.6 * piece.speed()) * Math.exp(-2 * ended) * seconds;
    double y = Easing.mix(piece.y(blend), shown.radius(), Math.min(1, 3 * ended * ended));
    float size = (float) (shown.radius() * Easing.mix(0.35, 1, Easing.out(age / APPEAR_SECONDS)));
    float flat = (float) Math.clamp(squash.give(), -0.2, 0.35);
    ball.matrix()
        .translation((float) piece.x(blend), (float) y, 0)
        .rotateZ((float) blowAngle)
        .scale(size * (1 - flat), size * (1 + flat / 2), size)
        .rotateZ((float) (piece.angle(blend) - blowAngle))
        .rotateX(0.5f)
        .rotateY((float) (0.6 + tumble));
    ball.apply();
    if (ended == 0) {
      streak(shown, behind, blend);
    }
  }

  private void streak(Ball shown, Pen pen, double blend) {
    double opacity = 0.6 * Timing.ease(shown.piece().speed(), STREAKING_SPEED, 2 * STREAKING_SPEED);
    double x = shown.piece().x(blend);
    double y = shown.piece().y(blend);
    double left = 1;
    for (int i = 0; i < trailLength && opacity > 0; i++) {
      double next = Math.max(0, 1 - (i + blend) / (TRAIL - 1));
      pen.ink(Paint.WHITE, opacity * (left + next) / 2)
          .taper(
              x, y, 1.7 * shown.radius() * left, trailX[i], trailY[i], 1.7 * shown.radius() * next);
      x = trailX[i];
      y = trailY[i];
      left = next;
    }
  }
}
