package toybench.games.lightkeeper.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.lightkeeper.Playtest.LEFT;
import static toybench.games.lightkeeper.Playtest.RIGHT;
import static toybench.games.lightkeeper.Playtest.STILL;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.content.Content;
import toybench.engine.sim.Outcome;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.rules.Happening.Kind;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Content that changes in mid-run. */
class RetuneTest {
  private static final String BEFORE = "............\nS..oC......G\n############";

  @Test
  void aNewNumberActsAtOnce() {
    Content level = Playtest.level(BEFORE);
    Playtest play = Playtest.of(level).hold(RIGHT, 10);
    play.journey().retune(level.tuned(Map.of("player.runSpeed", 60.0)));
    assertThat(play.hold(RIGHT, 10).hero().speedX()).isEqualTo(60);
  }

  @ParameterizedTest
  @CsvSource({
    "......###..., S...C.###..G, 4",
    "...######..., S..######..G, 0",
    "....#.###..., S.....###..G, 0"
  })
  void aHeroWhoIsWalledInComesBackWhereThereIsRoom(String upper, String lower, int column) {
    Playtest play = pastTheCheckpoint();
    play.journey().retune(Playtest.level(upper + "\n" + lower + "\n############"));
    play.hold(STILL, 200);
    assertThat(play.count(Kind.FELL)).isOne();
    assertThat(Tile.at(play.box().x())).isEqualTo(column);
  }

  @Test
  void aHeroWhoIsLeftOutsideAShrunkenLevelComesBackAtItsStart() {
    Playtest play = pastTheCheckpoint();
    play.journey().retune(Playtest.level("S..G\n####"));
    assertThat(play.hold(STILL, 200).count(Kind.FELL)).isOne();
    assertThat(play.box().bottom()).isEqualTo(Tile.SIZE);
  }

  @Test
  void aCoinStaysTakenWhenTheLevelIsWidened() {
    Playtest play = pastTheCheckpoint();
    play.journey().retune(Playtest.level("..............\nS..oC........G\n##############"));
    assertThat(play.hold(LEFT, 60).count(Kind.COIN)).isOne();
  }

  @Test
  void aRunGoesOnWhenItsLevelIsRemoved() {
    Playtest play = pastTheCheckpoint();
    play.journey().retune(Playtest.BUILT_IN);
    assertThat(play.hold(RIGHT, 60).journey().outcome()).isEqualTo(Outcome.WON);
  }

  @Test
  void aBossOfAnotherStyleStartsAfresh() {
    Content lair = Playtest.lair("boar");
    Playtest play = Playtest.of(lair).until(RIGHT, Kind.BOSS_WOKE);
    String moth = "{'format': 'toybench/lightkeeper/boss', 'version': 1, 'style': 'moth'}";
    play.journey().retune(Playtest.with(lair, "bosses/boar.json", moth));
    assertThat(play.boss().box()).isEqualTo(Playtest.of(Playtest.lair("moth")).boss().box());
  }

  private static Playtest pastTheCheckpoint() {
    return Playtest.of(BEFORE).until(RIGHT, it -> it.box().x() > 7 * Tile.SIZE);
  }
}
