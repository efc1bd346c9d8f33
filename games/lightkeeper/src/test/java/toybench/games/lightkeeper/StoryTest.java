package toybench.games.lightkeeper;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.lightkeeper.Playtest.LEAP;
import static toybench.games.lightkeeper.Playtest.RIGHT;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.json.JsonSource;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.engine.run.Script;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Quest;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.Happening.Kind;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.BossSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Tuning;
import toybench.games.lightkeeper.rules.spec.Zone;

/** The levels that ship with the game, and the stored proofs that they can be played through. */
class StoryTest {
  private static final Lightkeeper GAME = new Lightkeeper();
  private static final int SCREEN_WIDTH = 426;
  private static final Map<Zone, List<String>> ENEMIES =
      Map.of(
          Zone.FOREST, List.of("beetle", "toad"),
          Zone.CAVE, List.of("bat", "spider"),
          Zone.FACTORY, List.of("cog", "turret"),
          Zone.SKY, List.of("gull", "sentry"));

  static List<String> story() {
    return Playtest.BUILT_IN.get(Tuning.KIND).story();
  }

  static Stream<Arguments> wins() {
    return story().stream()
        .flatMap(id -> Stream.of(Mode.values()).map(mode -> Arguments.of(id, mode)));
  }

  static Stream<Arguments> secrets() {
    return story().stream().flatMap(id -> Stream.of(1, 2, 3).map(star -> Arguments.of(id, star)));
  }

  @Test
  void itCrossesEveryZoneAndMeetsEveryBoss() {
    List<Course> courses = story().stream().map(id -> course(id, Mode.NORMAL)).toList();
    assertThat(courses).map(course -> course.level().zone()).containsExactly(Zone.values());
    assertThat(courses)
        .map(course -> Objects.requireNonNull(course.lair()).spec().style())
        .containsExactly(BossSpec.Style.values());
  }

  @ParameterizedTest
  @MethodSource("story")
  void aLevelIsTwelveScreensLongWithStarsDoorsAndBothItsEnemies(String id) {
    Course course = course(id, Mode.NORMAL);
    assertThat(course.map().columns() * Tile.SIZE).isGreaterThanOrEqualTo(12 * SCREEN_WIDTH);
    assertThat(course.map().placesOf(Tile.SECRET)).hasSize(3);
    assertThat(course.doors()).hasSizeGreaterThan(1);
    assertThat(course.movers()).isNotEmpty();
    assertThat(course.critters())
        .map(critter -> critter.spec().sprite())
        .containsAll(Objects.requireNonNull(ENEMIES.get(course.level().zone())));
    assertThat(course(id, Mode.PLUS).critters()).hasSizeGreaterThan(course.critters().size());
  }

  @ParameterizedTest
  @MethodSource("story")
  void loadingAndSavingALevelChangesNoByte(String id) throws IOException {
    String file = LevelSpec.KIND.file(id);
    assertThat(Objects.requireNonNull(Playtest.BUILT_IN.documents().get(file)).toBytes())
        .isEqualTo(resource(GAME.content().builtInFolder() + "/" + file));
  }

  @ParameterizedTest
  @MethodSource("story")
  void holdingRightAndJumpingDoesNotEvenReachTheBoss(String id) {
    Course course = course(id, Mode.NORMAL);
    for (int period : List.of(2, 7, 15, 24, 33, 45, 60, 90)) {
      for (int held : List.of(1, period / 2, period - 1)) {
        Journey journey = new Journey(course);
        for (int tick = 0; tick < Ticks.of(300); tick++) {
          journey.step(tick % period < held ? LEAP : RIGHT);
        }
        assertThat(journey.count(Kind.BOSS_WOKE)).as("%d ticks of %d", held, period).isZero();
        assertThat(journey.outcome()).isEqualTo(Outcome.RUNNING);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("wins")
  void itsStoredWinReplaysAndIsNoShortCut(String id, Mode mode) throws IOException {
    Run<Journey> run = prove(id, Quest.WIN, mode == Mode.PLUS ? "-plus" : "");
    assertThat(Mode.of(run.setup())).isEqualTo(mode);
    assertThat(run.simulation().seconds()).isGreaterThanOrEqualTo(45);
    assertThat(run.simulation().terrain().doorsOpened()).isEqualTo(course(id, mode).doors().size());
  }

  @ParameterizedTest
  @MethodSource("secrets")
  void itsStoredWayToEachStarReplays(String id, int star) throws IOException {
    assertThat(prove(id, "secret-" + star, "").simulation().count(Kind.SECRET)).isPositive();
  }

  /** Checks that a proof replays true, on the content as it ships, and fulfils its quest. */
  private static Run<Journey> prove(String id, String quest, String suffix) throws IOException {
    String file = "proofs/%s-%s%s.json".formatted(id, quest, suffix);
    Replay replay = Replay.TYPE.read(JsonSource.parse(file, resource(file)), null).value();
    Script<Journey> script = replay.script(GAME, Playtest.BUILT_IN);
    Run<Journey> run = script.play();
    assertThat(replay.level()).isEqualTo(id);
    assertThat(run.everOverrode(Playtest.BUILT_IN)).isFalse();
    assertThat(replay.mismatch(script, run)).as(file).isEmpty();
    assertThat(GAME.quests(Playtest.BUILT_IN, run.setup()))
        .filteredOn(each -> each.name().equals(quest))
        .singleElement()
        .matches(each -> each.fulfilled(run.simulation()), "is fulfilled");
    return run;
  }

  private static Course course(String id, Mode mode) {
    return new Course(Playtest.BUILT_IN, id, mode);
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream stream = StoryTest.class.getResourceAsStream("/" + name)) {
      return Objects.requireNonNull(stream, name + " is missing").readAllBytes();
    }
  }
}
