package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.read.MapFile;
import toybench.editors.importing.read.Thumbnails;
import toybench.engine.sim.Games;

class ImportPicturesTest {
  private static final int RED = 0xFFFF_0000;
  private static final int GREEN = 0xFF00_FF00;
  private static final int BLUE = 0xFF00_00FF;
  private static final int WHITE = 0xFFFF_FFFF;

  @TempDir Path folder;

  /** Two by two tiles of one pixel, with a margin of 1 and a spacing of 2. */
  @BeforeEach
  void drawASheet() throws IOException {
    BufferedImage sheet = new BufferedImage(6, 6, BufferedImage.TYPE_INT_RGB);
    sheet.setRGB(1, 1, RED);
    sheet.setRGB(4, 1, GREEN);
    sheet.setRGB(1, 4, BLUE);
    sheet.setRGB(4, 4, WHITE);
    save("sets/sheet.png", sheet);
  }

  @Test
  void tilesAndTileObjectsAreCutFromTheSheetBesideTheirTileset() throws IOException {
    Files.writeString(
        folder.resolve("sets/set.tsx"),
        """
        <tileset name="set" tilewidth="1" tileheight="1" margin="1" spacing="2">
         <image source="sheet.png" trans="ffffff"/></tileset>
        """);
    String body =
        "<tileset firstgid=\"1\" source=\"sets/set.tsx\"/>"
            + ImportMaps.layer("Walls", 4, 1, "1,3,4,9")
            + "<objectgroup><object gid=\"2\"/></objectgroup>";
    assertThat(colours("a.tmx", ImportMaps.tmx(4, 1, body)))
        .containsExactly(List.of(RED), List.of(BLUE), List.of(0), List.of(), List.of(GREEN));
  }

  @Test
  void aTileMayHaveItsOwnImageAndAMissingDamagedOrHugeOneGivesNoPicture() throws IOException {
    BufferedImage dot = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    dot.setRGB(0, 0, BLUE);
    save("dot.png", dot);
    save("huge.png", new BufferedImage(4097, 1, BufferedImage.TYPE_INT_RGB));
    Files.write(
        folder.resolve("cut.png"),
        Arrays.copyOf(Files.readAllBytes(folder.resolve("dot.png")), 40));
    String map =
        """
        {"type": "map", "width": 4, "height": 1, "tilewidth": 16, "tileheight": 16,
         "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "image": "dot.png"},
          {"id": 1, "image": "gone.png"}, {"id": 2, "image": "cut.png"}, {"id": 3, "image": "huge.png"}]}],
         "layers": [{"type": "tilelayer", "data": [1, 2, 3, 4]}]}
        """;
    assertThat(colours("a.tmj", map))
        .containsExactly(List.of(BLUE), List.of(), List.of(), List.of());
  }

  @Test
  void ldtkTilesAndEntitiesAreCutFromTheirTileset() throws IOException {
    String project =
        """
        {"defs": {"tilesets": [{"uid": 1, "relPath": "sets/sheet.png", "tileGridSize": 1}]},
         "levels": [{"identifier": "A", "pxWid": 16, "pxHei": 16, "layerInstances": [
          {"__type": "Entities", "__gridSize": 16, "entityInstances": [
           {"px": [0, 0], "__tile": {"tilesetUid": 1, "x": 1, "y": 4, "w": 1, "h": 1}}]},
          {"__type": "Tiles", "__gridSize": 16, "__tilesetDefUid": 1,
           "gridTiles": [{"px": [0, 0], "src": [4, 1], "t": 1}]}]}]}
        """;
    assertThat(colours("a.ldtk", project)).containsExactly(List.of(GREEN), List.of(BLUE));
  }

  /** For each thing of a map, the colours in its picture. */
  private List<List<Integer>> colours(String name, String text) throws IOException {
    MapFile file = MapFile.open(Files.writeString(folder.resolve(name), text));
    ForeignMap map =
        file.read(
            file.levels().getFirst(),
            Games.installed().named("lightkeeper").tileFormat().orElseThrow());
    Thumbnails thumbnails = Thumbnails.read(map);
    return map.layers().stream()
        .flatMap(layer -> layer.things().stream())
        .map(thing ->
            thumbnails.of(thing).stream()
                .flatMap(picture -> Arrays.stream(picture.argb()).distinct().boxed())
                .toList())
        .toList();
  }

  private void save(String name, BufferedImage image) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    ImageIO.write(image, "png", folder.resolve(name).toFile());
  }
}
