package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.editors.importing.convert.Imported;
import toybench.editors.importing.convert.Mapping;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.read.MapFile;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;
import toybench.engine.tiles.TileFormat;

class ImportCommandTest {
  private static final int[] SMALL = {0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 2, 0, 1, 1, 1, 1};
  private static final List<String> SMALL_ROWS = List.of("....", "....", "So^G", "####");

  @TempDir Path folder;

  @Test
  void aTiledMapBecomesALevelThatChecksAndIsProved() throws IOException {
    JsonNode level = level("dark_cave.tmx", ImportMaps.CAVE);
    assertThat(level.at("/name/en").asText()).isEqualTo("dark cave");
    assertThat(rows(level).get(5)).isEqualTo(".Sooo....^............G.");
    assertThat(level.at("/back/3").asText()).isEqualTo("#".repeat(24));
    assertThat(level.at("/doors/0"))
        .hasToString("{\"at\":{\"x\":19,\"y\":2},\"height\":4,\"price\":2}");
    assertThat(level.at("/enemies/0"))
        .hasToString("{\"kind\":\"toad\",\"at\":{\"x\":12,\"y\":5},\"to\":{\"x\":15,\"y\":5}}");
    assertThat(level.at("/platforms/0/path"))
        .hasToString("[{\"x\":4,\"y\":2},{\"x\":8,\"y\":2},{\"x\":8,\"y\":1}]");
    assertThat(level.at("/platforms/0/speed").asInt()).isEqualTo(40);
    Cli proof = Cli.run(folder, "prove", "lightkeeper", "--level", out(), "--quick", "--json");
    assertThat(proof.line().path("proved").asBoolean()).isTrue();
  }

  @Test
  void itSaysWhatWasLeftOutOrChangedAndWhy() throws IOException {
    assertThat(run(write("cave.tmx", ImportMaps.CAVE)).out())
        .contains(
            "Tile Layer 1 (48) -> Ground",
            "Things: Merchant (1): the game has nothing",
            "Decor (3): decoration",
            "Sky: a picture",
            "ladder (1)",
            "speed 120 → 40",
            "the property tint");
    JsonNode line = run(folder.resolve("cave.tmx"), "--json").line();
    assertThat(line.path("leftOut").findValuesAsText("reason"))
        .containsOnly("unknown", "decoration", "picture", "property");
    assertThat(line.path("problems")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "zlib", "gzip", "zstd"})
  void base64IsReadInEveryCompressionFromXmlAndJson(String compression) throws IOException {
    String data = base64(SMALL, compression);
    assertThat(rows(level("a.tmx", packed(data, compression)))).isEqualTo(SMALL_ROWS);
    String keys = "\"encoding\": \"base64\", \"compression\": \"%s\", \"data\": \"%s\"";
    assertThat(rows(level("a.tmj", json(keys.formatted(compression, data))))).isEqualTo(SMALL_ROWS);
  }

  @Test
  void oldMapsWithADoctypeAndXmlTilesAreReadInAnyEncoding() throws IOException {
    String tiles =
        Arrays.stream(SMALL)
            .mapToObj(gid -> gid == 0 ? "<tile/>" : "<tile gid=\"" + gid + "\"/>")
            .collect(Collectors.joining("\r\n"));
    String map =
        ImportMaps.tmx(
                4, 4, ImportMaps.TILESET + "<layer name=\"a\"><data>" + tiles + "</data></layer>")
            .replace("<map ", "<!DOCTYPE map SYSTEM \"absent.dtd\">\n<map ");
    for (Charset charset :
        List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
      assertThat(rows(level(Files.writeString(folder.resolve("old.tmx"), "\uFEFF" + map, charset))))
          .isEqualTo(SMALL_ROWS);
    }
  }

