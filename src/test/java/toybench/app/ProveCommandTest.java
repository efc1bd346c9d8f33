package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProveCommandTest {
  private static final String GAME = "lightkeeper";
  private static final String OPEN = ".S.*.......G.";
  private static final String WALLED = ".S.*..#....G.";

  @TempDir private Path folder;

  @Test
  void everyLevelIsSearchedUnlessOneIsNamed() {
    List<JsonNode> lines = run("prove", GAME, "--quick", "--json").lines();

    assertThat(lines)
        .map(line -> line.get("level").asText())
        .containsExactly("forest", "cave", "factory", "sky");
    assertThat(lines.getFirst().fieldNames())
        .toIterable()
        .startsWith("level", "proved", "seconds", "searchSeconds");
  }

  @Test
  void theProofOfALevelsFileIsAReplayThatNeedsNoOtherFile() throws IOException {
    Path level = level("mine.json", OPEN);
    Path proof = folder.resolve("proof.json");

    JsonNode proved = run("prove", GAME, "--level", level, "--record", proof, "--json").line();
    Files.delete(level);
    JsonNode replayed = run("replay", proof, "--verify", "--json").line();

    assertThat(proved.get("level").asText()).isEqualTo("mine");
    assertThat(replayed.get("outcome").asText()).isEqualTo("won");
    assertThat(replayed.get("seconds")).isEqualTo(proved.get("seconds"));
  }

  @Test
  void severalProofsAreRecordedUnderTheirLevelAndQuest() throws IOException {
    Path level = level("mine.json", OPEN);

    Cli all =
        run(
            "prove",
            GAME,
            "--level",
            level,
            "--quest",
            "all",
            "--record",
            folder.resolve("p.json"));

    assertThat(all.exit()).isZero();
    assertThat(folder.resolve("p-mine.json")).exists();
    assertThat(folder.resolve("p-mine-secret-1.json")).exists();
  }

  @Test
  void withNoWayFoundItExitsOneSaysHowFarItGotAndRecordsNothing() throws IOException {
    Path proof = folder.resolve("proof.json");

    Cli walled =
        run(
            "prove",
            GAME,
            "--level",
            level("mine.json", WALLED),
            "--budget",
            0.3,
            "--record",
            proof);

    assertThat(walled.exit()).isEqualTo(1);
    assertThat(walled.out()).contains("mine: no way found in", "column 5 of 13");
    assertThat(proof).doesNotExist();
  }

  @Test
  void aFileNamedAsABuiltInLevelReplacesItWhole() throws IOException {
    Cli played = run("sim", GAME, "--level", level("forest.json", OPEN), "--json");
    assertThat(played.line().get("outcome").asText()).isEqualTo("won");
  }

  @Test
  void otherCommandsTakeALevelsFileToo() throws IOException {
    Cli played = run("sim", GAME, "--level", level("mine.json", OPEN), "--json");

    assertThat(played.line().get("outcome").asText()).isEqualTo("won");
  }

  @Test
  void mistakesAreRefusedWithTheirCause() throws IOException {
    Path enemy = folder.resolve("pack/lightkeeper/enemies/bat.json");
    run("export", GAME, folder.resolve("pack"));

    run("prove", "monster-block").refused("monster-block has nothing to prove");
    run("prove", GAME, "--budget", 0).refused("--budget");
    run("prove", GAME, "--quest", "secret1").refused("unknown quest", "secret-1");
    run("prove", GAME, "--level", "forrest").refused("unknown level", "forest");
    run("prove", GAME, "--level", folder.resolve("absent.json")).refused("absent.json");
    run("prove", GAME, "--level", enemy).refused("bat.json", "not a level of lightkeeper");
    run("prove", GAME, "--level", level("lost.json", ".S...")).refused("lost.json:2", "\"G\"");
  }

  private Path level(String name, String floor) throws IOException {
    String json =
        """
        {"format": "toybench/lightkeeper/level", "version": 1, "name": {"en": "Mine"},
         "zone": "forest", "tiles": ["%1$s", "%2$s", "%3$s", "%1$s"]}
        """
            .formatted("#".repeat(floor.length()), floor.replaceAll("[^#]", "."), floor);
    return Files.writeString(folder.resolve(name), json);
  }

  private Cli run(Object... arguments) {
    return Cli.run(folder.resolve("home"), arguments);
  }
}
