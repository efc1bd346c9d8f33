package toybench.games.lightkeeper.view.scene.zone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import toybench.engine.content.Content;
import toybench.games.lightkeeper.Lightkeeper;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.ui.pixel.Raster;

class TilesetTest {
  private static final Content CONTENT = new Lightkeeper().content().builtIn();
  private static final Box FAR_AWAY = new Box(0, 0, 1, 1);

  @Test
  void aLoneTileIsFourOuterCorners() {
    assertThat(quartersOfTheMiddle("...", ".#.", "...")).containsOnly(Quarter.OUTER_CORNER);
  }

  @Test
  void aFloorHasAnEdgeOnlyAlongItsTop() {
    assertThat(quartersOfTheMiddle("...", "###", "###"))
        .containsExactly(Quarter.LEVEL_EDGE, Quarter.LEVEL_EDGE, Quarter.INSIDE, Quarter.INSIDE);
  }

  @Test
  void aCliffTurnsItsCornerInOneQuarter() {
    assertThat(quartersOfTheMiddle("...", "##.", "###"))
        .containsExactly(
            Quarter.LEVEL_EDGE, Quarter.OUTER_CORNER, Quarter.INSIDE, Quarter.UPRIGHT_EDGE);
  }

  @Test
  void whereAFloorMeetsAWallIsAnInnerCorner() {
    assertThat(quartersOfTheMiddle(".##", "###", "###"))
        .containsExactly(Quarter.INNER_CORNER, Quarter.INSIDE, Quarter.INSIDE, Quarter.INSIDE);
  }

  @ParameterizedTest
  @EnumSource(Zone.class)
  void aPlaceLooksTheSameWhereverTheFrameIs(Zone zone) {
    Journey journey = journey(zone);
    Tileset tileset = new Tileset(zone);
    for (LevelSpec.Point place : journey.course().map().placesOf(Tile.CHECKPOINT)) {
      Box part = Box.ofTiles(place, 1, 1).grown(33);
      Raster whole = draw(tileset, journey, part.grown(100));
      assertThat(draw(tileset, journey, part).pixels().argb())
          .isEqualTo(whole.cut(100, 100, part.width(), part.height()).pixels().argb());
    }
  }

  @ParameterizedTest
  @EnumSource(Zone.class)
  void aFalseWallIsOpaqueUntilTheHeroIsInIt(Zone zone) {
    Journey journey = journey(zone);
    Tileset tileset = new Tileset(zone);
    Box wall = Box.ofTiles(journey.course().map().placesOf(Tile.FALSE_WALL).getFirst(), 1, 1);
    Raster closed = new Raster(1, 1);
    Raster entered = new Raster(1, 1);

    tileset.drawTiles(closed, journey.terrain(), wall.centreX(), wall.centreY(), 0, FAR_AWAY);
    tileset.drawTiles(entered, journey.terrain(), wall.centreX(), wall.centreY(), 0, wall);

    assertThat(closed.get(0, 0) >>> 24).isEqualTo(0xff);
    assertThat(entered.get(0, 0) >>> 24).isBetween(0x40, 0x90);
  }

  @ParameterizedTest
  @EnumSource(Zone.class)
  void aBackdropCoversAnyFrameAtAnyHeight(Zone zone) {
    Backdrop backdrop = new Backdrop(zone);
    for (int top : List.of(-500, 0, 300, 600, 5000)) {
      Raster frame = new Raster(800, 400);
      backdrop.draw(frame, top * 7, top, 60 * Tile.SIZE, 100);
      assertThat(Arrays.stream(frame.pixels().argb()).filter(argb -> argb >>> 24 != 0xff).count())
          .isZero();
    }
  }

  /** Top left, top right, bottom left and bottom right. */
  private static List<Quarter> quartersOfTheMiddle(String... rows) {
    Region region = (column, row) -> rows[row].charAt(column) == '#';
    return List.of(
        Quarter.of(region, 1, 1, -1, -1),
        Quarter.of(region, 1, 1, 1, -1),
        Quarter.of(region, 1, 1, -1, 1),
        Quarter.of(region, 1, 1, 1, 1));
  }

  private static Journey journey(Zone zone) {
    return new Journey(new Course(CONTENT, zone.toString(), Mode.NORMAL));
  }

  private static Raster draw(Tileset tileset, Journey journey, Box view) {
    Raster frame = new Raster(view.width(), view.height());
    tileset.drawBack(frame, journey.course().map(), view.x(), view.y());
    tileset.drawTiles(frame, journey.terrain(), view.x(), view.y(), 0, FAR_AWAY);
    return frame;
  }
}
