package toybench.games.lightkeeper.view.scene.zone;

import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.tiles.Area;
import toybench.games.lightkeeper.rules.Terrain;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Mover;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.ui.pixel.Raster;

/** A zone's tiles, drawn on a frame whose top left is at the level's pixel (left, top). */
public final class Tileset {
  /** How many tiles away a tile can change a draft: a tree stands six high on what is under it. */
  public static final int REACH = 7;

  private static final int SHADOW = 0x38080410;
  private static final int OPENING = 0x70243458;
  private static final int SEAM = 0xb0100818;

  /** A false wall is at its clearest this near to the hero, and whole again twice as far. */
  private static final int PEEP = 3 * Tile.SIZE;

  private static final double CLEAREST = 0.65;

  private final boolean cavernous;
  private final Surface ground;
  private final Surface brick;
  private final Surface wall;
  private final Scenery scenery;
  private final Fittings fittings;
  private final Plank lift;
  private final Slab block;
  private final Slab press = new Slab(Folder.SHARED.picture("press"));
  private final List<Raster> cracks = Folder.SHARED.frames("crack");
  private @Nullable Painted latest;

  /** A level as it looks, and the two layers of it that stand still. */
  private record Painted(Layout layout, StillLayer back, StillLayer masses) {}

  public Tileset(Zone zone) {
    cavernous = zone == Zone.CAVE;
    Folder folder = Folder.of(zone);
    ground = new Surface(folder, "ground");
    brick = new Surface(folder, "brick");
    wall = new Surface(folder, "wall");
    scenery = new Scenery(zone);
    fittings = new Fittings(folder);
    List<Raster> lifts = folder.frames("lift");
    lift = Plank.of(lifts.get(0), lifts.get(1));
    block = new Slab(folder.picture("block"));
  }

  /** Back walls, and the decoration behind the play. */
  public void drawBack(Raster frame, TileMap map, int left, int top) {
    painted(map).back().draw(new View(frame, left, top));
  }

  /**
   * An area of a level for the editor, with its false walls hatched. Uprights are left out, for a
   * tile any distance above or below one decides whether it stands.
   *
   * @param area not empty, and within the level
   */
  public Raster draft(Terrain terrain, Area area) {
    TileMap map = terrain.course().map();
    Layout layout = new Layout(map, area.grown(REACH).within(whole(map)), cavernous);
    Raster frame = new Raster(area.width() * Tile.SIZE, area.height() * Tile.SIZE);
    View view = new View(frame, area.x() * Tile.SIZE, area.y() * Tile.SIZE);
    // A cavern's wall has no stones far from the ground, but a designer must see where it is.
    view.eachTile(
        0,
        (column, row) -> {
          if (cavernous && map.hasBackWall(column, row)) {
            frame.fill(view.x(column), view.y(row), Tile.SIZE, Tile.SIZE, OPENING);
          }
        });
    view.eachTile(Surface.MARGIN, (column, row) -> drawWall(view, layout, column, row));
    scenery.drawBehind(view, layout);
    paintMasses(view, layout);
    view.eachTile(1, (column, row) -> fittings.draw(view, terrain, column, row, 0));
    Hatching.draw(view, (column, row) -> layout.at(column, row) == Tile.FALSE_WALL);
    return frame;
  }

  /** All that is stood on or hurts, and false walls, which clear round a hero who is in them. */
  public void drawTiles(
      Raster frame, Terrain terrain, int left, int top, double seconds, Box hero) {
    Painted painted = painted(terrain.course().map());
    View view = new View(frame, left, top);
    for (Mover mover : terrain.course().movers()) {
      Guides.draw(view, mover, terrain.tick());
    }
    double hidden = shareInFalseWalls(painted.layout(), hero);
    if (hidden > 0) {
      paintClearedMasses(view, painted.layout(), hero, hidden);
    } else {
      painted.masses().draw(view);
    }
    view.eachTile(1, (column, row) -> fittings.draw(view, terrain, column, row, seconds));
  }

  /** In the frame's pixels. A ledge is thin, along the top of its box. */
  public void drawMover(
      Raster frame, LevelSpec.PlatformKind kind, int x, int y, int width, int height) {
    switch (kind) {
      case LEDGE -> {
        for (int along = 0; along < width; along += Tile.SIZE) {
          frame.draw(lift.tile(along == 0, along + Tile.SIZE >= width), x + along, y);
        }
      }
      case BLOCK -> block.draw(frame, x, y, width, height);
      case PRESS -> press.draw(frame, x, y, width, height);
    }
  }

  private Painted painted(TileMap map) {
    if (latest == null || !latest.layout().map().equals(map)) {
      Layout layout = new Layout(map, whole(map), cavernous);
      latest =
          new Painted(
              layout,
              new StillLayer(view -> paintBack(view, layout)),
              new StillLayer(view -> paintMasses(view, layout)));
    }
    return latest;
  }

