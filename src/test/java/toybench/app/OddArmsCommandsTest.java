package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.content.Content;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.document.UserFiles;
import toybench.engine.run.Run;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.RunSetup;
import toybench.games.oddarms.OddArms;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.spec.HeroSpec;

class OddArmsCommandsTest {
  private static final String GAME = "odd-arms";
  private static final Path SAMPLES =
      Path.of(System.getProperty("toybench.root"), "src/test/resources/formats/1");

  @TempDir private Path folder;

  @Test
  void listOffersTenHeroesAndEachSlotsWeaponsDefaultsFirst() {
    JsonNode options = listed().get("options");
    assertThat(options.get("hero")).hasSize(10).first().hasToString("\"cat\"");
    assertThat(options.get("returning"))
        .map(JsonNode::asText)
        .containsExactly("banana", "pizza", "croissant", "boomerang", "donut-disc");
    assertThat(options.get("shooter"))
        .map(JsonNode::asText)
        .containsExactly("toaster", "duck", "teapot", "bubble-gun");
  }

  @Test
  void optionsPickTheLoadoutAndAWeaponOfAnotherSlotIsRefused() {
    List<String> hashes = new ArrayList<>();
    for (String option : List.of("hero=cat", "hero=snail", "returning=pizza", "shooter=duck")) {
      hashes.add(
          run("sim", GAME, "--bot", "idle", "--option", option, "--json")
              .line()
              .get("hash")
              .asText());
    }
    assertThat(hashes).doesNotHaveDuplicates();
    run("sim", GAME, "--option", "shooter=banana").refused("unknown shooter \"banana\"");
  }

  @Test
  void aStoredPackAddsAHeroAWeaponAnEnemyAndAnUpgradeWithoutCode() {
    Path pack = SAMPLES.resolve("odd-arms-pack");
    assertThat(run("check", pack).exit()).isZero();
    assertThat(listed("--pack", pack).toString()).contains("\"tank\"", "\"sprinkler\"");

    OddArms game = new OddArms();
    Content content = Pack.in(pack, game.content().builtIn()).load().whole();
    Map<String, String> choices = Map.of("hero", "tank", "shooter", "sprinkler");
    Run<Fight> fight = new Run<>(game, content, RunSetup.choose(game, content, 1, null, choices));
    Bot<Fight> bot = game.bot(BotSkill.EXPERT, 1);
    Set<String> met = new HashSet<>();
    while (!fight.finished()) {
      fight.step(bot.next(fight.simulation()));
      fight.simulation().enemies().forEach(enemy -> met.add(enemy.kind()));
      fight.simulation().levels().offer().forEach(card -> met.add(card.id()));
    }
    assertThat(met).contains("mite", "second-wind");
    assertThat(fight.simulation().hero().maxHp()).isGreaterThanOrEqualTo(300);
    assertThat(fight.simulation().arsenal().shooter().stats().count()).isEqualTo(8);
    assertThat(fight.simulation().seconds()).isEqualTo(90);
  }

  @Test
  void anAddedHeroWithAModelOfItsOwnOutlivesATypo() throws IOException {
    Content shipped = new OddArms().content().builtIn();
    Pack pack = Pack.in(folder, shipped);
    String good =
        Files.readString(SAMPLES.resolve("odd-arms-pack/odd-arms/heroes/tank.json"))
            .replace("hero-robot", "tank");
    Path file = pack.folder().resolve("heroes/tank.json");
    UserFiles.save(file, good.getBytes(StandardCharsets.UTF_8));
    UserFiles.save(
        pack.folder().resolve("models/tank.glb"), shipped.asset("models/hero-robot.glb").bytes());
    LiveContent content = new LiveContent(pack, pack.load().whole(), Map.of());

    Files.writeString(file, good.replace("300", "\"lots\""));
    content.reload(pack.load());
    assertThat(content.current().all(HeroSpec.KIND).get("tank").hp()).isEqualTo(300);
  }

  /** This also holds the rules to the same result on every platform. */
  @Test
  void aStoredReplayStillPlaysTrue() {
    Cli replay = run("replay", SAMPLES.resolve("odd-arms-replay.json"), "--verify", "--json");
    assertThat(replay.line().get("score").asLong()).isPositive();
  }

  @Test
  void anExportedPackChecksCleanAndPlaysTheSameUntilItIsBroken() throws IOException {
    Path pack = folder.resolve("pack");
    assertThat(run("export", GAME, pack).exit()).isZero();
    assertThat(run("check", pack).exit()).isZero();
    assertThat(run("sim", GAME, "--pack", pack, "--json").line())
        .isEqualTo(run("sim", GAME, "--json").line());

    Path banana = pack.resolve("odd-arms/weapons/banana.json");
    Files.writeString(banana, Files.readString(banana).replace("\"returning\"", "\"shooter\""));
    Files.write(pack.resolve("odd-arms/models/hero-cat.glb"), new byte[0]);
    run("check", pack)
        .refused("banana.json", "a shooter needs a \"shot\"", "hero-cat.glb", "empty");
  }

  private JsonNode listed(Object... more) {
    return run(Stream.concat(Stream.of("list", "--json"), Stream.of(more)).toArray())
        .lines()
        .stream()
        .filter(game -> game.get("id").asText().equals(GAME))
        .findFirst()
        .orElseThrow();
  }

  private Cli run(Object... arguments) {
    return Cli.run(folder.resolve("home"), arguments);
  }
}
