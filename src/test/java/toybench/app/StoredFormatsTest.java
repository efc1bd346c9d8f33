package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.editors.document.Draft;
import toybench.editors.document.RecentFiles;
import toybench.editors.document.RecoveryCopy;
import toybench.editors.tuner.Presets;
import toybench.engine.content.Content;
import toybench.engine.document.DocumentType;
import toybench.engine.document.UserFiles;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.RunSetup;
import toybench.games.circuitpuzzle.CircuitPuzzle;
import toybench.games.circuitpuzzle.progress.BoardInHand;
import toybench.games.circuitpuzzle.progress.Progress;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.monsterblock.MonsterBlock;
import toybench.games.monsterblock.rules.Tuning;
import toybench.games.mousehouse.progress.Best;
import toybench.games.mousehouse.rules.spec.Mode;
import toybench.launcher.store.Bests;
import toybench.launcher.store.Home;
import toybench.launcher.store.Settings;
import toybench.ui.text.Language;

/**
 * Files as released versions stored them. They must open whole in every later one, so never edit
 * these samples: add a folder for each new version.
 */
class StoredFormatsTest {
  private static final Path VERSION_1 =
      Path.of(System.getProperty("toybench.root"), "src/test/resources/formats/1");

  @TempDir private Path home;

  @Test
  void settingsOpen() {
    Settings settings = read(Settings.TYPE, "settings.json", Settings.DEFAULTS);
    assertThat(settings)
        .extracting(
            Settings::language, Settings::musicVolume, Settings::reducedMotion, Settings::usage)
        .containsExactly(
            Language.CHINESE,
            0.4,
            Settings.Switch.ON,
            new Settings.UsageSharing(false, "phc_sample", "https://eu.i.posthog.com/batch/"));
    assertThat(settings.options().get("monster-block")).containsEntry("monster", "bolt");
    assertThat(settings.keys().get("monster-block")).containsEntry("stomp", List.of("Q", "SHIFT"));
  }

  @Test
  void bestsAndPresetsOpen() {
    assertThat(read(Bests.TYPE, "bests.json", Bests.NONE).on("monster-block", "block 7"))
        .isEqualTo(12_345);
    Map<String, Double> preset =
        read(Presets.TYPE, "presets.json", null).presets().get("Quick stomp");
    assertThat(
            new MonsterBlock()
                .content()
                .builtIn()
                .tuned(preset)
                .get(Tuning.KIND)
                .stomp()
                .cooldown())
        .isEqualTo(1.5);
  }

  @Test
  void aPackOpens() {
    Path pack = VERSION_1.resolve("pack");
    assertThat(Cli.run(home, "check", pack).exit()).isZero();
    Cli run =
        Cli.run(home, "sim", "monster-block", "--pack", pack, "--option", "monster=pip", "--json");
    assertThat(run.line().get("seconds").asInt()).isEqualTo(12);
  }

  /**
   * This also holds the rules, and the monsters' footprints, to the same result on every platform.
   */
  @Test
  void aReplayStillPlaysTrue() {
    assertThat(
            Cli.run(home, "replay", VERSION_1.resolve("replay.json"), "--verify", "--json")
                .line()
                .get("score")
                .asLong())
        .isPositive();
  }

  @Test
  void aCityOpensAndAWinOfItStillPlaysTrue() {
    assertThat(Cli.run(home, "check", VERSION_1.resolve("city-pack")).exit()).isZero();
    Cli replay =
        Cli.run(home, "replay", VERSION_1.resolve("city-replay.json"), "--verify", "--json");

    assertThat(replay.line().get("outcome").asText()).isEqualTo("won");
  }

  @Test
  void aCourseOpensAndAWinOfItStillPlaysTrue() {
    assertThat(Cli.run(home, "check", VERSION_1.resolve("mouse-pack")).exit()).isZero();
    Cli replay =
        Cli.run(home, "replay", VERSION_1.resolve("mouse-replay.json"), "--verify", "--json");

    assertThat(replay.line().get("outcome").asText()).isEqualTo("won");
  }

  @Test
  void aLightkeeperPackOpensAndAWinOfItsLevelStillPlaysTrue() {
    assertThat(Cli.run(home, "check", VERSION_1.resolve("lightkeeper-pack")).exit()).isZero();
    Cli replay =
        Cli.run(home, "replay", VERSION_1.resolve("lightkeeper-replay.json"), "--verify", "--json");
    assertThat(replay.line().get("outcome").asText()).isEqualTo("won");
  }

  @Test
  void aCircuitPackOpensAndAWinOfItsLevelStillPlaysTrue() {
    assertThat(Cli.run(home, "check", VERSION_1.resolve("circuit-pack")).exit()).isZero();
    Cli replay =
        Cli.run(home, "replay", VERSION_1.resolve("circuit-replay.json"), "--verify", "--json");
    assertThat(replay.line().get("outcome").asText()).isEqualTo("won");
  }

