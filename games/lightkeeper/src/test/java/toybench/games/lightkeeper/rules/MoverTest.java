package toybench.games.lightkeeper.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.lightkeeper.Playtest.DROP;
import static toybench.games.lightkeeper.Playtest.JUMP;
import static toybench.games.lightkeeper.Playtest.RIGHT;
import static toybench.games.lightkeeper.Playtest.STILL;
import static toybench.games.lightkeeper.Playtest.at;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.rules.Happening.Kind;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Mover;
import toybench.games.lightkeeper.rules.spec.Tile;

class MoverTest {
  /** The hero starts in mid-air, on whatever has its top in row 6. */
  private static final String OPEN =
      "............\n".repeat(5)
          + "...S........\n"
          + "............\n".repeat(6)
          + "...........G\n############";

  private static final String CORRIDOR = "............\n".repeat(5) + "...S..#....G\n############";

  @ParameterizedTest
  @CsvSource({
    "ledge, 8, 6",
    "ledge, 2, 2",
    "ledge, 2, 11",
    "ledge, 7, 10",
    "block, 8, 6",
    "block, 2, 2",
    "block, 2, 11",
    "block, 7, 2"
  })
  void aRiderKeepsItsPlaceThereAndBack(String kind, int toX, int toY) {
    Playtest play = Playtest.of(OPEN, platforms(platform(kind, 3, 1, at(2, 6), at(toX, toY), 12)));
    Mover mover = play.journey().course().movers().getFirst();
    Box start = play.box();
    for (int tick = 1; tick <= 300; tick++) {
      Box now = mover.at(tick);
      assertThat(play.tap(STILL).box())
          .isEqualTo(start.moved(now.x() - mover.at(0).x(), now.y() - mover.at(0).y()));
      assertThat(play.hero().grounded()).isTrue();
    }
    assertThat(play.count(Kind.LANDED)).isZero();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 8, 12})
  void aFastLiftCatchesAHeroWhoJumpsOnIt(int ticksHeld) {
    String lift = platform("ledge", 3, 1, at(2, 6), at(2, 0), 9);
    Playtest play = Playtest.of(OPEN, platforms(lift)).hold(STILL, 30);
    play.hold(JUMP, ticksHeld).hold(STILL, 55 - ticksHeld);
    assertThat(play.box().bottom()).isZero();
  }

  @Test
  void aRiderCarriedIntoAWallIsScrapedOffUnharmed() {
    String rows =
        ".....#......\n".repeat(5)
            + "...S.#......\n"
            + "............\n".repeat(3)
            + "...........G\n############";
    Playtest play = Playtest.of(rows, platforms(platform("ledge", 3, 1, at(2, 6), at(8, 6), 4)));
    play.until(STILL, Kind.LANDED);
    assertThat(play.box().right()).isEqualTo(5 * Tile.SIZE);
    assertThat(play.count(Kind.FELL)).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"############", "============"})
  void aLedgeThatSinksThroughAFloorLeavesItsRiderThereAndFetchesItAgain(String floor) {
    String rows =
        "............\n".repeat(2)
            + "...S........\n...........G\n"
            + floor
            + "\n............".repeat(4);
    Playtest play = Playtest.of(rows, platforms(platform("ledge", 3, 1, at(2, 3), at(2, 7), 4)));
    assertThat(play.hold(STILL, 100).box().bottom()).isEqualTo(4 * Tile.SIZE);
    assertThat(play.hold(STILL, 90).box().bottom()).isEqualTo(3 * Tile.SIZE);
  }

  @Test
  void aRiderChangesToALedgeThatComesUpPastItsOwn() {
    String down = platform("ledge", 3, 1, at(2, 6), at(2, 10), 4);
    String up = platform("ledge", 3, 1, at(2, 9), at(2, 5), 4);
    Playtest play = Playtest.of(OPEN, platforms(down, up)).hold(STILL, 100);
    assertThat(play.box().bottom()).isEqualTo(5 * Tile.SIZE);
  }

  @Test
  void aSinkingLedgeCanBeDroppedThrough() {
    Playtest play = Playtest.of(OPEN, platforms(platform("ledge", 3, 1, at(2, 6), at(2, 10), 5)));
    play.hold(STILL, 35).until(DROP, Kind.LANDED);
    assertThat(play.box().bottom()).isEqualTo(13 * Tile.SIZE);
  }

  @ParameterizedTest
  @CsvSource({"ledge, 0", "block, 1"})
  void onlyASolidLiftSqueezesItsRiderAgainstACeiling(String kind, int falls) {
    String rows = "############\n" + OPEN;
    Playtest play = Playtest.of(rows, platforms(platform(kind, 3, 1, at(2, 7), at(2, 1), 6)));
    assertThat(play.hold(STILL, 100).count(Kind.FELL)).isEqualTo(falls);
  }

  @Test
  void aBlockPushesTheHeroAlong() {
    Playtest play =
        Playtest.of(CORRIDOR, platforms(platform("block", 2, 2, at(0, 4), at(3, 4), 4)));
    assertThat(play.hold(STILL, 90).box().x()).isEqualTo(5 * Tile.SIZE);
    assertThat(play.count(Kind.FELL)).isZero();
  }

  @Test
  void aBlockSqueezesTheHeroAgainstAWall() {
    Playtest play =
        Playtest.of(CORRIDOR, platforms(platform("block", 2, 2, at(0, 4), at(4, 4), 4)));
    assertThat(play.until(STILL, Kind.FELL).box().right()).isEqualTo(6 * Tile.SIZE);
  }

  @Test
  void aPressWarnsThenCrushes() {
    Playtest play =
        Playtest.of(CORRIDOR, platforms(platform("press", 3, 2, at(2, 0), at(2, 4), 20)));
    Mover press = play.journey().course().movers().getFirst();
    int fell = play.until(STILL, Kind.FELL).journey().tick();
    assertThat(IntStream.range(0, fell).filter(press::warning).count()).isGreaterThan(20);
  }

  @Test
  void aPressThatOnlyClipsTheHeroShovesItClear() {
    Playtest play =
        Playtest.of(CORRIDOR, platforms(platform("press", 2, 2, at(4, 0), at(4, 4), 20)));
    play.hold(RIGHT, 4).hold(STILL, 10);
    assertThat(play.box().right()).isGreaterThan(4 * Tile.SIZE);
    assertThat(play.hold(STILL, 60).box().right()).isEqualTo(4 * Tile.SIZE);
    assertThat(play.count(Kind.FELL)).isZero();
  }

  @Test
  void aPressReturnsAtAQuarterOfItsSpeed() {
    Playtest play =
        Playtest.of(CORRIDOR, platforms(platform("press", 1, 1, at(9, 0), at(9, 4), 20)));
    Mover press = play.journey().course().movers().getFirst();
    int[] steps = IntStream.range(0, 120).map(t -> press.at(t + 1).y() - press.at(t).y()).toArray();
    assertThat(IntStream.of(steps).filter(step -> step > 0).count()).isEqualTo(12);
    assertThat(IntStream.of(steps).filter(step -> step < 0).count()).isEqualTo(48);
    assertThat(IntStream.range(0, 120).filter(press::strikes).count()).isOne();
  }

  private static String platforms(String... each) {
    return "'platforms': [" + String.join(", ", each) + "]";
  }

  /** It waits half a second at each end. */
  private static String platform(
      String kind, int width, int height, String from, String to, int speed) {
    return "{'kind': '%s', 'width': %d, 'height': %d, 'path': [%s, %s], 'speed': %d, 'pause': 0.5}"
        .formatted(kind, width, height, from, to, speed);
  }
}
