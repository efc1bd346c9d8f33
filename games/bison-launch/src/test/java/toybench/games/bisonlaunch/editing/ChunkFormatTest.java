package toybench.games.bisonlaunch.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;
import toybench.engine.content.Pack;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.tiles.Arc;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.TileLevel;
import toybench.games.bisonlaunch.BisonLaunch;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Track;
import toybench.games.bisonlaunch.rules.spec.ChunkSpec;

class ChunkFormatTest {
  private static final Content CONTENT = new BisonLaunch().content().builtIn();
  private static final ChunkFormat FORMAT = new ChunkFormat();

  @Test
  void eachFaultIsFatalAndSaysWhereAndWhy() {
    String size = "tiles: allowed: 1 to 200 rows and columns";
    assertThat(flaws("mine", chunk())).containsExactly(size);
    assertThat(flaws("mine", chunk(""))).containsExactly(size);
    assertThat(flaws("mine", chunk("r".repeat(201)))).containsExactly(size);
    assertThat(flaws("mine", chunk(tower(201).toArray(String[]::new)))).containsExactly(size);
    assertThat(flaws("mine", chunk("...", "r.", "")))
        .containsExactly("tiles[1]: found 2 columns; the first row has 3");
    assertThat(flaws("mine", chunk("r.x")))
        .containsExactly("tiles[0]: found \"x\" in column 2; allowed: . r g b o f P S @");
    assertThat(flaws("mine", chunk("@r@")))
        .containsExactly("tiles: found 2 of \"@\"; a chunk has at most one");
    assertThat(flaws("mine", dealt(50, 50.0, 1, "r")))
        .singleElement()
        .asString()
        .startsWith("until: ");
    assertThat(flaws("endless", chunk("r")))
        .singleElement()
        .asString()
        .contains("another file name");
    assertThat(flaws("mine", chunk("@" + "r".repeat(199)))).isEmpty();
  }

  @Test
  void aBrokenChunkDisablesOnlyItself(@TempDir Path root) throws IOException {
    Pack pack = Pack.in(root, CONTENT);
    Path folder = Files.createDirectories(pack.folder().resolve("chunks"));
    Files.write(folder.resolve("bad.json"), chunk("r?").toBytes());
    Files.write(folder.resolve("endless.json"), chunk("r.").toBytes());
    Files.write(folder.resolve("good.json"), chunk("r.").toBytes());

    assertThat(pack.load().content().all(ChunkSpec.KIND))
        .containsKeys("good", "picnic")
        .doesNotContainKeys("bad", "endless");
  }

  @Test
  void theReviewHasTheFaultsAsFatalAndTheDoubtsAsAdvice() {
    assertThat(review(chunk("@r@")))
        .containsExactly(new Finding(true, "many_starts", List.of(2), new Cell(2, 0)));
    assertThat(review(chunk(".PP", "r.P")))
        .containsExactly(new Finding(false, "car_in_air", List.of(2), new Cell(1, 0)));
    assertThat(review(dealt(900_000, null, 0, "o")))
        .noneMatch(Finding::fatal)
        .extracting(Finding::key)
        .containsExactly("no_weight", "too_far", "no_bear");
  }

  @Test
  void aCoinIsTooHighUntilBearsLeadUpToIt() {
    List<String> rows = tower(30);
    rows.set(0, "o");
    assertThat(review(chunk(rows.toArray(String[]::new))))
        .containsExactly(new Finding(false, "too_high", List.of(1), new Cell(0, 0)));

    for (int row = 2; row < rows.size(); row += 3) {
      rows.set(row, "g");
    }
    assertThat(review(chunk(rows.toArray(String[]::new)))).isEmpty();
  }

  @Test
  void everyShippedChunkOpensWithNoFindingAndSavesByteForByte() throws IOException {
    assertThat(CONTENT.all(ChunkSpec.KIND)).isNotEmpty();
    for (String id : CONTENT.all(ChunkSpec.KIND).keySet()) {
      try (InputStream file =
          BisonLaunch.class.getResourceAsStream("content/" + ChunkSpec.KIND.file(id))) {
        byte[] bytes = Objects.requireNonNull(file).readAllBytes();
        TileLevel level = TileLevel.read(FORMAT, JsonSource.parse(id, bytes));
        assertThat(level.toDocument().toBytes()).as(id).isEqualTo(bytes);
        assertThat(FORMAT.review(CONTENT, level)).as(id).isEmpty();
      }
    }
  }

