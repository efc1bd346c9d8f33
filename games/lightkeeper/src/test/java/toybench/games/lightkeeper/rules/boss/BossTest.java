package toybench.games.lightkeeper.rules.boss;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.lightkeeper.Playtest.JUMP;
import static toybench.games.lightkeeper.Playtest.LEFT;
import static toybench.games.lightkeeper.Playtest.RIGHT;
import static toybench.games.lightkeeper.Playtest.STILL;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.Fighter;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.Happening.Kind;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.BossSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;

class BossTest {
  /** The least warning that anything harmful gives. */
  private static final int FAIR_WARNING = Ticks.of(0.25);

  private static final Box ROOM = Box.ofTiles(new LevelSpec.Point(4, 1), 28, 14);

  /** A wave's warning is the slam that makes it, and a spark hurts only the boss. */
  private static final Set<Threat.Kind> UNANNOUNCED = Set.of(Threat.Kind.WAVE, Threat.Kind.SPARK);

  static Stream<Arguments> fights() {
    return Stream.of(BossSpec.Style.values())
        .flatMap(style -> Stream.of(Mode.values()).map(mode -> Arguments.of(style, mode)));
  }

  @ParameterizedTest
  @MethodSource("fights")
  void aPlayerWhoSeesItLateBeatsItUnhurtAndThenTheCageOpens(BossSpec.Style style, Mode mode) {
    Playtest play = woken(style, mode);
    assertThat(play.journey().cageOpen()).isFalse();
    new Fighter(play).win();
    assertThat(play.count(Kind.BOSS_DOWN)).isOne();
    assertThat(play.count(Kind.BOSS_ENRAGED)).isOne();
    assertThat(play.count(Kind.HURT)).isZero();
    assertThat(play.boss().threats()).isEmpty();
    assertThat(play.hold(RIGHT, 300).journey().outcome()).isEqualTo(Outcome.WON);
  }

  @ParameterizedTest
  @MethodSource("fights")
  void everyAttackFollowsAWindup(BossSpec.Style style, Mode mode) {
    List<Boss> fight = wholeFight(style, mode);
    List<Boss> before = new ArrayList<>();
    for (int tick = 1; tick < fight.size(); tick++) {
      if (fight.get(tick).pose() == Boss.Pose.ATTACK && fight.get(tick).poseTicks() == 0) {
        before.add(fight.get(tick - 1));
      }
    }
    assertThat(before).isNotEmpty().allMatch(boss -> boss.pose() == Boss.Pose.WINDUP);
    assertThat(before).allMatch(boss -> boss.poseTicks() >= 2 * FAIR_WARNING);
  }

  @ParameterizedTest
  @MethodSource("fights")
  void everyThreatIsShownWhereItStartsBeforeItHurts(BossSpec.Style style, Mode mode) {
    List<Boss> fight = wholeFight(style, mode);
    int announced = 0;
    for (int tick = 1; tick < fight.size() - FAIR_WARNING; tick++) {
      for (Threat threat : fight.get(tick).threats()) {
        boolean fresh =
            fight.get(tick - 1).threats().stream().noneMatch(old -> isSame(old, threat));
        if (fresh && threat.box().overlaps(ROOM) && !UNANNOUNCED.contains(threat.kind())) {
          assertThat(threat.warning()).as("%s", threat).isTrue();
          assertThat(fight.get(tick + FAIR_WARNING).threats()).contains(threat);
          announced++;
        }
      }
    }
    assertThat(announced).isPositive();
  }

  @ParameterizedTest
  @CsvSource({"BOAR, ACORN", "MOTH, SHARD", "FOREMAN, SAW", "STORM, BOLT"})
  void theSecondPhaseLetsMoreLoose(BossSpec.Style style, Threat.Kind kind) {
    List<Boss> fight = wholeFight(style, Mode.NORMAL);
    assertThat(mostAtOnce(fight, 2, kind)).isGreaterThan(mostAtOnce(fight, 1, kind));
  }

