package toybench.games.ragdollvolleyball.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;

class FeelTest {
  private static final Map<String, Double> LONG_SERVE = Map.of("serve.drop", 20.0);

  private final Gym gym = new Gym(LONG_SERVE);
  private final Athlete left = gym.left();

  @Test
  void sheStandsByHerselfWithHerArmsUp() {
    gym.rest(3);
    assertThat(left.chestY()).isCloseTo(Athlete.STANDING, within(0.08));
    assertThat(left.limb(Limb.TORSO).angle()).isCloseTo(0, within(0.1));
    assertThat(left.limb(Limb.LEFT_LOWER_ARM).y()).isGreaterThan(left.chestY());
  }

  @Test
  void sheFollowsThePointerWithLag() {
    double start = left.chestX();
    gym.play(0.1, Gym.grab(start + 2, Athlete.STANDING));
    assertThat(left.chestX() - start).isBetween(0.05, 0.5);
    gym.play(1.5, Gym.grab(start + 2, Athlete.STANDING));
    assertThat(left.chestX() - start).isCloseTo(2, within(0.2));
  }

  @Test
  void sheKeepsHerMomentumWhenLetGoInTheAir() {
    gym.play(0.25, Gym.grab(0, 4));
    double letGo = left.chestX();
    gym.rest(0.3);
    assertThat(left.chestX() - letGo).isGreaterThan(0.8);
  }

  @Test
  void nobodyHovers() {
    int longest = 0;
    int aloft = 0;
    for (int i = 0; i < Ticks.of(6); i++) {
      gym.step(Gym.grab(-1, i < Ticks.of(3) ? 2 : 100));
      aloft = left.airborne() ? aloft + 1 : 0;
      longest = Math.max(longest, aloft);
    }
    assertThat(Ticks.toSeconds(longest)).isBetween(0.8, 1.6);
    assertThat(gym.all(Happening.Leap.class)).hasSizeGreaterThan(2);
  }

  @Test
  void aDiveLaysHerOutAndSheGetsUpAgain() {
    gym.play(1, Gym.grab(-6, Athlete.STANDING));
    gym.play(0.6, InputFrame.moving(1, 1));
    assertThat(left.limb(Limb.TORSO).angle()).isCloseTo(-Math.PI / 2, within(0.4));
    assertThat(left.chestY()).isLessThan(0.5);
    assertThat(gym.all(Happening.Thump.class)).isNotEmpty();
    gym.rest(1);
    assertThat(left.chestY()).isCloseTo(Athlete.STANDING, within(0.15));
  }

  @Test
  void theLookStickDrivesTheSecondPlayer() {
    Athlete right = gym.match.athlete(Side.RIGHT);
    double start = right.chestX();
    gym.play(0.4, new InputFrame(Vec2.ZERO, new Vec2(-0.7, -0.7), Vec2.ZERO, 0));
    assertThat(right.chestX()).isLessThan(start - 1);
    assertThat(right.airborne()).isTrue();
    assertThat(left.held()).isFalse();
  }

  @Test
  void theNetGivesAndRecovers() {
    Piece top = gym.match.net().segments().getLast();
    gym.throwBall(-1, 2.5, 12, 0);
    gym.rest(0.15);
    assertThat(top.x()).isGreaterThan(0.1);
    gym.rest(3);
    assertThat(top.x()).isCloseTo(0, within(0.02));
    assertThat(gym.all(Happening.Bounce.class).getFirst().surface()).isEqualTo(Surface.NET);
  }

  @Test
  void aBodyThatRunsIntoTheNetThumpsOnceAndNeverAboveIt() {
    gym.play(2, InputFrame.moving(1, 0));
    assertThat(netThumps()).hasSize(1);
    for (double runUp = 0; runUp < 0.6; runUp += 0.1) {
      gym.play(2, Gym.grab(-3, Athlete.STANDING));
      gym.play(runUp, Gym.grab(-3, Athlete.HIGHEST_TARGET));
      gym.play(1, Gym.grab(0, Athlete.HIGHEST_TARGET));
    }
    assertThat(netThumps()).allMatch(thump -> thump.y() < gym.match.net().height());
  }

  @Test
  void theFastestBallPassesNeitherNetNorWallNorLimb() {
    Gym fast = new Gym(Map.of("ball.topSpeed", 25.0, "ball.radius", 0.2));
    Ball ball = fast.match.ball();
    fast.throwBall(-0.7, 1.5, 25, 0);
    fast.rest(0.1);
    assertThat(ball.x()).isNegative();
    fast.throwBall(-5.8, 5, -25, 0);
    fast.rest(0.1);
    assertThat(ball.piece().speedX()).isPositive();
    Piece arm = fast.left().limb(Limb.LEFT_UPPER_ARM);
    fast.throwBall(arm.x() - 0.1, 2.8, 0, -25);
    fast.rest(0.15);
    assertThat(fast.all(Happening.Hit.class)).hasSize(1);
    assertThat(ball.y()).isGreaterThan(arm.y());
  }

  @Test
  void gravityActsInMidRally() {
    assertThat(ballHeightAfter(Map.of("court.gravity", 28.0), 0.3))
        .isLessThan(ballHeightAfter(Map.of(), 0.3) - 0.3);
  }

  @Test
  void bounceActsInMidRally() {
    assertThat(ballHeightAfter(Map.of("ball.bounce", 0.2), 1))
        .isLessThan(ballHeightAfter(Map.of(), 1) - 0.5);
  }

  @Test
  void theSpringActsInMidRally() {
    assertThat(runAfter(Map.of("spring.stiffness", 15.0))).isLessThan(runAfter(Map.of()) / 2);
  }

  private List<Happening.Thump> netThumps() {
    return gym.all(Happening.Thump.class).stream()
        .filter(thump -> thump.surface() == Surface.NET)
        .toList();
  }

  private static double ballHeightAfter(Map<String, Double> change, double seconds) {
    Gym rally = retunedInMidRally(change);
    rally.rest(seconds);
    return rally.match.ball().y();
  }

  private static double runAfter(Map<String, Double> change) {
    Gym rally = retunedInMidRally(change);
    double start = rally.left().chestX();
    rally.play(0.3, InputFrame.moving(-1, 0));
    return start - rally.left().chestX();
  }

  private static Gym retunedInMidRally(Map<String, Double> change) {
    Gym rally = new Gym();
    rally.throwBall(1.2, 3, 0, 0);
    rally.rest(0.1);
    rally.match.retune(Gym.CONTENT.tuned(change));
    return rally;
  }
}
