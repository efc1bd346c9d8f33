package toybench.games.ragdollvolleyball.bot;

import toybench.engine.sim.Bot;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Vec2;
import toybench.games.ragdollvolleyball.rules.Action;
import toybench.games.ragdollvolleyball.rules.Athlete;
import toybench.games.ragdollvolleyball.rules.Ball;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Phase;
import toybench.games.ragdollvolleyball.rules.Side;

/**
 * A newcomer with a mouse: chases the ball, a little ahead of it, and jerks upward when it is near.
 */
public final class CasualBot implements Bot<Match> {
  private static final double LEAD_SECONDS = 0.5;
  private static final double BEHIND = 0.3;
  private static final double UNSTEADINESS = 1.1;

  /** A falling ball under this height looks near enough to jump at. */
  private static final double NEAR = 5;

  private final Dice dice;
  private int seenHits = -1;
  private double slip;

  public CasualBot(long seed) {
    // The CPU's dice start from the seed itself.
    dice = new Dice(~seed);
  }

  @Override
  public InputFrame next(Match match) {
    if (match.hits() != seenHits) {
      seenHits = match.hits();
      slip = dice.between(-UNSTEADINESS, UNSTEADINESS);
    }
    Ball ball = match.ball();
    double x = ball.x() + ball.piece().speedX() * LEAD_SECONDS;
    boolean serving = match.phase() == Phase.SERVE && match.server() == Side.LEFT;
    if (x > 0 || !(serving || match.phase() == Phase.RALLY)) {
      return pointAt(-match.halfWidth() / 2, Athlete.STANDING);
    }
    boolean near =
        serving ? match.phaseSeconds() > 1.2 : ball.piece().speedY() < 0 && ball.y() < NEAR;
    return pointAt(
        x - BEHIND + (serving ? 0 : slip), near ? Math.min(ball.y(), 3) : Athlete.STANDING);
  }

  private static InputFrame pointAt(double x, double y) {
    return new InputFrame(Vec2.ZERO, Vec2.ZERO, new Vec2(x, y), 0).pressing(Action.GRAB);
  }
}