  @Test
  void aMapWithMoreTilesThanTheEditorOpensIsRefused() throws IOException {
    run(write("a.tmx", ImportMaps.tmx(2000, 1001, ""))).refused("2000 by 1001", "2000000");
    assertThat(out()).doesNotExist();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "######## ######## ######## ######## ######## ########",
        "############ #....####### #..........# #..........# ############",
        "############ #..........# #..........# #..........# ############"
      })
  void anAddedStartAndGoalCauseNoFinding(String drawing) throws IOException {
    String[] rows = drawing.split(" ", -1);
    String csv = String.join("", rows).replace("#", "1,").replace(".", "0,");
    int width = rows[0].length();
    String walls = ImportMaps.layer("Walls", width, rows.length, csv);
    MapFile file = MapFile.open(write("a.tmx", ImportMaps.tmx(width, rows.length, walls)));
    Game<?> game = Games.installed().named("lightkeeper");
    TileFormat format = game.tileFormat().orElseThrow();
    Content content = game.content().builtIn();
    ForeignMap map = file.read("a", format);

    Imported result =
        Imported.from(map, Mapping.guess(map, format.palette(content)), format, content);

    assertThat(format.review(content, result.level())).isEmpty();
  }

  @Test
  void flippedSpikesPointTheWayTheyAreDrawn() throws IOException {
    // Upside down, a quarter turn to the right, one to the left, mirrored, and the unused flag.
    String spikes = "1073741826,2684354562,1610612738,2147483650,268435458,0,0,";
    String map =
        ImportMaps.tmx(
            7,
            4,
            ImportMaps.TILESET
                + ImportMaps.layer("Ground", 7, 4, spikes + "0,".repeat(14) + "1,".repeat(7)));
    assertThat(rows(level("a.tmx", map)).getFirst()).isEqualTo("v><^^..");
  }

  @Test
  void tilesetsAndTemplatesAreReadFromOtherFilesAndMissingOnesAreNamed() throws IOException {
    write(
        "sets/items.tsj",
        "{\"objectalignment\": \"center\", \"tiles\": [{\"id\": 2, \"type\": \"heart\"}]}");
    write(
        "sets/thing.tx",
        """
        <template><tileset firstgid="1" source="items.tsj"/><object gid="3" width="16" height="16"/></template>
        """);
    String body =
        ImportMaps.TILESET
            + """
            <tileset firstgid="10" source="sets/items.tsj"/><tileset firstgid="20" source="gone.tsx"/>
            <group name="All" offsetx="16"><objectgroup name="Things" offsety="16">
             <object template="sets/thing.tx" x="8" y="8"/>
             <object gid="3" x="16" y="16" width="16" height="16"/>
             <object template="coin.tx" x="40" y="8"/>
             <object type="coin" visible="0" x="8" y="24"/>
            </objectgroup></group>
            """
            + ImportMaps.layer("Walls", 4, 4, "12,0,0,0," + "0,".repeat(8) + "20,21,1,1");
    Path map = write("a.tmx", ImportMaps.tmx(4, 4, body));
    assertThat(rows(level(map))).containsExactly("h...", ".hoo", "S..G", "####");
    assertThat(run(map).out())
        .contains("gone.tsx is missing", "coin.tx (1) is missing", "hidden in the map");
  }

  @Test
  void anInfiniteMapIsCroppedAndAHiddenCollisionLayerCounts() throws IOException {
    String map =
        """
        {"type": "map", "infinite": true, "tilewidth": 16, "tileheight": 8, "layers": [
         {"type": "tilelayer", "name": "Collision Layer", "visible": false, "chunks": [
          {"x": -4, "y": -2, "width": 4, "height": 2, "data": [0,0,0,0, 0,0,1,1]},
          {"x": 0, "y": -2, "width": 4, "height": 2, "data": [0,0,0,0, 1,1,1,0]}]},
         {"type": "objectgroup", "name": "Coins", "objects": [{"x": -16, "y": -24, "width": 32, "height": 8}]}]}
        """;
    assertThat(rows(level("a.json", map))).hasSize(7).endsWith(".oo..", "S...G", "#####");
  }

  @Test
  void anLdtkLevelIsReadWithItsValueNamesPivotsAndPoints() throws IOException {
    JsonNode level = level("world.ldtk", ImportMaps.ldtk());
    assertThat(rows(level))
        .containsExactly("........", "..h..==.", "........", ".S.....G", "###^####");
    assertThat(level.at("/back/1").asText()).isEqualTo("...##...");
    assertThat(level.at("/enemies/0/to")).hasToString("{\"x\":6,\"y\":3}");
  }

  @Test
  void anotherLevelIsChosenByNameOrByItsOwnFile() throws IOException {
    Path project = write("world.ldtk", ImportMaps.ldtk());
    assertThat(run(project).out()).contains("--level", "Second");
    run(project, "--level", "Second").refused("Second.ldtkl", "missing");
    run(project, "--level", "Secnd").refused("did you mean \"Second\"");
    Path own =
        write("world/Second.ldtkl", "{\"identifier\": \"Second\", " + ImportMaps.LDTK_LAYERS + "}");
    assertThat(run(project, "--level", "second", "--json").line().path("level").asText())
        .isEqualTo("Second");
    assertThat(rows(level(own)).getLast()).isEqualTo("###^####");
  }

  @Test
  void aMapWithNoRoomAtAllStillGetsItsEnds() throws IOException {
    String ends =
        "<objectgroup><object type=\"start\"/><object type=\"exit\" x=\"40\"/></objectgroup>";
    String map = ImportMaps.tmx(4, 4, ImportMaps.layer("Ground", 4, 4, "1,".repeat(16)) + ends);
    assertThat(rows(level("a.tmx", map))).containsExactly("....", "....", "S.G.", "####");
  }

  @Test
  void nothingButALevelIsOverwritten() throws IOException {
    Path map = write("cave.json", json("\"data\": " + Arrays.toString(SMALL)));
    Path other = write("other.json", "{\"format\": \"toybench/settings\"}");
    for (Path kept : List.of(map, other)) {
      String before = Files.readString(kept);
      Cli.run(folder, "import", map, "--out", kept).refused("left alone");
      assertThat(kept).hasContent(before);
    }
  }

  @Test
  void badMapsAreRefusedWithTheirCauseAndLine() throws IOException {
    run(folder.resolve("absent.tmx")).refused("no such file");
    run(write("a.tmx", "")).refused("empty");
    run(write("a.json", "{\"a\": 1}")).refused("not a Tiled map");
    run(write("a.tmx", ImportMaps.CAVE.replace("orthogonal", "isometric")))
        .refused("a.tmx", "isometric");
    run(write("a.tmx", ImportMaps.CAVE.substring(0, 300))).refused("not valid XML");
    run(write("a.tmj", json("\"data\": [1, 2]"))).refused("a.tmj:3", "16 tiles; found 2");
    run(write("a.tmx", ImportMaps.tmx(4001, 9, ""))).refused("4001 by 9", "4000");
    run(write("a.tmx", ImportMaps.tmx(9, 9, ImportMaps.layer("a", 90_000, 90_000, "1"))))
        .refused("limit");
    run(write("a.tmx", packed(base64(new int[1_000_000], "zstd"), "zstd"))).refused("found more");
    run(write("a.tmx", "<!DOCTYPE map [<!ENTITY a \"b\">]><map/>")).refused("entities");
    run(write("a.tmx", "<map>" + "<group>".repeat(500))).refused("nested");
    assertThat(out()).doesNotExist();
  }

  @Test
  void damagedMapsAreImportedOrRefusedButNeverCrash() throws IOException {
    Game<?> game = Games.installed().named("lightkeeper");
    TileFormat format = game.tileFormat().orElseThrow();
    Content content = game.content().builtIn();
    List<String> maps =
        List.of(
            ImportMaps.CAVE,
            ImportMaps.ldtk(),
            json("\"data\": " + Arrays.toString(SMALL)),
            packed(base64(SMALL, "zstd"), "zstd"));
    Random random = new Random(6);
    int imported = 0;
    for (int round = 0; round < Integer.getInteger("toybench.mutations", 1200); round++) {
      String text = damaged(damaged(maps.get(round % maps.size()), random), random);
      try {
        MapFile file = MapFile.open(write("damaged", text));
        ForeignMap map = file.read(file.levels().getFirst(), format);
        Imported result =
            Imported.from(map, Mapping.guess(map, format.palette(content)), format, content);
        assertThat(result.faults()).as(text).isEmpty();
        assertThat(result.level().toDocument().toBytes()).isNotEmpty();
        imported++;
      } catch (BadInputException refusal) {
        assertThat(refusal.getMessage())
            .as(text)
            .doesNotContain("Exception")
            .doesNotStartWith("the level");
      }
    }
    assertThat(imported).isPositive();
  }

  /** With one word or number replaced, or one character. */
  private static String damaged(String text, Random random) {
    List<String> odd =
        List.of(
            "",
            "0",
            "-1",
            "0.5",
            "99",
            "-4000",
            "4294967295",
            "1e9",
            "1e999",
            "NaN",
            "null",
            "[]",
            "{}",
            "boss",
            "door",
            "start",
            "checkpoint");
    if (random.nextInt(4) == 0) {
      int at = random.nextInt(text.length());
      return text.substring(0, at) + (char) random.nextInt(128) + text.substring(at + 1);
    }
    List<MatchResult> words =
        Pattern.compile("(?<!,)\\b(\\d+|[A-Z]\\w+)").matcher(text).results().toList();
    MatchResult word = words.get(random.nextInt(words.size()));
    return text.substring(0, word.start())
        + odd.get(random.nextInt(odd.size()))
        + text.substring(word.end());
  }

  private static String packed(String data, String compression) {
    String layer =
        "<layer name=\"a\" width=\"4\" height=\"4\"><data encoding=\"base64\" compression=\"%s\">\n %s\n</data></layer>";
    return ImportMaps.tmx(4, 4, ImportMaps.TILESET + layer.formatted(compression, data));
  }

  private static String json(String dataKeys) {
    return """
    {"type": "map", "width": 4, "height": 4, "tilewidth": 16, "tileheight": 16,
     "tilesets": [{"firstgid": 1, "tiles": [{"id": 1, "type": "spikes"}, {"id": 2, "properties": [{"name": "coin", "value": true}]}]}],
     "layers": [{"type": "tilelayer", "name": "Platforms", "width": 4, "height": 4, %s}]}
    """
        .formatted(dataKeys);
  }

  private static String base64(int[] cells, String compression) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(4 * cells.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(cells);
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream stream =
        switch (compression) {
          case "zlib" -> new DeflaterOutputStream(packed);
          case "gzip" -> new GZIPOutputStream(packed);
          case "zstd" -> new ZstdOutputStream(packed);
          default -> packed;
        }) {
      stream.write(bytes.array());
    }
    return Base64.getEncoder().encodeToString(packed.toByteArray());
  }

  private static List<String> rows(JsonNode level) {
    return level.path("tiles").valueStream().map(JsonNode::asText).toList();
  }

  private JsonNode level(String name, String text) throws IOException {
    return level(write(name, text));
  }

  /** What the map becomes, which must pass {@code check}. */
  private JsonNode level(Path map) throws IOException {
    for (Cli done : List.of(run(map), Cli.run(folder, "check", out()))) {
      assertThat(done.exit()).as(done.out() + done.err()).isZero();
    }
    return JsonSource.parse("level", Files.readAllBytes(out())).root();
  }

  private Cli run(Path map, String... more) {
    return Cli.run(
        folder, Stream.concat(Stream.of("import", map, "--out", out()), Stream.of(more)).toArray());
  }

  private Path out() {
    return folder.resolve("level.json");
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }
}
