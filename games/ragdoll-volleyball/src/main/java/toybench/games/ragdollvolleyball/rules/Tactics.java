package toybench.games.ragdollvolleyball.rules;

import toybench.engine.sim.Dice;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** How the CPU plays a side: she runs to where the ball will come down, and leaps to meet it. */
public final class Tactics {
  /** The heights at which she means to meet the ball. */
  private static final double ATTACK_HEIGHT = 4.1;

  private static final double RETURN_HEIGHT = 2.6;
  private static final double DIVE_HEIGHT = 0.8;

  private static final double ATTACK_SECONDS = 0.56;
  private static final double SWING_SECONDS = 0.24;
  private static final double HOP_SECONDS = 0.16;
  private static final double DIVE_SECONDS = 0.45;

  /** How far behind the ball she stands, to send it forward. */
  private static final double BEHIND = 0.3;

  private static final double RUN_UP = 1.2;
  private static final double ARM = 1.1;

  /** The speed across the court of a ball that she misjudges by her whole error. */
  private static final double FAST = 6;

  private final Side side;
  private final Dice dice;
  private int seenHits = -1;
  private int sinceHit;
  private double misjudgement;
  private boolean attacking;
  private double x;
  private double y = Athlete.STANDING;

  public Tactics(Side side, long seed) {
    this.side = side;
    dice = new Dice(seed);
  }

  /** Where she wants the spring's target. */
  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  /** Decides for one tick. */
  public void think(Match match, Tuning.Skill skill) {
    Ball ball = match.ball();
    if (match.hits() != seenHits) {
      seenHits = match.hits();
      sinceHit = 0;
      double pace = Math.min(1.5, 0.4 + 0.6 * Math.abs(ball.piece().speedX()) / FAST);
      misjudgement = dice.between(-1, 1) * pace;
      attacking = dice.chance(skill.aim());
    }
    sinceHit++;
    y = Athlete.STANDING;
    if (match.phase() == Phase.SERVE && match.server() == side) {
      serve(match, skill);
    } else if (match.phase() != Phase.RALLY) {
      goHome(match);
    } else if (sinceHit > Ticks.of(skill.reaction())) {
      meet(match, skill);
    }
  }

  void hash(StateHash hash) {
    dice.hash(hash);
    hash.add(seenHits).add(sinceHit).add(misjudgement).add(attacking).add(x).add(y);
  }

  private void goHome(Match match) {
    x = side.sign() * match.halfWidth() * 0.55;
  }

  private void serve(Match match, Tuning.Skill skill) {
    goHome(match);
    if (match.phaseSeconds() > match.tuning().serve().ready() + skill.reaction() + 0.4) {
      x = match.ball().x() + (attacking ? -side.sign() * BEHIND : side.sign() * BEHIND / 2);
      y = Athlete.HIGHEST_TARGET;
    }
  }

  private void meet(Match match, Tuning.Skill skill) {
    Ball ball = match.ball();
    double error = misjudgement * skill.error() * (1 + skill.tiring() * match.crossings());
    double seconds = ball.secondsUntil(RETURN_HEIGHT);
    double landing = ball.xAfter(seconds);
    if (Side.of(landing) != side && Side.of(ball.xAfter(ball.secondsUntil(DIVE_HEIGHT))) != side) {
      goHome(match);
      return;
    }
    if (attacking && attack(match, error)) {
      return;
    }
    x = landing + error + side.sign() * BEHIND;
    double distance = Math.abs(x - match.athlete(side).chestX());
    if (distance < ARM && seconds > 0) {
      y = seconds < HOP_SECONDS ? RETURN_HEIGHT : Athlete.STANDING;
    } else if (ball.secondsUntil(DIVE_HEIGHT) < DIVE_SECONDS) {
      // She sees her mistake at the last moment, and throws herself at the ball.
      x = ball.xAfter(ball.secondsUntil(DIVE_HEIGHT)) + error / 2;
      y =
          Math.abs(x - match.athlete(side).chestX()) > ARM
              ? Athlete.LOWEST_TARGET
              : Athlete.STANDING;
    }
  }

  /** Runs up and leaps through a high ball, if there is one to leap at. */
  private boolean attack(Match match, double error) {
    Ball ball = match.ball();
    double seconds = ball.secondsUntil(ATTACK_HEIGHT);
    double spot = ball.xAfter(seconds);
    if (seconds <= 0
        || Side.of(spot) != side
        || ball.yAfter(seconds, ball.piece().speedY()) < ATTACK_HEIGHT - 0.1) {
      return false;
    }
    if (seconds > ATTACK_SECONDS) {
      x = spot + error + side.sign() * RUN_UP;
      return true;
    }
    if (Math.abs(spot + error - match.athlete(side).chestX()) > RUN_UP + ARM) {
      return false;
    }
    x = spot + error + side.sign() * (seconds > SWING_SECONDS ? RUN_UP : -RUN_UP);
    y = Athlete.HIGHEST_TARGET;
    return true;
  }
}
