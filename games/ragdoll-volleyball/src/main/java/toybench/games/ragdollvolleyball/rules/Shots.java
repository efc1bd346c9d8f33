package toybench.games.ragdollvolleyball.rules;

import toybench.engine.sim.Ticks;

/**
 * Makes a shot of a bounce off a body. One that clears the net by itself stands, however flat and
 * fast. Any other is sent upward and turned part of the way toward the far court. An athlete whom
 * nobody is playing gets no such help, so that standing still does not win.
 */
final class Shots {
  private static final double CLEARANCE = 0.1;

  private final Ball ball;
  private final Net net;
  private final double halfWidth;

  Shots(Ball ball, Net net, double halfWidth) {
    this.ball = ball;
    this.net = net;
    this.halfWidth = halfWidth;
  }

  /** Pushes the ball away from her chest, so that where she stands steers it. */
  void pop(Athlete by, Tuning.HitRules rules) {
    if (!by.attended(rules)) {
      return;
    }
    double awayX = ball.x() - by.chestX();
    double awayY = ball.y() - by.chestY();
    double push = rules.pop() / Math.max(ball.radius(), Math.sqrt(awayX * awayX + awayY * awayY));
    Piece piece = ball.piece();
    piece.setSpeed(piece.speedX() + awayX * push, piece.speedY() + awayY * push);
  }

  void guide(Athlete by, boolean serving, Tuning tuning) {
    Side from = by.side();
    Tuning.HitRules rules = tuning.hit();
    Piece piece = ball.piece();
    piece.setSpeed(piece.speedX(), Math.min(piece.speedY(), rules.mostRise()));
    piece.limitSpeed(tuning.ball().topSpeed());
    if (clearsNet(from)) {
      return;
    }
    double rise = Math.max(piece.speedY(), rules.leastRise());
    double seconds = Math.max(Ticks.SECONDS, ball.secondsUntil(Athlete.STANDING, rise));
    double help = serving ? tuning.serve().assist() : rules.assist();
    double assist = by.attended(rules) ? help : 0;
    double lob = (-from.sign() * halfWidth / 2 - ball.x()) / seconds;
    piece.setSpeed(piece.speedX() + (lob - piece.speedX()) * assist, rise);
    piece.limitSpeed(tuning.ball().topSpeed());
  }

  private boolean clearsNet(Side from) {
    double forward = -from.sign() * ball.piece().speedX();
    if (forward <= 0) {
      return false;
    }
    double seconds = Math.max(0, from.sign() * ball.x()) / forward;
    return ball.yAfter(seconds, ball.piece().speedY()) > net.height() + ball.radius() + CLEARANCE;
  }
}