  @Test
  void circuitProgressOpensAndABoardInHandStillLeadsToItsBoard() {
    Progress progress = read(Progress.TYPE, "circuit-progress.json", Progress.NONE);
    assertThat(progress.best("first-light")).contains(new Progress.Best(3, 1974));
    assertThat(progress.endlessRounds()).isEqualTo(4);

    CircuitPuzzle game = new CircuitPuzzle();
    Path level = VERSION_1.resolve("circuit-pack/circuit-puzzle/levels/sample.json");
    Content content =
        game.content()
            .builtIn()
            .withDocument(
                "levels/sample.json", JsonSource.parse("sample.json", UserFiles.read(level, 1)));
    Puzzle fresh = game.start(content, RunSetup.choose(game, content, 1, "sample", Map.of()));
    assertThat(read(BoardInHand.TYPE, "circuit-board.json", null).inputsFor(fresh)).isPresent();
  }

  @Test
  void mouseHouseBestsOpen() {
    var progress =
        read(toybench.games.mousehouse.progress.Progress.TYPE, "mouse-progress.json", null);

    assertThat(progress.best("kitchen", Mode.RACE)).contains(new Best(71.25, 2, 9));
    assertThat(progress.best("lounge", Mode.ONE_LIFE)).contains(new Best(98.5, 4, 3));
  }

  @Test
  void bisonLaunchProgressOpensAndPassesTheCheck() {
    var progress =
        read(toybench.games.bisonlaunch.progress.Progress.TYPE, "bison-progress.json", null);
    assertThat(progress.coins()).isEqualTo(135);
    assertThat(progress.best()).isEqualTo(1840);
    assertThat(progress.upgrades()).isEqualTo(Map.of("glider", 1, "top-speed", 3));
    assertThat(Cli.run(home, "check", VERSION_1.resolve("bison-progress.json")).exit()).isZero();
  }

  @Test
  void aBisonLaunchChunkAndUpgradeOpenAndAreFlown() {
    Path pack = VERSION_1.resolve("bison-pack");
    assertThat(Cli.run(home, "check", pack).exit()).isZero();
    Cli run =
        Cli.run(
            home,
            "sim",
            "bison-launch",
            "--pack",
            pack,
            "--level",
            "sample",
            "--option",
            "tailwind=3",
            "--json");
    assertThat(run.line().get("score").asLong()).isPositive();
  }

  @Test
  void aFlightAndAMatchStillPlayTrue() {
    Cli flight =
        Cli.run(home, "replay", VERSION_1.resolve("bison-replay.json"), "--verify", "--json");
    Cli match =
        Cli.run(home, "replay", VERSION_1.resolve("volleyball-replay.json"), "--verify", "--json");

    assertThat(List.of(flight.exit(), match.exit())).containsOnly(0);
    assertThat(flight.line().get("score").asLong()).isPositive();
    assertThat(match.line().get("outcome").asText()).isEqualTo("won");
  }

  @Test
  void aZippedPackOpensAndIsAddedWhole() {
    Path zip = VERSION_1.resolve("pack.zip");
    assertThat(Cli.run(home, "check", zip).exit()).isZero();
    assertThat(Cli.run(home, "pack", "add", zip).exit()).isZero();
    assertThat(Cli.run(home, "list").out()).contains("| pip", "| tank", "| first");
  }

  @Test
  void aRecoveryCopyAndTheRecentFilesOpen() {
    RecoveryCopy copy = read(RecoveryCopy.TYPE, "recovery.json", null);
    assertThat(copy.made()).isEqualTo("2026-12-01T10:15:30.250Z");
    assertThat(copy.file()).endsWith("hill-k3x9.json");
    assertThat(Draft.recover(LevelDesks.CODEC, copy).state().layers().getFirst().rows())
        .contains(".S.o..G.");
    assertThat(read(RecentFiles.TYPE, "recent.json", RecentFiles.NONE).files())
        .hasSize(2)
        .startsWith(copy.file());
  }

  @Test
  void aHomeFolderWithTheEditorsFilesPassesTheCheck() throws IOException {
    Home places = new Home(home);
    Files.copy(VERSION_1.resolve("settings.json"), places.settings());
    Files.copy(VERSION_1.resolve("recent.json"), places.recentFiles());
    Files.copy(
        VERSION_1.resolve("recovery.json"),
        Files.createDirectory(places.recovery()).resolve("a.json"));
    assertThat(Cli.run(home, "pack", "add", VERSION_1.resolve("pack.zip")).exit()).isZero();
    Cli check = Cli.run(home, "check", home);
    assertThat(check.exit()).as(check.out() + check.err()).isZero();
  }

  @Test
  void aNamedLoadoutAndTheLoadoutEditorsRecoveryCopyOpen() {
    RosterDesk saved = RosterDesk.of("odd-arms", VERSION_1.resolve("loadout-pack"));
    assertThat(saved.game().troubles(saved.roster())).isEmpty();
    assertThat(saved.text("loadouts/picnic/shooter")).isEqualTo("teapot");

    RecoveryCopy copy = read(RecoveryCopy.TYPE, "tables-recovery.json", null);
    RosterDesk recovered = RosterDesk.of(RosterDesk.rosters(home).recover(copy).orElseThrow());
    assertThat(recovered.text("heroes/cat/speed")).isEqualTo("7.5");
    assertThat(recovered.text("heroes/cat/hp")).isEqualTo("lots");
  }

  private static <T extends Record> T read(DocumentType<T> type, String name, T defaults) {
    return type.read(JsonSource.parse(name, UserFiles.read(VERSION_1.resolve(name), 1)), defaults)
        .value();
  }
}