  @ParameterizedTest
  @EnumSource
  void inNewGamePlusItIsQuickerAndTakesMoreHits(BossSpec.Style style) {
    Playtest normal = woken(style, Mode.NORMAL).until(STILL, Kind.BOSS_ATTACK);
    Playtest plus = woken(style, Mode.PLUS).until(STILL, Kind.BOSS_ATTACK);
    assertThat(plus.journey().tick()).isLessThan(normal.journey().tick());
    assertThat(wholeFight(style, Mode.PLUS).getLast().hitsTaken())
        .isGreaterThan(wholeFight(style, Mode.NORMAL).getLast().hitsTaken());
  }

  @ParameterizedTest
  @MethodSource("fights")
  void standingStillAnywhereNeverHitsIt(BossSpec.Style style, Mode mode) {
    Course course = new Course(Playtest.lair(style.toString()), Playtest.ID, mode);
    // From the upper rows the hero drops onto the moth's ledges.
    for (int row : style == BossSpec.Style.MOTH ? List.of(8, 14) : List.of(14)) {
      for (int column = 4; column < 32; column++) {
        Journey journey = new Journey(course, new LevelSpec.Point(Math.clamp(column, 6, 29), row));
        for (int tick = 0; tick < Ticks.of(30); tick++) {
          int off = tick < 30 ? column - Tile.at(journey.hero().box().centreX()) : 0;
          journey.step(InputFrame.moving(off, 0));
        }
        assertThat(journey.count(Kind.BOSS_HIT)).as("hits from %d, %d", column, row).isZero();
        assertThat(journey.count(Kind.BOSS_ATTACK)).isPositive();
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFallResetsTheFight(BossSpec.Style style) {
    Playtest play = woken(style, Mode.NORMAL);
    String fresh = hash(play.boss());
    new Fighter(play).land(1);
    assertThat(play.boss().hitsTaken()).isOne();
    play.until(STILL, Kind.RESPAWNED);
    assertThat(play.journey().fighting()).isFalse();
    assertThat(hash(play.boss())).isEqualTo(fresh);
    assertThat(play.until(RIGHT, Kind.BOSS_WOKE).journey().fighting()).isTrue();
  }

  @Test
  void theLairsSidesHoldTheHeroInAndCanBeJumpedOff() {
    Playtest play = woken(BossSpec.Style.BOAR, Mode.NORMAL).hold(LEFT.pressing(Action.DASH), 30);
    assertThat(play.box().x()).isEqualTo(4 * Tile.SIZE);
    assertThat(play.hold(JUMP, 15).tap(STILL).tap(JUMP).count(Kind.WALL_JUMPED)).isOne();
  }

  @Test
  void theCageIsShutWhileTheBossLives() {
    Course course = new Course(Playtest.lair("boar"), Playtest.ID, Mode.NORMAL);
    Journey journey = new Journey(course, course.goal());
    journey.step(STILL);
    assertThat(journey.outcome()).isEqualTo(Outcome.RUNNING);
  }

  private static Playtest woken(BossSpec.Style style, Mode mode) {
    return new Playtest(Playtest.lair(style.toString()), Playtest.ID, mode)
        .until(RIGHT, Kind.BOSS_WOKE);
  }

  /** The boss after each tick of a fight that is won. */
  private static List<Boss> wholeFight(BossSpec.Style style, Mode mode) {
    Playtest play = woken(style, mode);
    List<Boss> ticks = new ArrayList<>();
    new Fighter(play.watchedBy(_ -> ticks.add(play.boss().copy()))).win();
    return ticks;
  }

  /** Nothing moves this far in a tick. */
  private static boolean isSame(Threat before, Threat now) {
    return before.kind() == now.kind()
        && Math.abs(before.box().x() - now.box().x()) + Math.abs(before.box().y() - now.box().y())
            < 10;
  }

  private static long mostAtOnce(List<Boss> fight, int hitsTaken, Threat.Kind kind) {
    return fight.stream()
        .filter(boss -> boss.hitsTaken() == hitsTaken)
        .mapToLong(boss -> boss.threats().stream().filter(it -> it.kind() == kind).count())
        .max()
        .orElseThrow();
  }

  private static String hash(Boss boss) {
    StateHash hash = new StateHash();
    boss.hash(hash);
    return hash.hex();
  }
}