  @Test
  void everyTemplateCanBeFlown() {
    assertThat(FORMAT.templates().values())
        .flatMap(level -> FORMAT.review(CONTENT, level))
        .extracting(Finding::key)
        .as("only the empty road has a doubt")
        .containsExactly("no_bear");
  }

  @Test
  void theBounceArcIsWhereHeGoesWhenPlayedFromThatBear() {
    String air = ".".repeat(100);
    TileLevel level = open(chunk(air, air, ".....r" + air.substring(6), air));
    Cell bear = new Cell(5, 2);
    TileLevel started = FORMAT.startingAt(level, bear).orElseThrow();
    assertThat(started.at(0, bear.moved(0, -1))).isEqualTo('@');
    Flight flight =
        new Flight(with("mine", started.toDocument()), new RunSetup(1, "mine", new TreeMap<>()));

    List<Arc.Point> points = FORMAT.arcs(CONTENT, level, bear).getFirst().points();
    assertThat(points).hasSizeGreaterThan(30);
    for (Arc.Point point : points) {
      assertThat(point.x() / 8).isCloseTo(flight.bison().x() - Track.FIRST_CHUNK, within(0.2));
      assertThat(8 - point.y() / 8).isCloseTo(flight.bison().y(), within(0.2));
      flight.step(InputFrame.NONE);
    }
  }

  @Test
  void aSlamThrowsHimHigherThanABounceAndFreeFlightOnlyFalls() {
    TileLevel level = open(chunk(tower(200).toArray(String[]::new)));
    for (int row : List.of(0, 195, 199)) {
      List<Double> tops =
          FORMAT.arcs(CONTENT, level, new Cell(0, row)).stream()
              .map(arc -> arc.points().stream().mapToDouble(Arc.Point::y).min().orElseThrow())
              .toList();
      assertThat(tops.get(1)).isLessThan(tops.get(0));
      assertThat(tops.get(0)).isLessThan(tops.get(2));
      assertThat(tops.get(2)).isCloseTo((row + 0.5) * ChunkFormat.TILE_SIZE, within(3.0));
    }
  }

  @Test
  void startingElsewhereMovesTheStart() {
    TileLevel moved = FORMAT.startingAt(open(chunk("@..", "r..")), new Cell(2, 1)).orElseThrow();
    assertThat(moved.layers().getFirst().rows()).containsExactly("...", "r.@");
  }

  /** One column, with a bear at its foot. */
  private static List<String> tower(int rows) {
    List<String> tower = new ArrayList<>(Collections.nCopies(rows - 1, "."));
    tower.add("r");
    return tower;
  }

  private static Document<?> chunk(String... rows) {
    return dealt(0, null, 1, rows);
  }

  private static Document<?> dealt(
      double from, @Nullable Double until, int weight, String... rows) {
    return ChunkSpec.KIND
        .type()
        .of(new ChunkSpec(new TreeMap<>(Map.of("en", "Mine")), from, until, weight, List.of(rows)));
  }

  private static Content with(String id, Document<?> chunk) {
    return CONTENT.withDocument(ChunkSpec.KIND.file(id), JsonSource.of(id, chunk.toJson()));
  }

  private static List<String> flaws(String id, Document<?> chunk) {
    return with(id, chunk).flaws().stream()
        .filter(Flaw::fatal)
        .map(flaw -> flaw.path() + ": " + flaw.message())
        .toList();
  }

  private static TileLevel open(Document<?> chunk) {
    return TileLevel.read(FORMAT, JsonSource.of("mine", chunk.toJson()));
  }

  private static List<Finding> review(Document<?> chunk) {
    return FORMAT.review(CONTENT, open(chunk));
  }
}
