package toybench.games.ragdollvolleyball.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Stat;

class RefereeTest {
  /** A touch that does nothing to the ball, so that it can lie in the crook of an arm. */
  private static final Map<String, Double> DEAD_BALL =
      Map.of(
          "ball.bounce",
          0.0,
          "hit.pop",
          0.0,
          "hit.leastRise",
          0.0,
          "hit.assist",
          0.0,
          "serve.assist",
          0.0,
          "body.tone",
          4.0);

  private final Gym gym = new Gym();
  private final Match match = gym.match;

  @Test
  void aBallOnYourFloorIsAPointForTheOtherSideWhoThenServes() {
    gym.landOn(Side.LEFT);
    assertThat(gym.all(Happening.Point.class))
        .containsExactly(new Happening.Point(Side.RIGHT, Happening.Reason.FLOOR, 0));
    gym.rest(match.tuning().match().pause());
    assertThat(match.points(Side.RIGHT)).isEqualTo(1);
    assertThat(match.points(Side.LEFT)).isZero();
    assertThat(match.phase()).isEqualTo(Phase.SERVE);
    assertThat(match.server()).isEqualTo(Side.RIGHT);
    assertThat(match.ball().x()).isPositive();
    assertThat(match.stats()).contains(new Stat("failedServeShare", 1));
  }

  @Test
  void theServeHangsAndThenDropsByItself() {
    gym.rest(match.tuning().serve().drop() - 0.1);
    assertThat(match.ball().y()).isCloseTo(match.tuning().serve().height(), within(0.01));
    gym.rest(0.2);
    assertThat(gym.all(Happening.Served.class))
        .containsExactly(new Happening.Served(Side.LEFT, true));
  }

  @Test
  void aPlainLeapServesOverTheNet() {
    gym.rest(1);
    gym.play(0.5, Gym.UP);
    gym.rest(2);
    assertThat(gym.all(Happening.Served.class))
        .containsExactly(new Happening.Served(Side.LEFT, false));
    assertThat(match.crossings()).isEqualTo(1);
  }

  @Test
  void theFourthTouchInARowLosesThePoint() {
    for (int touch = 1; touch <= 3; touch++) {
      gym.dropOnHead(Side.LEFT);
      assertThat(match.touches(Side.LEFT)).isEqualTo(touch);
    }
    assertThat(match.phase()).isEqualTo(Phase.RALLY);
    gym.dropOnHead(Side.LEFT);
    assertThat(gym.all(Happening.Point.class))
        .containsExactly(new Happening.Point(Side.RIGHT, Happening.Reason.TOO_MANY_TOUCHES, 0));
  }

  @Test
  void aTouchByTheOtherSideStartsTheCountAgain() {
    gym.dropOnHead(Side.LEFT);
    gym.dropOnHead(Side.LEFT);
    gym.dropOnHead(Side.RIGHT);
    gym.dropOnHead(Side.LEFT);
    assertThat(match.touches(Side.LEFT)).isEqualTo(1);
    assertThat(match.touches(Side.RIGHT)).isZero();
  }

  @Test
  void oneContactWithSeveralLimbsIsOneTouch() {
    Gym dead = cradle(10);
    dead.rest(0.6);
    long limbs =
        Stream.iterate(
                dead.match.ball().piece().body().getContactList(),
                edge -> edge != null,
                edge -> edge.next)
            .filter(edge -> edge.contact.isTouching())
            .count();
    assertThat(limbs).isGreaterThan(1);
    assertThat(dead.match.touches(Side.LEFT)).isEqualTo(1);
  }

  @Test
  void carryingTheBallUsesUpTheTouches() {
    Gym dead = cradle(10);
    dead.rest(3);
    assertThat(dead.all(Happening.Point.class))
        .containsExactly(new Happening.Point(Side.RIGHT, Happening.Reason.TOO_MANY_TOUCHES, 0));
  }

  @Test
  void aBallAtRestOnABodyIsServedAgain() {
    Gym dead = cradle(match.tuning().ball().restTime());
    dead.rest(3);
    assertThat(dead.all(Happening.ServeAgain.class)).hasSize(1);
    assertThat(dead.all(Happening.Point.class)).isEmpty();
  }

  @Test
  void aBallAtRestOnTheNetIsServedAgain() {
    gym.throwBall(0, match.net().height() + match.ball().radius() + 0.01, 0, 0);
    gym.rest(2);
    assertThat(gym.all(Happening.ServeAgain.class))
        .containsExactly(new Happening.ServeAgain(Side.LEFT));
    assertThat(match.phase()).isEqualTo(Phase.SERVE);
    assertThat(gym.all(Happening.Point.class)).isEmpty();
  }

  @Test
  void theFirstToSevenWinsEvenByOnePoint() {
    for (int i = 0; i < 6; i++) {
      gym.landOn(Side.LEFT);
      gym.landOn(Side.RIGHT);
    }
    assertThat(match.outcome()).isEqualTo(Outcome.RUNNING);
    assertThat(match.matchPoint(Side.LEFT)).isTrue();
    gym.landOn(Side.RIGHT);
    gym.rest(3);
    assertThat(match.outcome()).isEqualTo(Outcome.WON);
    assertThat(match.points(Side.LEFT)).isEqualTo(7);
    assertThat(gym.all(Happening.MatchOver.class))
        .containsExactly(new Happening.MatchOver(Side.LEFT));
  }

  @Test
  void theLengthOfAMatchIsATunable() {
    Gym brief = new Gym(Map.of("match.points", 1.0));
    brief.landOn(Side.LEFT);
    assertThat(brief.match.outcome()).isEqualTo(Outcome.LOST);
  }

  private static Gym cradle(double restTime) {
    Gym dead = new Gym(DEAD_BALL);
    dead.rest(1);
    dead.match.retune(Gym.CONTENT.tuned(DEAD_BALL).tuned(Map.of("ball.restTime", restTime)));
    dead.throwBall(dead.left().chestX() + 0.53, 2, 0, 0);
    return dead;
  }
}
