package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
  private static final String GAME = "monster-block";
  private static final Path ROOT = Path.of(System.getProperty("toybench.root"));

  @TempDir private Path folder;

  @Test
  void listNamesTheGamesWithTheirLevelsAndOptions() {
    Cli list = run("list", "--json");
    assertThat(list.lines())
        .extracting(line -> line.get("id").asText())
        .containsExactly(
            "monster-block",
            "odd-arms",
            "lightkeeper",
            "circuit-puzzle",
            "mouse-house",
            "bison-launch",
            "ragdoll-volleyball");
    assertThat(list.out().lines())
        .first()
        .isEqualTo(
            "{\"id\": \"monster-block\", \"levels\": [\"block\"], \"options\": {\"monster\": [\"munch\", \"bongo\", \"bolt\"]}}");
  }

  @Test
  void theSameSeedGivesTheSameHashAndAnotherSeedAnother() {
    List<JsonNode> runs =
        run("sim", GAME, "--bot", "expert", "--seed", 4, "--runs", 2, "--json").lines();
    assertThat(runs.getFirst().fieldNames())
        .toIterable()
        .containsExactly("game", "seed", "outcome", "seconds", "score", "hash", "stats");
    assertThat(run("sim", GAME, "--bot", "expert", "--seed", 5, "--json").line())
        .isEqualTo(runs.get(1));
    assertThat(runs.get(0).get("hash")).isNotEqualTo(runs.get(1).get("hash"));
  }

  @Test
  void verifyAcceptsARecordingAndRejectsOneWhoseInputsWereChanged() throws IOException {
    Path file = folder.resolve("a run.json");
    JsonNode played =
        sim("--record", file, "--set", "claw.damage=2", "--option", "monster=bolt").line();
    assertThat(run("replay", file, "--verify", "--json").line().get("hash"))
        .isEqualTo(played.get("hash"));
    assertThat(run("check", file).exit()).isZero();
    edit(file, "[\"claw\"]", "[]");
    Cli rejected = run("replay", file, "--verify");
    assertThat(rejected.exit()).isEqualTo(1);
    assertThat(rejected.err()).contains("inputs were changed");
    edit(file, "[\"grab\"]", "[\"garb\"]");
    edit(file, "\"grab\"", "\"garb\"");
    run("replay", file, "--verify").refused("did you mean \"grab\"");
  }

  @Test
  void setAndAnExportedPackGiveTheSameTenSecondRound() throws IOException {
    JsonNode bySet = sim("--set", "round.seconds=10").line();
    edit(export(), "\"seconds\": 45", "\"seconds\": 10");
    assertThat(bySet.get("seconds").asDouble()).isEqualTo(10);
    assertThat(sim("--pack", pack()).line()).isEqualTo(bySet);
  }

  @Test
  void aPackSavedByAWindowsEditorPlaysTheSame() throws IOException {
    Path file = export();
    String text =
        Files.readString(file)
            .replace("\"seconds\": 45,", "\"seconds\": 45, // short?")
            .replace("\"bolt\"\n", "\"bolt\",\n");
    Files.writeString(file, "\uFEFF" + text.replace("\n", "\r\n"), StandardCharsets.UTF_16LE);
    assertThat(sim("--pack", pack()).line()).isEqualTo(sim().line());
    assertThat(run("check", pack(), file).exit()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sim monster-blok                              | unknown game "monster-blok"; did you mean "monster-block"?
          play tetris                                   | unknown game "tetris"; allowed: monster-block, odd-arms, lightkeeper, circuit-puzzle, mouse-house, bison-launch, ragdoll-volleyball
          sim monster-block --set round.secnods=10      | did you mean "round.seconds"?
          sim monster-block --set round.seconds=-5      | -5 is out of range; allowed: a number from 1 to 600 s
          sim monster-block --set round.seconds=ten     | "ten" is not a number
          sim monster-block --set building.minFloors=9  | minFloors is more than maxFloors
          sim monster-block --option monster=bingo      | did you mean "bongo"?
          sim monster-block --option hero=cat           | unknown option "hero"
          sim monster-block --level moon                | unknown level "moon"
          sim monster-block --bot genius                | genius
          sim monster-block --runs 0                    | --runs
          sim monster-block --seed 9999999999999999     | 15 digits
          sim monster-block --pack no-such-folder       | is not a folder
          shot monster-block --out x.png --size big     | WIDTHxHEIGHT
          shot monster-block --out x.png --at -1        | --at
          replay no-such-file.json --verify             | no such file
          model no-such-file.glb                        | no-such-file.glb
          simm monster-block                            | did you mean "sim"?
          test                                          | works only in a checkout of the sources, as ./studio test
          lightkeeper                                   | did you mean "play lightkeeper"?
          sim monster-block --seed abc                  | "abc" is not a whole number
          sim monster-block --runs 99999999999          | "99999999999" has too many digits
          prove lightkeeper --budget long               | "long" is not a number
          sim monster-block --set score.hit=1,000       | thousands or a decimal
          sim monster-block --set claw.damage=1.5       | 1.5 is not whole
          sim monster-block --set cooldown=1            | did you mean "stomp.cooldown"?
          sim monster-block --set round.seconds         | allowed: NAME=VALUE
          toybench://monster-block?block=7              | beat is missing
          """)
  void badInputExitsTwoAndNamesTheCause(String line, String cause) {
    run((Object[]) line.split(" ")).refused(cause);
  }

  @Test
  void aBadPackIsRefusedWithFileLineAndPathByEveryCommand() throws IOException {
    Path file = export();
    String good = Files.readString(file);
    Map<String, String> causes =
        Map.of(
            good.replace("\"cooldown\"", "\"coldown\""),
                ":17: stomp.coldown: unknown key \"coldown\"; did you mean \"cooldown\"?",
            good.replace("\"seconds\": 45", "\"seconds\": 0"),
                ":5: round.seconds: found 0; allowed: a number from 1 to 600 s",
            good.substring(0, 300), "cut off");
    for (Map.Entry<String, String> bad : causes.entrySet()) {
      Files.writeString(file, bad.getKey());
      sim("--pack", pack()).refused(file.toString(), bad.getValue());
      run("check", pack()).refused(file.toString(), bad.getValue());
      run("check", file).refused(file.toString(), bad.getValue());
    }
  }

  @Test
  void aPacksOwnMonsterIsListedCheckedAndCarriedByItsReplays() throws IOException {
    Path game = export().getParent();
    Path mine = Files.copy(game.resolve("monsters/bolt.json"), game.resolve("monsters/tiny.json"));
    Files.copy(game.resolve("models/bolt-animated.glb"), game.resolve("models/tiny.glb"));
    edit(mine, "bolt-animated", "tiny");
    assertThat(run("list", "--pack", pack()).out()).contains("bolt | tiny");
    Path replay = folder.resolve("tiny.json");
    assertThat(sim("--pack", pack(), "--option", "monster=tiny", "--record", replay).exit())
        .isZero();
    assertThat(run("replay", replay, "--verify").exit()).isZero();
    edit(mine, "4.9", "9");
    run("check", mine).refused("tiny.json", "height", "to turn round");
  }

  @Test
  void filesThatAPackWouldSilentlyDoWithoutAreReported() throws IOException {
    Path file = export();
    Files.move(file, file.resolveSibling("game.json.txt"));
    Files.writeString(file.resolveSibling("portraits/bolt.png"), "hi");
    run("check", pack()).refused("game.json.txt", "not a PNG");
    Files.move(file.getParent(), pack().resolve("monster_block"));
    run("check", pack()).refused("did you mean \"monster-block\"");
    sim("--pack", pack()).refused("did you mean \"monster-block\"");
  }

  @Test
  void aGamesOwnFolderIsTakenForThatGameAloneUnderAnyName() throws IOException {
    Path game = export().getParent();
    assertThat(run("check", game).exit()).isZero();
    Path renamed = Files.move(game, folder.resolve("my mod"));
    edit(renamed.resolve("game.json"), "\"seconds\": 45", "\"seconds\": 10");
    assertThat(run("check", renamed).exit()).isZero();
    assertThat(run("list", "--pack", renamed).exit()).isZero();
    assertThat(sim("--pack", renamed).line().get("seconds").asInt()).isEqualTo(10);
  }

  @Test
  void aRecordingNeverReplacesAnotherKindOfDocument() {
    Path file = export();
    sim("--record", file).refused("no replay was saved");
    assertThat(file).content().contains("cooldown");
  }

  @Test
  void modelReportsWhatIsInAFile() {
    JsonNode facts =
        run("model", export().resolveSibling("models/bongo-animated.glb"), "--json").line();
    assertThat(facts.fieldNames())
        .toIterable()
        .containsExactly("triangles", "min", "max", "clips", "skinned", "textures");
    assertThat(facts.get("clips").toString()).contains("idle", "run", "slash");
  }

  @Test
  void shotDrawsTheWindowAtTheSizeAskedAndLeavesNoTrace() throws IOException {
    Path file = folder.resolve("shot.png");
    assertThat(run("shot", GAME, "--at", 2, "--size", "480x320", "--out", file).exit()).isZero();
    BufferedImage picture = ImageIO.read(file.toFile());
    assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(480, 320);
    assertThat(IntStream.of(picture.getRGB(0, 100, 480, 120, null, 0, 480)).distinct().count())
        .isGreaterThan(1000);
    assertThat(folder.resolve("home")).doesNotExist();
  }

  @Test
  void thePublishedSchemasAreUpToDate() {
    for (String written : run("schemas", folder).out().lines().toList()) {
      Path file = Path.of(written);
      assertThat(ROOT.resolve("docs/schemas").resolve(file.getFileName()))
          .as("run: ./studio schemas docs/schemas")
          .hasSameTextualContentAs(file);
    }
    assertThat(folder).isNotEmptyDirectory();
  }

  private Cli run(Object... arguments) {
    return Cli.run(folder.resolve("home"), arguments);
  }

  private Cli sim(Object... more) {
    return run(
        Stream.concat(
                Stream.of("sim", GAME, "--bot", "expert", "--seed", 1, "--json"), Stream.of(more))
            .toArray());
  }

  private Path pack() {
    return folder.resolve("my pack");
  }

  private Path export() {
    assertThat(run("export", GAME, pack()).exit()).isZero();
    return pack().resolve(GAME).resolve("game.json");
  }

  private static void edit(Path file, String from, String to) throws IOException {
    Files.writeString(file, Files.readString(file).replace(from, to));
  }
}
