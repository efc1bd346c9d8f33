package toybench.games.bisonlaunch;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.bisonlaunch.rules.Strip.BUILT_IN;
import static toybench.games.bisonlaunch.rules.Strip.GAME;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.content.Content;
import toybench.engine.content.Pack;
import toybench.engine.content.ResourceFolder;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Strip;
import toybench.games.bisonlaunch.rules.Thing;
import toybench.games.bisonlaunch.rules.Track;
import toybench.games.bisonlaunch.rules.spec.ChunkSpec;
import toybench.games.bisonlaunch.rules.spec.Tile;

class EndlessTrackTest {
  private static final SortedMap<String, ChunkSpec> CHUNKS = BUILT_IN.all(ChunkSpec.KIND);

  /** No built-in chunk has a can on the ground. */
  private static final ChunkSpec CANS =
      new ChunkSpec(new TreeMap<>(Map.of("en", "Cans")), 300, null, 1, List.of("..fff.."));

  @Test
  void theBuiltInFilesAreWrittenAsTheAppWritesThem() {
    Map<String, byte[]> files = ResourceFolder.read("toybench/games/bisonlaunch/content");
    assertThat(BUILT_IN.flaws()).isEmpty();
    assertThat(BUILT_IN.documents())
        .hasSameSizeAs(files)
        .allSatisfy((file, document) -> assertThat(document.toBytes()).isEqualTo(files.get(file)));
  }

  @Test
  void theChunksAreManyNamedAndLowAndTheirCarsStandOnTheGround() {
    assertThat(CHUNKS)
        .hasSizeGreaterThanOrEqualTo(24)
        .allSatisfy((_, chunk) -> {
          assertThat(chunk.name()).containsOnlyKeys("en", "ja", "zh");
          assertThat(chunk.tiles()).hasSizeLessThanOrEqualTo(14);
          assertThat(chunk.tiles().subList(0, chunk.tiles().size() - 1))
              .noneMatch(row -> row.indexOf(Tile.CAR.symbol()) >= 0);
        });
  }

  @Test
  void aNewChunkComesEveryFourHundredMetresAndThereIsAlwaysAChoice() {
    for (int metres = 0; metres < 3900; metres += 100) {
      int here = metres;
      assertThat(CHUNKS.values())
          .anyMatch(chunk -> chunk.from() > here && chunk.from() <= here + 400)
          .filteredOn(chunk -> chunk.turnsUpAt(here))
          .hasSizeGreaterThanOrEqualTo(3);
    }
  }

  @Test
  void theFirstHundredAndFiftyMetresAreKindOnEverySeed() {
    for (int seed = 0; seed < 100; seed++) {
      double lastBear = 25;
      for (Thing thing : Flown.start(BUILT_IN, seed, Map.of()).track().things()) {
        if (lastBear < 150) {
          assertThat(thing.tile()).isNotEqualTo(Tile.CAR);
          assertThat(thing.x() - lastBear).isLessThanOrEqualTo(14);
          lastBear = thing.tile().bear() && thing.onGround() ? thing.x() : lastBear;
        }
      }
      assertThat(lastBear).isGreaterThanOrEqualTo(150);
    }
  }

  @Test
  void aGreenLaunchFliesThroughAnArcOfCoins() {
    for (int seed = 0; seed < 10; seed++) {
      Flight flight = Flown.start(BUILT_IN, seed, Map.of());
      Bot<Flight> expert = GAME.bot(BotSkill.EXPERT, seed);
      while (flight.bison().x() < 70) {
        flight.step(flight.stage() == Flight.Stage.AIMING ? expert.next(flight) : InputFrame.NONE);
      }
      assertThat(flight.haul().coins()).isGreaterThanOrEqualTo(10 * flight.tuning().coins().coin());
    }
  }

  @Test
  void eachChunkFlownAloneComesToAnEnd() {
    for (String level : CHUNKS.keySet()) {
      Flight flight =
          GAME.start(BUILT_IN, RunSetup.choose(GAME, BUILT_IN, 1, level, Flown.ALL_UPGRADES));
      assertThat(Flown.by(GAME.bot(BotSkill.EXPERT, 1), flight).flight().outcome())
          .as(level)
          .isEqualTo(Outcome.ENDED);
    }
  }

  @Test
  void aPacksChunkTurnsUpSoonAfterItsDistance(@TempDir Path root) throws IOException {
    Content content = packWith(root, "cans");
    for (int seed = 1; seed <= 10; seed++) {
      Flight flight = Flown.start(content, seed, Flown.ALL_UPGRADES);
      Bot<Flight> expert = GAME.bot(BotSkill.EXPERT, seed);
      List<Thing> cans = new ArrayList<>();
      while (cans.isEmpty() && flight.outcome() == Outcome.RUNNING) {
        flight.step(expert.next(flight));
        flight.track().things().stream()
            .filter(thing -> thing.tile() == Tile.CAN && thing.onGround())
            .forEach(cans::add);
      }
      assertThat(cans).hasSize(3).allMatch(can -> can.x() > CANS.from() && can.x() < 1800);
    }
  }

  @Test
  void aChunkNamedEndlessDoesNotReplaceTheTrack(@TempDir Path root) throws IOException {
    String file = ChunkSpec.KIND.file(Track.ENDLESS);
    Content unchecked =
        BUILT_IN.withDocument(file, JsonSource.of(file, ChunkSpec.KIND.type().of(CANS).toJson()));
    for (Content content : List.of(packWith(root, Track.ENDLESS), unchecked)) {
      assertThat(GAME.levels(content)).isEqualTo(GAME.levels(BUILT_IN));
      Flown run = Flown.by(GAME.bot(BotSkill.EXPERT, 1), Flown.start(content, 1, Map.of()));
      assertThat(run.flight().haul().bearSlams()).isGreaterThan(5);
    }
  }

  @Test
  void withNoChunkToDealHeFliesOverBareGround() {
    Content bare =
        BUILT_IN.tuned(
            CHUNKS.keySet().stream()
                .collect(Collectors.toMap(id -> "chunks." + id + ".weight", _ -> 0.0)));
    for (BotSkill skill : BotSkill.values()) {
      Flight flight = Flown.by(GAME.bot(skill, 1), Flown.start(bare, 1, Map.of())).flight();
      assertThat(flight.outcome()).isEqualTo(Outcome.ENDED);
      assertThat(flight.score()).isGreaterThan(50);
      assertThat(flight.track().things()).isEmpty();
    }
  }

  @Test
  void aChunkThatIsDeletedInMidFlightLeavesBareGround() {
    Flight flight = Strip.flight("@", "", "r.g.b.".repeat(33));
    flight.retune(BUILT_IN);
    Flown.by(GAME.bot(BotSkill.EXPERT, 1), flight);
    assertThat(flight.outcome()).isEqualTo(Outcome.ENDED);
    assertThat(flight.score()).isGreaterThan(400);
    assertThat(flight.track().things()).isEmpty();
  }

  private static Content packWith(Path root, String id) throws IOException {
    Path file = root.resolve(GAME.id()).resolve(ChunkSpec.KIND.file(id));
    Files.createDirectories(file.getParent());
    Files.write(file, ChunkSpec.KIND.type().of(CANS).toBytes());
    return Pack.in(root, BUILT_IN).load().content();
  }
}
