package toybench.games.lightkeeper.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.lightkeeper.Playtest.DASH;
import static toybench.games.lightkeeper.Playtest.JUMP;
import static toybench.games.lightkeeper.Playtest.LEFT;
import static toybench.games.lightkeeper.Playtest.RIGHT;
import static toybench.games.lightkeeper.Playtest.STILL;
import static toybench.games.lightkeeper.Playtest.at;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.rules.Happening.Kind;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.course.Critter;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;

class EnemyTest {
  private static final String FLAT = "....S..............G\n####################";
  private static final String ABOVE =
      "....S...............\n"
          + "....................\n".repeat(3)
          + "...................G\n####################";

  @Test
  void aTouchTakesAHeartThrowsTheHeroBackAndThenSparesItForAWhile() {
    Playtest play = Playtest.of(FLAT, standing("beetle", 7, 0)).until(RIGHT, Kind.HURT);
    assertThat(play.hearts()).isEqualTo(2);
    assertThat(play.hero().speedX()).isNegative();
    assertThat(play.hold(RIGHT, 70).box().x()).isGreaterThan(8 * Tile.SIZE);
    assertThat(play.hearts()).isEqualTo(2);
  }

  @Test
  void theLastHeartIsAFallAndAllComeBack() {
    String pacing =
        "'enemies': [{'kind': 'cog', 'at': %s, 'to': %s}]".formatted(at(9, 0), at(0, 0));
    Playtest play = Playtest.of(FLAT, pacing).until(STILL, Kind.FELL);
    assertThat(play.count(Kind.HURT)).isEqualTo(3);
    assertThat(play.hearts()).isZero();
    assertThat(play.until(STILL, Kind.RESPAWNED).hearts()).isEqualTo(3);
    assertThat(play.journey().vitality().invulnerable()).isTrue();
  }

  @Test
  void aHeartIsLeftWhereItIsUntilItIsNeeded() {
    Playtest play = Playtest.of("Sh.......h.....G\n################", standing("beetle", 6, 0));
    assertThat(play.until(RIGHT, Kind.WON).hearts()).isEqualTo(3);
    assertThat(play.tileAt(1, 0)).isEqualTo(Tile.HEART);
    assertThat(play.tileAt(9, 0)).isEqualTo(Tile.AIR);
  }

  @Test
  void aNewCheckpointHeals() {
    Playtest play = Playtest.of("S........C.....G\n################", standing("beetle", 6, 0));
    assertThat(play.until(RIGHT, Kind.HURT).until(RIGHT, Kind.CHECKPOINT).hearts()).isEqualTo(3);
  }

  @Test
  void aStompBeatsAnEnemyAndBouncesHigherWithJumpHeld() {
    assertThat(topOfBounce(JUMP)).isLessThan(topOfBounce(STILL) - 2 * Tile.SIZE);
  }

  @Test
  void aSpikyEnemyCannotBeStomped() {
    Playtest play = Playtest.of(ABOVE, standing("sentry", 4, 4)).until(STILL, Kind.HURT);
    assertThat(play.journey().isBeaten(0)).isFalse();
  }

  @Test
  void anEnemyThatRisesIntoTheFeetAtTheTopOfAJumpIsStomped() {
    // The hero starts at rest in mid-air, as at the top of a jump, just over a toad's hop.
    String toad = "'enemies': [{'kind': 'toad', 'at': %1$s, 'to': %1$s, 'phase': 0.13}]";
    Playtest play = Playtest.of(".S.....\n.......\n......G\n#######", toad.formatted(at(1, 2)));
    assertThat(play.tap(STILL).journey().isBeaten(0)).isTrue();
    assertThat(play.hearts()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"beetle", "sentry", "cog", "spider", "turret"})
  void aDashBeatsAnyEnemyForGood(String kind) {
    Playtest play = Playtest.of(FLAT, standing(kind, 7, 0)).hold(DASH, 20).hold(LEFT, 60);
    assertThat(play.count(Kind.ENEMY_BEATEN)).isOne();
    assertThat(play.hearts()).isEqualTo(3);
  }

  @Test
  void aTurretsShotsHurtFromAfar() {
    String turret = "'enemies': [{'kind': 'turret', 'at': %s, 'to': %s}]";
    Playtest play = Playtest.of(FLAT, turret.formatted(at(14, 0), at(0, 0))).hold(STILL, 80);
    assertThat(play.hearts()).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"beetle", "toad", "bat", "spider", "cog", "turret", "gull", "sentry"})
  void anEnemyAndItsShotsKeepWithinItsRange(String kind) {
    String patrol = "'enemies': [{'kind': '%s', 'at': %s, 'to': %s}]";
    Playtest play = Playtest.of(ABOVE, patrol.formatted(kind, at(15, 4), at(8, 1)));
    Critter critter = play.journey().course().critters().getFirst();
    for (int tick = 0; tick < 1000; tick++) {
      Box covered = critter.shots(tick).stream().reduce(critter.at(tick), Box::joined);
      assertThat(critter.range().joined(covered)).isEqualTo(critter.range());
    }
  }

  @Test
  void newGamePlusHasMoreEnemiesAndFasterOnes() {
    String patrols =
        "'enemies': [{'kind': 'beetle', 'at': %1$s, 'to': %2$s},"
            + " {'kind': 'cog', 'at': %1$s, 'to': %2$s, 'plusOnly': true}]";
    Content level = Playtest.level(FLAT, patrols.formatted(at(8, 0), at(18, 0)));
    List<Critter> normal = new Course(level, Playtest.ID, Mode.NORMAL).critters();
    List<Critter> plus = new Course(level, Playtest.ID, Mode.PLUS).critters();
    assertThat(normal).hasSize(1);
    assertThat(plus).hasSize(2);
    assertThat(plus.getFirst().at(60).x()).isGreaterThan(normal.getFirst().at(60).x());
  }

  private static int topOfBounce(InputFrame input) {
    Playtest play = Playtest.of(ABOVE, standing("beetle", 4, 4)).hold(STILL, 10);
    play.until(input, Kind.ENEMY_BEATEN).until(input, it -> it.hero().speedY() >= 0);
    assertThat(play.hearts()).isEqualTo(3);
    return play.box().y();
  }

  private static String standing(String kind, int x, int y) {
    return "'enemies': [{'kind': '%s', 'at': %2$s, 'to': %2$s}]".formatted(kind, at(x, y));
  }
}
