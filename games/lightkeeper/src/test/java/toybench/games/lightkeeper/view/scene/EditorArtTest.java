package toybench.games.lightkeeper.view.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.lightkeeper.Playtest.BUILT_IN;
import static toybench.games.lightkeeper.editing.Levels.FORMAT;
import static toybench.games.lightkeeper.editing.Levels.filled;
import static toybench.games.lightkeeper.editing.Levels.flat;
import static toybench.games.lightkeeper.editing.Levels.fresh;
import static toybench.games.lightkeeper.editing.Levels.with;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import toybench.engine.content.Content;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.editing.Draft;
import toybench.games.lightkeeper.editing.Levels;
import toybench.games.lightkeeper.editing.Placeable;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.ui.game.TileArt;
import toybench.ui.game.TileArt.Figure;
import toybench.ui.pixel.Raster;

class EditorArtTest {
  private static final TileArt ART = new EditorArt(BUILT_IN);

  @ParameterizedTest
  @EnumSource
  void piecesJoinIntoTheWholeLevelWithoutASeam(Zone zone) {
    TileLevel level = Levels.shipped(zone.toString());
    Raster stitched = new Raster(level.width() * Tile.SIZE, level.height() * Tile.SIZE);
    for (int y = 0; y < level.height(); y += 13) {
      for (int x = 0; x < level.width(); x += 16) {
        stitched.draw(ART.tiles(level, new Area(x, y, 16, 13)), x * Tile.SIZE, y * Tile.SIZE);
      }
    }

    assertThat(differences(stitched, ART.tiles(level, level.bounds()))).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aChangedTileChangesNothingBeyondTheReach(Zone zone) {
    TileLevel level = Levels.shipped(zone.toString());
    Random random = new Random(1);
    Area reach = new Area(3, 3, 2 * ART.reach() + 1, 2 * ART.reach() + 1);
    for (int trial = 0; trial < 150; trial++) {
      Cell cell = new Cell(random.nextInt(level.width()), random.nextInt(level.height()));
      // Most happens at a surface.
      while (cell.y() > 0 && level.at(Draft.FRONT, cell.moved(0, -1)) == '#') {
        cell = cell.moved(0, -1);
      }
      int layer = trial % 5 == 0 ? Draft.BACK : Draft.FRONT;
      char symbol = level.at(layer, cell) == '#' ? '.' : "#B?G#o=".charAt(trial % 7);
      TileLevel changed = level.withTiles(layer, List.of(cell), _ -> symbol);
      Area shown = Area.of(cell).grown(ART.reach() + 3);

      assertThat(differences(ART.tiles(level, shown), ART.tiles(changed, shown)))
          .allMatch(reach::contains);
    }
  }

  @Test
  void theGroundIsTheGamesOwn() {
    Content content = Levels.content(flat());
    Raster game = Stage.wholeLevel(new Course(content, Playtest.ID, Mode.NORMAL));
    Raster ground = game.cut(0, 15 * Tile.SIZE, game.width(), 2 * Tile.SIZE);

    assertThat(differences(ART.tiles(flat(), new Area(0, 15, 60, 2)), ground)).isEmpty();
  }

  @Test
  void aHiddenLayerAndWhatLiesBeyondTheLevelAreClear() {
    TileLevel hidden = flat().withLayer(Draft.FRONT, Grid.NONE);

    assertThat(ART.tiles(hidden, new Area(0, 10, 8, 7)).pixels().argb()).containsOnly(0);
    assertThat(ART.tiles(flat(), new Area(-4, 13, 4, 8)).pixels().argb()).containsOnly(0);
  }

  @ParameterizedTest
  @EnumSource
  void everyTileShowsEvenInsideAFalseWallOrInTheOpen(Zone zone) {
    TileLevel walled = filled(inZone(zone), '?', new Area(19, 4, 3, 3));
    Area middle = new Area(20, 5, 1, 1);
    List<Raster> pictures = new ArrayList<>();
    for (char symbol : "#?o*hZ".toCharArray()) {
      pictures.add(ART.tiles(filled(walled, symbol, middle), middle));
    }
    pictures.add(ART.tiles(inZone(zone), middle));
    pictures.add(
        ART.tiles(inZone(zone).withTiles(Draft.BACK, List.of(middle.corner()), _ -> '#'), middle));

    assertThat(pictures).map(EditorArtTest::fingerprint).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @EnumSource
  void everySwatchHasAnIconOfItsOwn(Zone zone) {
    TileLevel level = inZone(zone);

    assertThat(FORMAT.palette(BUILT_IN).stream().map(swatch -> ART.icon(level, swatch)))
        .allMatch(icon -> icon.width() <= 32 && icon.height() <= 32)
        .allMatch(
            icon -> Arrays.stream(icon.pixels().argb()).filter(pixel -> pixel != 0).count() > 100)
        .map(EditorArtTest::fingerprint)
        .doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @EnumSource
  void everyEntityButAWindHasAFigureAtItsPlace(Zone zone) {
    TileLevel level = Levels.shipped(zone.toString());
    for (Entity entity : level.entities()) {
      Area body = entity.body();
      Box place = Box.ofTiles(Point.of(body.corner()), body.width(), body.height());
      Optional<Box> covered =
          ART.figure(level, entity)
              .map(each ->
                  new Box(
                      each.left(), each.top(), each.picture().width(), each.picture().height()));

      assertThat(covered.filter(place::overlaps).isPresent())
          .as("%s", entity)
          .isEqualTo(Placeable.of(entity.kind()) != Placeable.WINDS);
    }
  }

  @Test
  void anEnemyFacesItsTarget() {
    Entity beetle = fresh("enemy-beetle", 9, 13);
    Raster right = ART.figure(flat(), beetle).orElseThrow().picture();
    Raster left = ART.figure(flat(), beetle.withTarget(new Cell(5, 13))).orElseThrow().picture();
    Raster turned = new Raster(left.width(), left.height());
    turned.draw(left, 0, 0, true);

    assertThat(fingerprint(right)).isEqualTo(fingerprint(turned)).isNotEqualTo(fingerprint(left));
  }

  @Test
  void anEntityThatTheGameCannotMakeIsMarkedAsAnUnknownTileIs() {
    int mark = fingerprint(ART.tiles(with(flat(), 'Z', 9, 5), new Area(9, 5, 1, 1)));
    TextNode nonsense = TextNode.valueOf("nonsense");

    assertThat(
            List.of(
                fresh("enemy-bat", 9, 5).with("kind", nonsense),
                fresh("boss-boar", 9, 0).with("kind", nonsense),
                fresh("light", 9, 5).with("colour", nonsense),
                fresh("platform-block", 9, 5).withPath(List.of())))
        .map(entity -> fingerprint(ART.figure(flat(), entity).orElseThrow().picture()))
        .containsOnly(mark);
  }

  @Test
  void aZoneHasOneBackdrop() {
    assertThat(ART.backdrop(flat()))
        .isSameAs(ART.backdrop(Levels.shipped("forest")))
        .isNotSameAs(ART.backdrop(inZone(Zone.CAVE)));
  }

  @Test
  void theGhostStandsWhereTheHeroDoesAndTakesItsPose() {
    Playtest play = Playtest.of(Levels.content(flat()));
    List<Vec3> route = new ArrayList<>();
    List<Hero.Pose> poses = new ArrayList<>();
    List<Box> boxes = new ArrayList<>();
    play.watchedBy(
            journey -> {
              Box box = journey.hero().box();
              route.add(Vec3.flat(box.centreX(), box.centreY()));
              boxes.add(box);
              poses.add(journey.hero().pose());
            })
        .hold(Playtest.STILL, 10)
        .hold(Playtest.RIGHT, 20)
        .hold(Playtest.LEAP, 40);

    for (int tick : new int[] {5, 25, 35, 48, 65}) {
      Figure ghost = ART.ghost(route, tick);
      Raster frame =
          HeroFigure.posed(new Sprites(), Palette.DEFAULT, poses.get(tick), Ticks.toSeconds(tick));

      assertThat(fingerprint(ghost.picture())).as("tick %s", tick).isEqualTo(fingerprint(frame));
      assertThat(ghost.top() + frame.height()).isEqualTo(boxes.get(tick).bottom());
      assertThat(ghost.left() + frame.width() / 2).isEqualTo(boxes.get(tick).centreX());
    }
  }

  private static TileLevel inZone(Zone zone) {
    return flat().withSettings(flat().settings().deepCopy().put("zone", zone.toString()));
  }

  private static int fingerprint(Raster picture) {
    return Arrays.hashCode(picture.pixels().argb());
  }

  /** The tiles in which two pictures of one size differ. */
  private static List<Cell> differences(Raster one, Raster other) {
    int[] first = one.pixels().argb();
    int[] second = other.pixels().argb();
    return IntStream.range(0, first.length)
        .filter(pixel -> first[pixel] != second[pixel])
        .mapToObj(pixel -> new Cell(Tile.at(pixel % one.width()), Tile.at(pixel / one.width())))
        .distinct()
        .toList();
  }
}
