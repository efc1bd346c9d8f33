package toybench.games.lightkeeper.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.lightkeeper.Playtest.DASH;
import static toybench.games.lightkeeper.Playtest.LEAP;
import static toybench.games.lightkeeper.Playtest.LEFT;
import static toybench.games.lightkeeper.Playtest.RIGHT;
import static toybench.games.lightkeeper.Playtest.STILL;
import static toybench.games.lightkeeper.Playtest.at;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.rules.Happening.Kind;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Cycle;
import toybench.games.lightkeeper.rules.spec.Tile;

class SurroundingsTest {
  private static final String FLAT = "........S..........G\n####################";

  @ParameterizedTest
  @CsvSource({"], 75", "[, -75"})
  void aBeltCarriesWhatStandsOnIt(String belt, int pixelsInASecond) {
    Playtest play = Playtest.of("........S..........G\n" + belt.repeat(20));
    Box from = play.box();
    assertThat(play.hold(STILL, 60).box()).isEqualTo(from.moved(pixelsInASecond, 0));
  }

  @Test
  void aWindPushesOnlyWhileItBlows() {
    Playtest play = Playtest.of(FLAT, wind(1, -3, 0, 1));
    Box from = play.box();
    assertThat(play.hold(STILL, 59).box()).isEqualTo(from);
    assertThat(play.hold(STILL, 100).box()).isEqualTo(from.moved(-3 * Tile.SIZE, 0));
  }

  @Test
  void anUpdraughtLiftsTheHeroToItsTop() {
    Playtest play = Playtest.of("....................\n".repeat(9) + FLAT, wind(10, 0, 12, 0));
    assertThat(play.hold(STILL, 180).box().bottom()).isBetween(-Tile.SIZE, Tile.SIZE);
  }

  @Test
  void aCrumblingLedgeHoldsForAMomentAndComesBack() {
    Playtest play = Playtest.of(".S.....\n.%.....\n.......\n......G\n#######");
    assertThat(play.hold(STILL, 25).hero().grounded()).isTrue();
    assertThat(play.hold(STILL, 5).hero().grounded()).isFalse();
    assertThat(play.hold(STILL, 120).tileAt(1, 1)).isEqualTo(Tile.AIR);
    assertThat(play.hold(STILL, 15).tileAt(1, 1)).isEqualTo(Tile.CRUMBLING);
    assertThat(play.count(Kind.CRUMBLING)).isOne();
  }

  @Test
  void aSpringThrowsTheHeroSevenTilesUpWithItsDashBack() {
    Playtest play = Playtest.of(".S.!......G\n###########").until(DASH, Kind.SPRUNG);
    int from = play.box().y();
    play.until(STILL, it -> it.hero().speedY() >= 0);
    assertThat(Tile.at(from - play.box().y())).isEqualTo(7);
    assertThat(play.tap(DASH).count(Kind.DASHED)).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"^", "v", "<", ">"})
  void spikesSendTheHeroBackToTheStart(String spikes) {
    Playtest play = Playtest.of(".S..%s....G\n##########".formatted(spikes));
    Box start = play.box();
    int fell = play.until(RIGHT, Kind.FELL).journey().tick();
    assertThat(play.until(RIGHT, Kind.RESPAWNED).box()).isEqualTo(start);
    assertThat(play.journey().tick() - fell).isLessThan(Ticks.of(0.6));
    assertThat(play.hero().pose()).isEqualTo(Hero.Pose.IDLE);
  }

  @Test
  void spikesCanBeJumped() {
    Playtest play = Playtest.of(".S..^^.....G\n############").hold(RIGHT, 8);
    play.until(LEAP, Kind.WON);
    assertThat(play.count(Kind.FELL)).isZero();
  }

  @Test
  void aPitIsAFall() {
    Playtest play = Playtest.of(".S.......G\n###.....##").until(RIGHT, Kind.FELL);
    assertThat(play.box().centreY()).isGreaterThan(2 * Tile.SIZE);
  }

  @Test
  void aTrapWarnsAndThenStrikes() {
    String trap = "'traps': [{'at': %s, 'width': 1, 'height': 1, 'off': 1, 'on': 1}]";
    Playtest play = Playtest.of(FLAT, trap.formatted(at(8, 0)));
    Cycle cycle = play.journey().course().traps().getFirst().cycle();
    assertThat(play.until(STILL, Kind.FELL).journey().tick()).isEqualTo(60);
    assertThat(IntStream.range(0, 120).filter(cycle::warning).count()).isEqualTo(30);
    assertThat(cycle.warning(59)).isTrue();
  }

  @Test
  void aFallKeepsCoinsAndGoesBackToTheLastCheckpoint() {
    Playtest play = Playtest.of("S.C.o.C.o.^...G\n###############").until(RIGHT, Kind.RESPAWNED);
    assertThat(Tile.at(play.box().x())).isEqualTo(6);
    assertThat(play.until(RIGHT, Kind.RESPAWNED).journey().vitality().coins()).isEqualTo(2);
    assertThat(play.count(Kind.CHECKPOINT)).isEqualTo(2);
  }

  @Test
  void aCheckpointCountsWhenJumpedOverButNotThroughAFloor() {
    Playtest over = Playtest.of("S..C.......G\n############").until(LEAP, Kind.WON);
    assertThat(over.count(Kind.CHECKPOINT)).isOne();
    Playtest above =
        Playtest.of("S.....G\n#######\n.......\n...C...\n#######").until(RIGHT, Kind.WON);
    assertThat(above.count(Kind.CHECKPOINT)).isZero();
  }

  @Test
  void aDoorTakesItsPriceOnce() {
    Playtest play = Playtest.of("............\nSooo.......G\n############", door(2));
    assertThat(play.until(RIGHT, Kind.WON).journey().vitality().coins()).isOne();
    assertThat(play.count(Kind.DOOR_OPENED)).isOne();
  }

  @Test
  void aDoorThatCannotBePaidStopsEvenADashAndSaysSoOnce() {
    Playtest play = Playtest.of("............\nSooo.......G\n############", door(4));
    play.hold(RIGHT, 60).hold(DASH, 20);
    assertThat(play.box().right()).isEqualTo(6 * Tile.SIZE);
    assertThat(play.journey().vitality().coins()).isEqualTo(3);
    assertThat(play.count(Kind.DOOR_LOCKED)).isOne();
  }

  @Test
  void withNoBossTheCageWinsAndThenNothingChanges() {
    Playtest play = Playtest.of("So?*....G\n#########").until(RIGHT, Kind.WON);
    String hash = Playtest.hash(play.journey());
    assertThat(play.journey().outcome()).isEqualTo(Outcome.WON);
    assertThat(play.journey().score()).isEqualTo(10 + 500 + 1000 + 600);
    assertThat(Playtest.hash(play.hold(LEFT, 10).journey())).isEqualTo(hash);
  }

  private static String door(int price) {
    return "'doors': [{'at': %s, 'height': 2, 'price': %d}]".formatted(at(6, 0), price);
  }

  private static String wind(int height, int push, int lift, int off) {
    return ("'winds': [{'at': %s, 'width': 20, 'height': %d, 'push': %d, 'lift': %d,"
            + " 'off': %d, 'on': 1}]")
        .formatted(at(0, 0), height, push, lift, off);
  }
}
