package toybench.games.lightkeeper.progress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static toybench.games.lightkeeper.Playtest.DASH;
import static toybench.games.lightkeeper.Playtest.LEFT;
import static toybench.games.lightkeeper.Playtest.RIGHT;
import static toybench.games.lightkeeper.Playtest.STILL;
import static toybench.games.lightkeeper.Playtest.at;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.Fighter;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.Happening.Kind;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Zone;

class ChronicleTest {
  private static final String WALK = "S.....G\n#######";
  private static final List<String> STORY = List.of("forest", "cave", "factory", "sky");

  private final List<Achievement> earned = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final Path folder;
  private final Chronicle chronicle;

  ChronicleTest(@TempDir Path folder) {
    this.folder = folder;
    chronicle = new Chronicle(folder, warnings::add, earned::add);
  }

  @ParameterizedTest
  @EnumSource
  void aWinGivesItsZonesAchievementOnce(Zone zone) {
    Content level = Playtest.changed(Playtest.level(WALK), "'zone': '%s'".formatted(zone));
    inStory(level, Mode.NORMAL).until(RIGHT, Kind.WON);
    inStory(level, Mode.NORMAL).until(RIGHT, Kind.WON);
    assertThat(earned).containsOnlyOnce(Achievement.valueOf(zone.name()));
    assertThat(earned).doesNotContain(Achievement.BRIGHTER);
  }

  @Test
  void theEndingInNewGamePlusIsBrighter() {
    inStory(Playtest.level(WALK), Mode.PLUS).until(RIGHT, Kind.WON);
    assertThat(earned).contains(Achievement.BRIGHTER);
  }

  @Test
  void aQuickCleanWinWithEveryCoinGivesThreeMore() {
    inStory(Playtest.level("Soo...G\n#######"), Mode.NORMAL).until(RIGHT, Kind.WON);
    assertThat(earned).contains(Achievement.SURE_FOOTED, Achievement.SWIFT, Achievement.HOARDER);
  }

  @Test
  void aSlowWinWithAFallAndACoinLeftGivesNoneOfThem() {
    Playtest play = inStory(Playtest.level("o^Soo...G\n#########"), Mode.NORMAL);
    play.until(LEFT, Kind.RESPAWNED).hold(STILL, Ticks.of(Chronicle.SWIFT_SECONDS));
    play.until(RIGHT, Kind.WON);
    assertThat(earned).containsExactly(Achievement.FOREST);
  }

  @Test
  void starsCountTowardThreeAchievements() {
    String rows = "S" + "*.".repeat(Chronicle.NIGHT_SKY_STARS) + "..G\n" + "#".repeat(28);
    Playtest play = inStory(Playtest.level(rows), Mode.NORMAL);
    for (int star = 1; star < Chronicle.NIGHT_SKY_STARS; star++) {
      play.until(RIGHT, Kind.SECRET);
      assertThat(earned).containsExactly(Achievement.STARGAZER);
    }
    play.until(RIGHT, Kind.SECRET);
    assertThat(earned).endsWith(Achievement.CONSTELLATION, Achievement.NIGHT_SKY);
  }

  @Test
  void aStarFoundTwiceIsOneStar() {
    Content level = Playtest.level("*.S.*..G\n########");
    inStory(level, Mode.NORMAL).until(RIGHT, Kind.SECRET);
    inStory(level, Mode.PLUS).until(RIGHT, Kind.SECRET);
    assertThat(chronicle.progress().stars()).containsExactly(new Progress.Star(Playtest.ID, 2));
  }

