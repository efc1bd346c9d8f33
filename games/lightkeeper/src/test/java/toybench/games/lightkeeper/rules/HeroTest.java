package toybench.games.lightkeeper.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.lightkeeper.Playtest.DASH;
import static toybench.games.lightkeeper.Playtest.DROP;
import static toybench.games.lightkeeper.Playtest.JUMP;
import static toybench.games.lightkeeper.Playtest.LEAP;
import static toybench.games.lightkeeper.Playtest.LEFT;
import static toybench.games.lightkeeper.Playtest.RIGHT;
import static toybench.games.lightkeeper.Playtest.STILL;
import static toybench.games.lightkeeper.Playtest.at;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.rules.Happening.Kind;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.Tile;

class HeroTest {
  private static final String FLAT = "S" + ".".repeat(38) + "G\n" + "#".repeat(40);
  private static final String CLIFF =
      """
      .S.................G
      ###................#
      ...................#
      ...................#
      ...................#
      ####################
      """;
  private static final String SHAFT =
      "#...#..G\n#...####\n" + "#...#...\n".repeat(14) + "#.S.#...\n########";

  @ParameterizedTest
  @CsvSource({"2, 1", "6, 1", "7, 0"})
  void aJumpStillWorksForATenthOfASecondAfterTheEdge(int ticksLate, int jumps) {
    Playtest play = Playtest.of(CLIFF).until(RIGHT, it -> !it.hero().grounded());
    // It was last on the ground a tick ago.
    play.hold(RIGHT, ticksLate - 2).tap(LEAP);
    assertThat(play.count(Kind.JUMPED)).isEqualTo(jumps);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "6, 1", "7, 0"})
  void aJumpPressedJustBeforeLandingIsKept(int ticksEarly, int jumps) {
    int landing = Playtest.of(CLIFF).until(RIGHT, Kind.LANDED).journey().tick();
    Playtest play = Playtest.of(CLIFF).hold(RIGHT, landing - ticksEarly).hold(LEAP, 20);
    assertThat(play.count(Kind.JUMPED)).isEqualTo(jumps);
  }

  @Test
  void aJumpPressedEarlyInADashComesAtItsEnd() {
    Playtest play = Playtest.of(FLAT).tap(DASH).until(JUMP, it -> !it.hero().dashing());
    assertThat(play.count(Kind.JUMPED)).isOne();
  }

  @Test
  void aHeldButtonJumpsOnlyOnce() {
    assertThat(Playtest.of(FLAT).hold(JUMP, 200).count(Kind.JUMPED)).isOne();
  }

  @Test
  void aJumpIsHigherTheLongerItIsHeld() {
    assertThat(List.of(height(1), height(6), height(60))).isSorted().doesNotHaveDuplicates();
    assertThat(height(1)).isLessThan(Tile.SIZE + 1);
    assertThat(height(60)).isBetween(46, 48);
  }

  @Test
  void aRunningJumpCoversNearlySevenTiles() {
    Playtest play = Playtest.of(FLAT).hold(RIGHT, 30);
    int from = play.box().x();
    assertThat(play.until(LEAP, Kind.LANDED).box().x() - from).isBetween(92, 96);
  }

  @ParameterizedTest
  @CsvSource({"6, true", "0, false"})
  void aJumpThatClipsACornerSlipsRoundIt(double correction, boolean passes) {
    Content level = Playtest.level("..#....\n.......\n.S....G\n#######");
    Playtest play = Playtest.of(level.tuned(Map.of("player.cornerCorrection", correction)));
    play.hold(RIGHT, 4).hold(STILL, 10);
    assertThat(play.box().right() - 2 * Tile.SIZE).isBetween(1, 6);
    play.until(JUMP, it -> it.hero().speedY() >= 0);
    assertThat(play.box().y() < 0).isEqualTo(passes);
  }

  @Test
  void aJumpSquarelyUnderACeilingStopsThere() {
    Playtest play = Playtest.of(".#.....\n.......\n.S....G\n#######");
    int x = play.box().x();
    play.until(JUMP, it -> it.hero().speedY() >= 0);
    assertThat(play.box()).extracting(Box::x, Box::y).containsExactly(x, Tile.SIZE);
  }

  @ParameterizedTest
  @CsvSource({"6, true", "0, false"})
  void aDashThatClipsAStepSlipsOntoIt(double correction, boolean passes) {
    Content level = Playtest.level("..........G\n.S.########\n###########");
    Playtest play = Playtest.of(level.tuned(Map.of("player.cornerCorrection", correction)));
    play.until(JUMP, it -> it.box().bottom() <= Tile.SIZE + 5);
    assertThat(play.box().bottom()).isGreaterThan(Tile.SIZE);
    assertThat(play.hold(DASH, 12).box().x() > 3 * Tile.SIZE).isEqualTo(passes);
  }

  @Test
  void pressingIntoAWallSlowsAFall() {
    Playtest play = Playtest.of(SHAFT).until(LEAP, it -> it.hero().speedY() > 0).hold(RIGHT, 12);
    assertThat(play.hero().pose()).isEqualTo(Hero.Pose.SLIDE);
    assertThat(play.hero().speedY()).isEqualTo(70);
    assertThat(play.hold(STILL, 3).hero().speedY()).isGreaterThan(100);
  }

  @Test
  void aWallJumpLeavesTheWallThoughTheStickStillPointsAtIt() {
    Playtest play = Playtest.of(SHAFT).hold(LEAP, 25).tap(RIGHT);
    Box from = play.box();
    play.hold(LEAP, 9);
    assertThat(play.count(Kind.WALL_JUMPED)).isOne();
    assertThat(play.box().x()).isLessThan(from.x() - 20);
    assertThat(play.box().y()).isLessThan(from.y() - 20);
  }

  @ParameterizedTest
  @CsvSource({"200, true", "0, false"})
  void aShaftIsClimbedByWallJumpsUnlessTheyAreTurnedOff(double speed, boolean climbs) {
    Playtest play = Playtest.of(Playtest.level(SHAFT).tuned(Map.of("wall.jumpSpeed", speed)));
    for (int jump = 0; jump < 6; jump++) {
      InputFrame across = jump % 2 == 0 ? RIGHT : LEFT;
      play.hold(across.pressing(Action.JUMP), 16).tap(across);
    }
    assertThat(play.box().y() < 5 * Tile.SIZE).isEqualTo(climbs);
  }

  @Test
  void aShutDoorIsAWallToJumpOff() {
    String door = "'doors': [{'at': %s, 'height': 7, 'price': 1}]".formatted(at(3, 0));
    Playtest play = Playtest.of("........\n".repeat(6) + ".S.....G\n########", door);
    assertThat(play.hold(LEAP, 25).tap(RIGHT).tap(LEAP).count(Kind.WALL_JUMPED)).isOne();
  }

  @Test
  void aDashGoesFourAndAHalfTilesOnTheLevel() {
    Playtest play = Playtest.of(FLAT).hold(JUMP, 10);
    Box from = play.box();
    assertThat(play.hold(DASH, 12).box()).isEqualTo(from.moved(63, 0));
    assertThat(play.tap(STILL).hero().dashing()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"26, 1", "27, 2"})
  void aDashMustCoolDownAndAPressJustBeforeThatIsKept(int ticksApart, int dashes) {
    Playtest play = Playtest.of(FLAT).tap(DASH).hold(STILL, ticksApart - 1).tap(DASH);
    assertThat(play.hold(STILL, 32 - ticksApart).count(Kind.DASHED)).isOne();
    assertThat(play.tap(STILL).count(Kind.DASHED)).isEqualTo(dashes);
  }

  @Test
  void thereIsOneDashBetweenLandings() {
    Playtest play = Playtest.of(drop("..........")).tap(STILL).tap(DASH).hold(STILL, 40).tap(DASH);
    assertThat(play.count(Kind.DASHED)).isOne();
    assertThat(play.until(STILL, Kind.LANDED).tap(DASH).count(Kind.DASHED)).isEqualTo(2);
  }

  @Test
  void withNoChargesThereIsNoDash() {
    Playtest play = Playtest.of(Playtest.level(FLAT).tuned(Map.of("dash.charges", 0.0)));
    assertThat(play.tap(DASH).count(Kind.DASHED)).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"..+.......", "....+....."})
  void aGlimmerGivesTheDashBackAtOnceEvenToAHeroWhoDashesThroughIt(String row) {
    Playtest play = Playtest.of(drop(row)).hold(DASH, 12).tap(STILL).tap(DASH);
    assertThat(play.count(Kind.RECHARGED)).isOne();
    assertThat(play.count(Kind.DASHED)).isEqualTo(2);
  }

  @Test
  void oneGlimmerGivesOneDash() {
    Playtest play = Playtest.of(drop("....+.....")).hold(DASH, 12).tap(STILL);
    play.hold(DASH, 12).tap(STILL).tap(DASH);
    assertThat(play.count(Kind.DASHED)).isEqualTo(2);
  }

  @Test
  void amberStopsARunButNotADash() {
    Playtest play = Playtest.of("...XX......\n.S.XX.....G\n###########").hold(RIGHT, 30);
    assertThat(play.box().right()).isEqualTo(3 * Tile.SIZE);
    assertThat(play.hold(DASH, 12).box().right()).isEqualTo(3 * Tile.SIZE + 63);
    assertThat(play.count(Kind.SMASHED)).isEqualTo(4);
  }

  @Test
  void aLedgeIsJumpedThroughAndDroppedThrough() {
    Playtest play = Playtest.of("===....\n.S....G\n#######");
    assertThat(play.until(JUMP, Kind.LANDED).box().bottom()).isZero();
    assertThat(play.tap(STILL).until(DROP, Kind.LANDED).box().bottom()).isEqualTo(2 * Tile.SIZE);
  }

  @Test
  void theTopOfTheMapIsACeiling() {
    Playtest play = Playtest.of(Playtest.bareLevel(".......\n.S....G\n#######"));
    assertThat(play.until(JUMP, it -> it.hero().speedY() >= 0).hero().box().y()).isZero();
  }

  /** The hero starts in mid-air, to the left of a row, far above the floor. */
  private static String drop(String row) {
    return "S" + row + "..\n" + ".............\n".repeat(20) + "............G\n#############";
  }

  private static int height(int ticksHeld) {
    Playtest play = Playtest.of(FLAT);
    int from = play.box().y();
    do {
      play.tap(play.journey().tick() < ticksHeld ? JUMP : STILL);
    } while (play.hero().speedY() < 0);
    return from - play.box().y();
  }
}