  private void paintBack(View view, Layout layout) {
    view.eachTile(Surface.MARGIN, (column, row) -> drawWall(view, layout, column, row));
    scenery.drawUprights(view, layout);
    scenery.drawBehind(view, layout);
  }

  private void paintMasses(View view, Layout layout) {
    view.eachTile(
        Surface.MARGIN,
        (column, row) -> {
          if (layout.mass(column, row)) {
            drawMass(view, layout, column, row);
          }
        });
  }

  private void paintClearedMasses(View view, Layout layout, Box hero, double hidden) {
    view.eachTile(
        Surface.MARGIN,
        (column, row) -> {
          if (layout.at(column, row) == Tile.FALSE_WALL) {
            drawFaded(view, layout, column, row, hidden * clearness(hero, column, row));
          } else if (layout.mass(column, row)) {
            drawMass(view, layout, column, row);
          }
        });
  }

  private static Area whole(TileMap map) {
    return new Area(0, 0, map.columns(), map.rows());
  }

  private void drawWall(View view, Layout layout, int column, int row) {
    // Rock ends stone by stone, and has no trim.
    Region shown =
        (x, y) ->
            (cavernous || layout.backWall(x, y))
                && (!layout.filled(x, y) || layout.at(x, y) == Tile.FALSE_WALL);
    Region walled = (x, y) -> cavernous || layout.backWall(x, y) || layout.filled(x, y);
    // The wall also shows through the bumps and worn corners of a mass that stands before it.
    boolean peeps = layout.filled(column, row) && Layout.touches(shown, column, row);
    if (peeps || shown.has(column, row)) {
      wall.draw(view, column, row, walled, layout::wallShade);
      if (!cavernous && layout.filled(column, row - 1)) {
        view.frame().fill(view.x(column), view.y(row), Tile.SIZE, 4, SHADOW);
      }
    }
  }

  private void drawMass(View view, Layout layout, int column, int row) {
    if (layout.brick(column, row)) {
      brick.draw(view, column, row, layout::filled, layout::massShade);
      drawSeams(view, layout, column, row);
    } else {
      ground.draw(view, column, row, layout::filled, layout::massShade);
      scenery.drawInlay(view, layout, column, row);
    }
    if (layout.at(column, row) == Tile.FALSE_WALL
        && Layout.touches((x, y) -> !layout.filled(x, y), column, row)) {
      view.frame().draw(cracks.get((column + row) & 1), view.x(column), view.y(row));
    }
  }

  /** A dark line where brick meets ground. */
  private static void drawSeams(View view, Layout layout, int column, int row) {
    for (int side = 0; side < 2; side++) {
      int step = 2 * side - 1;
      int edge = side * (Tile.SIZE - 1);
      if (layout.at(column + step, row) == Tile.GROUND) {
        view.frame().fill(view.x(column) + edge, view.y(row), 1, Tile.SIZE, SEAM);
      }
      if (layout.at(column, row + step) == Tile.GROUND) {
        view.frame().fill(view.x(column), view.y(row) + edge, Tile.SIZE, 1, SEAM);
      }
    }
  }

  private void drawFaded(View view, Layout layout, int column, int row, double clearness) {
    int margin = Surface.MARGIN;
    Raster tile = new Raster(Tile.SIZE + 2 * margin, Tile.SIZE + 2 * margin);
    drawMass(
        new View(tile, column * Tile.SIZE - margin, row * Tile.SIZE - margin), layout, column, row);
    int[] argb = tile.pixels().argb();
    for (int pixel = 0; pixel < argb.length; pixel++) {
      int alpha = (int) ((argb[pixel] >>> 24) * (1 - clearness));
      argb[pixel] = (alpha << 24) | (argb[pixel] & 0xffffff);
    }
    view.frame().draw(tile, view.x(column) - margin, view.y(row) - margin);
  }

  private static double clearness(Box hero, int column, int row) {
    double distance =
        Math.hypot(
            (column + 0.5) * Tile.SIZE - hero.centreX(), (row + 0.5) * Tile.SIZE - hero.centreY());
    return CLEAREST * Math.clamp(2 - distance / PEEP, 0, 1);
  }

  /** From 0 to 1, so that the walls clear bit by bit as the hero steps in. */
  private static double shareInFalseWalls(Layout layout, Box hero) {
    int inside = 0;
    for (int y = hero.y(); y < hero.bottom(); y++) {
      for (int x = hero.x(); x < hero.right(); x++) {
        inside += layout.at(Tile.at(x), Tile.at(y)) == Tile.FALSE_WALL ? 1 : 0;
      }
    }
    return inside / Math.max(1.0, hero.width() * hero.height());
  }
}