  @Test
  void aLevelOfOnesOwnIsRecordedButItsWinAndStarsGiveNoAchievement() {
    watched(Playtest.of("S.*...G\n#######")).until(RIGHT, Kind.WON);
    assertThat(chronicle.progress().hasCleared(Playtest.ID, Mode.NORMAL)).isTrue();
    assertThat(chronicle.progress().starsIn(Playtest.ID)).isOne();
    assertThat(earned).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"BOSS_WOKE, true", "HURT, false", "RESPAWNED, true"})
  void untouchedCountsOnlyTheFightThatIsWon(Kind waitFor, boolean untouched) {
    Playtest play = watched(Playtest.of(Playtest.lair("storm"))).until(RIGHT, Kind.BOSS_WOKE);
    play.until(STILL, it -> it.count(waitFor) > 0).until(RIGHT, it -> it.journey().fighting());
    new Fighter(play).win();
    assertThat(play.boss().defeated()).isTrue();
    assertThat(earned.contains(Achievement.UNTOUCHED)).isEqualTo(untouched);
  }

  @ParameterizedTest
  @CsvSource({"0, false", "3, true"})
  void leapfrogTakesTwoEnemiesWithNoLandingBetween(int rowsUp, boolean leapfrog) {
    String beetles =
        "'enemies': [{'kind': 'beetle', 'at': %1$s, 'to': %1$s}, {'kind': 'beetle', 'at': %2$s, 'to': %2$s}]";
    String rows = "S..........G\n" + "............\n".repeat(rowsUp) + "############";
    Playtest play =
        watched(Playtest.of(rows, beetles.formatted(at(2, 0), at(4, 0)))).hold(DASH, 12);
    assertThat(play.count(Kind.ENEMY_BEATEN)).isEqualTo(2);
    assertThat(earned.contains(Achievement.LEAPFROG)).isEqualTo(leapfrog);
  }

  @Test
  void climberTakesEightWallJumpsWithNoLandingBetween() {
    Playtest play = watched(Playtest.of("#...#G\n" + "#...##\n".repeat(40) + "#.S.##\n######"));
    climb(play, Chronicle.CLIMBER_JUMPS - 1).until(STILL, Kind.LANDED);
    climb(play, Chronicle.CLIMBER_JUMPS - 1).until(STILL, Kind.LANDED);
    assertThat(earned).isEmpty();
    climb(play, Chronicle.CLIMBER_JUMPS);
    assertThat(earned).containsExactly(Achievement.CLIMBER);
  }

  @Test
  void aChangeOfColoursMakesATailor() {
    chronicle.dress(List.of(0x123456));
    assertThat(earned).containsExactly(Achievement.TAILOR);
  }

  @Test
  void onlyTheBestTimeIsKept() {
    for (int wait : List.of(120, 60, 180)) {
      watched(Playtest.of(WALK)).hold(STILL, wait).until(RIGHT, Kind.WON);
    }
    assertThat(chronicle.progress().cleared()).hasSize(1);
    assertThat(
            chronicle
                .progress()
                .bestTime(Playtest.ID, Mode.NORMAL, Playtest.level(WALK))
                .orElseThrow())
        .isBetween(1.0, 2.0);
  }

  @Test
  void anEditSetsTheBestTimeAsideButNotTheWin() {
    Content before = Playtest.level(WALK);
    Content renamed = Playtest.changed(before, "'name': {'en': 'Renamed'}");
    Content longer = Playtest.level("S" + ".".repeat(30) + "G\n" + "#".repeat(32));
    watched(Playtest.of(before)).until(RIGHT, Kind.WON);
    assertThat(chronicle.progress().bestTime(Playtest.ID, Mode.NORMAL, renamed)).isPresent();
    assertThat(chronicle.progress().bestTime(Playtest.ID, Mode.NORMAL, longer)).isEmpty();
    assertThat(chronicle.progress().hasCleared(Playtest.ID, Mode.NORMAL)).isTrue();
    Playtest slower = watched(Playtest.of(longer)).until(RIGHT, Kind.WON);
    assertThat(chronicle.progress().bestTime(Playtest.ID, Mode.NORMAL, longer))
        .hasValueCloseTo(slower.journey().seconds(), within(0.01));
  }

  @Test
  void aWinOpensTheNextLevelInItsOwnMode() {
    Progress progress = Progress.NONE.with(new Progress.Clear("forest", Mode.NORMAL, 200, null));
    assertThat(STORY)
        .filteredOn(id -> progress.isOpen(id, Mode.NORMAL, STORY))
        .containsExactly("forest", "cave");
    assertThat(STORY)
        .filteredOn(id -> progress.isOpen(id, Mode.PLUS, STORY))
        .containsExactly("forest");
    assertThat(progress.isOpen("my-own", Mode.NORMAL, STORY)).isTrue();
    assertThat(progress.hasFinished(STORY, Mode.NORMAL)).isFalse();
    assertThat(
            progress
                .with(new Progress.Clear("sky", Mode.NORMAL, 200, null))
                .hasFinished(STORY, Mode.NORMAL))
        .isTrue();
  }

  @Test
  void everythingOutlivesARestartAndIsNotAnnouncedAgain() {
    inStory(Playtest.level("S.*...G\n#######"), Mode.NORMAL).until(RIGHT, Kind.WON);
    chronicle.dress(List.of(0x123456));
    earned.clear();
    Chronicle restarted = new Chronicle(folder, warnings::add, earned::add);
    assertThat(restarted.progress()).isEqualTo(chronicle.progress()).isNotEqualTo(Progress.NONE);
    restarted.dress(List.of(0x654321));
    assertThat(earned).isEmpty();
    assertThat(warnings).isEmpty();
  }

  @Test
  void aSaveOfVersionOneStillLoads() throws IOException {
    try (InputStream sample = getClass().getResourceAsStream("/saves/progress-v1.json")) {
      Files.copy(Objects.requireNonNull(sample), folder.resolve("progress.json"));
    }
    Progress progress = new Chronicle(folder, warnings::add, earned::add).progress();
    assertThat(warnings).isEmpty();
    assertThat(progress.bestTime("forest", Mode.NORMAL, Playtest.BUILT_IN)).hasValue(184.35);
    assertThat(progress.bestTime("forest", Mode.PLUS, Playtest.BUILT_IN)).hasValue(97.5);
    assertThat(progress.stars()).containsExactly(new Progress.Star("forest", 2));
    assertThat(progress.achievements()).hasSize(15).contains(Achievement.NIGHT_SKY);
    assertThat(progress.colours()).containsExactly(0xffcc33, 0);
  }

  /** Plays the level as the whole of the story. */
  private Playtest inStory(Content level, Mode mode) {
    String story = "{'format': 'toybench/lightkeeper/game', 'version': 1, 'story': ['test']}";
    return watched(new Playtest(Playtest.with(level, "game.json", story), Playtest.ID, mode));
  }

  private Playtest watched(Playtest play) {
    chronicle.begin();
    return play.watchedBy(journey -> chronicle.watch(journey, play.content()));
  }

  private static Playtest climb(Playtest play, int wallJumps) {
    int target = play.count(Kind.WALL_JUMPED) + wallJumps;
    for (int jump = 0; jump <= wallJumps; jump++) {
      InputFrame across = jump % 2 == 0 ? RIGHT : LEFT;
      play.hold(across.pressing(Action.JUMP), 16).tap(across);
    }
    assertThat(play.count(Kind.WALL_JUMPED)).isEqualTo(target);
    return play;
  }
}
