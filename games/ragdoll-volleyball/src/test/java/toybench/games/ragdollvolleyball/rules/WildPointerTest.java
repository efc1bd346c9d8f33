package toybench.games.ragdollvolleyball.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.LongStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;

class WildPointerTest {
  private static final int TICKS = 10_000;
  private static final double LONGEST_SILENCE = 10;

  /** Five tries of two matches make 100,000 ticks. The right side is thrown about by its stick. */
  @Property(tries = 5, seed = "7")
  void nothingBreaksHoweverThePointerIsThrownAbout(@ForAll long seed) {
    LongStream.of(seed, ~seed).parallel().forEach(WildPointerTest::playWildly);
  }

  @Example
  void aBallPinchedAgainstTheFootOfTheNetStaysOnItsSide() {
    playWildly(-30998);
  }

  private static void playWildly(long seed) {
    Dice dice = new Dice(seed);
    Match match =
        new Match(Gym.CONTENT.tuned(Map.of("match.points", 99.0)), Gym.setup(Rival.HUMAN, 1));
    InputFrame input = InputFrame.NONE;
    int silence = 0;
    for (int tick = 0; tick < TICKS; tick++) {
      if (dice.chance(tick % 2000 < 500 ? 0.7 : 0.08)) {
        input = wild(dice, match.ball());
      }
      match.step(input);
      silence = match.happenings().stream().anyMatch(WildPointerTest::isProgress) ? 0 : silence + 1;
      String flaw = Ticks.toSeconds(silence) > LONGEST_SILENCE ? "the ball is stuck" : flaw(match);
      if (!flaw.isEmpty()) {
        throw new AssertionError(flaw + " at tick " + tick + " of seed " + seed);
      }
    }
    assertThat(match.hits()).isGreaterThan(15);
  }

  private static InputFrame wild(Dice dice, Ball ball) {
    Vec2 pointer =
        switch (dice.below(5)) {
          case 0 -> new Vec2(dice.between(-1e6, 1e6), dice.between(-1e6, 1e6));
          case 1 -> new Vec2(dice.between(-12, 12), dice.between(-4, 10));
          default -> new Vec2(ball.x() + dice.between(-1, 1), ball.y() + dice.between(-2, 1));
        };
    Vec2 look = new Vec2(dice.between(-1, 1), dice.between(-1, 1));
    InputFrame frame = new InputFrame(Vec2.ZERO, look, pointer, 0);
    return dice.chance(0.9) ? frame.pressing(Action.GRAB) : frame;
  }

  private static boolean isProgress(Happening happening) {
    return happening instanceof Happening.Hit
        || happening instanceof Happening.Point
        || happening instanceof Happening.ServeReady;
  }

  /** Empty if all is well. */
  private static String flaw(Match match) {
    Ball ball = match.ball();
    if (!isFinite(ball.piece())
        || !match.net().segments().stream().allMatch(WildPointerTest::isFinite)) {
      return "the ball or the net is not a number";
    }
    if (ball.y() < ball.radius() / 2
        || Math.abs(ball.x()) > match.halfWidth() - ball.radius() / 2) {
      return "the ball is in the floor or a wall";
    }
    for (Piece segment : match.net().segments()) {
      if (wentThrough(ball, segment)) {
        return "the ball went through the net";
      }
    }
    String left = flaw(match, match.athlete(Side.LEFT));
    return left.isEmpty() ? flaw(match, match.athlete(Side.RIGHT)) : left;
  }

  private static String flaw(Match match, Athlete athlete) {
    if (athlete.widestJoint() > 0.04) {
      return "a joint is torn";
    }
    for (Limb limb : Limb.ALL) {
      Piece piece = athlete.limb(limb);
      if (!isFinite(piece)) {
        return limb + " is not a number";
      }
      double fromNet = athlete.side().sign() * piece.x();
      if (fromNet < 0) {
        return limb + " is across the net";
      }
      if (fromNet > match.halfWidth() + piece.width() || piece.y() < -piece.width()) {
        return limb + " is out of the hall";
      }
      if (wentThrough(match.ball(), piece)) {
        return "the ball went through " + limb;
      }
    }
    return "";
  }

  /**
   * Whether the ball's centre passed from one side of a piece's long axis to the other, within it.
   */
  private static boolean wentThrough(Ball ball, Piece piece) {
    if (!ball.inReach()
        || Math.abs(ball.x() - piece.x()) > 1
        || Math.abs(ball.y() - piece.y()) > 1) {
      return false;
    }
    Vec2 before = seenFrom(piece, ball.piece(), 0);
    Vec2 after = seenFrom(piece, ball.piece(), 1);
    if (before.x() * after.x() >= 0) {
      return false;
    }
    double along = before.y() + (after.y() - before.y()) * before.x() / (before.x() - after.x());
    return Math.abs(along) < piece.length() / 2;
  }

  private static Vec2 seenFrom(Piece piece, Piece ball, double blend) {
    double x = ball.x(blend) - piece.x(blend);
    double y = ball.y(blend) - piece.y(blend);
    double cos = Math.cos(piece.angle(blend));
    double sin = Math.sin(piece.angle(blend));
    return new Vec2(x * cos + y * sin, y * cos - x * sin);
  }

  private static boolean isFinite(Piece piece) {
    return Double.isFinite(piece.x() + piece.y() + piece.angle() + piece.speed() + piece.spin());
  }
}
