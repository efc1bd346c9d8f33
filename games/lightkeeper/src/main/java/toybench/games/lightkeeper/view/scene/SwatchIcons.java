package toybench.games.lightkeeper.view.scene;

import com.fasterxml.jackson.databind.node.IntNode;
import java.util.List;
import java.util.function.Consumer;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.editing.Draft;
import toybench.games.lightkeeper.editing.Placeable;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.game.TileArt.Figure;
import toybench.ui.pixel.Raster;

/** The palette's pictures. Each is its thing, placed in a tiny level and drawn as in any other. */
record SwatchIcons(DraftTiles tiles, DraftFigures figures) {
  private static final int SIDE = 32;
  private static final Area ROOM = new Area(0, 0, 4, 4);
  private static final Area BLOCK = new Area(1, 1, 2, 2);
  private static final Box MIDDLE = Box.ofTiles(Point.of(BLOCK.corner()), 2, 2);
  private static final int GLOW = 0xffffd870;
  private static final int WALL_EDGE = 0x50ffffff;
  private static final int BREEZE = 0xffbff4ff;

  Raster draw(TileLevel level, Swatch swatch) {
    TileLevel room =
        new TileLevel(
            level.format(),
            level.settings(),
            ROOM.width(),
            ROOM.height(),
            List.of(Grid.NONE, Grid.NONE),
            List.of());
    return fitted(
        switch (swatch) {
          case Swatch.OfTile tile -> tile(room, tile);
          case Swatch.OfEntity entity -> entity(room, entity.fresh().placedAt(BLOCK.corner()));
        });
  }

  private Raster tile(TileLevel room, Swatch.OfTile swatch) {
    Tile tile = Tile.of(swatch.symbol()).orElseThrow();
    Area one = Area.of(BLOCK.corner());
    if (swatch.layer() == Draft.BACK) {
      // A cavern's wall has stones only near the ground.
      Raster wall = painted(withRows(room, "####", "#..#", "#..#", "####"), swatch, BLOCK, BLOCK);
      new Brush(wall, MIDDLE.x(), MIDDLE.y()).outline(MIDDLE, WALL_EDGE);
      return wall;
    }
    return switch (tile) {
      case GROUND, BRICK, FALSE_WALL -> painted(room, swatch, BLOCK, BLOCK);
      case BELT_LEFT, BELT_RIGHT -> painted(room, swatch, one.grown(1), one);
      case LEDGE, CRUMBLING -> {
        Raster plank = painted(room, swatch, one, one);
        yield trimmed(brush -> brush.centred(plank, MIDDLE.centreX(), MIDDLE.centreY(), false));
      }
      case GOAL, START, CHECKPOINT ->
          trimmed(brush -> tiles.drawOn(brush, tiles.still(room), tile, Point.of(one.corner())));
      default -> painted(room, swatch, one, one);
    };
  }

  private Raster painted(TileLevel room, Swatch.OfTile swatch, Area painted, Area shown) {
    return tiles.draw(room.painted(swatch, painted.cells().toList()), shown);
  }

  private static TileLevel withRows(TileLevel room, String... rows) {
    return room.withLayer(Draft.FRONT, new Grid(List.of(rows)));
  }

  private Raster entity(TileLevel room, Entity fresh) {
    return switch (Placeable.of(fresh.kind())) {
      case WINDS -> trimmed(SwatchIcons::wind);
      case TRAPS -> figure(room, fresh.with("height", IntNode.valueOf(2)));
      case DOORS -> {
        Raster door = figure(room, fresh.with("height", IntNode.valueOf(2)));
        yield trimmed(brush -> {
          brush.centred(door, MIDDLE.x(), MIDDLE.y() + Tile.SIZE / 2, false);
          tiles.drawOn(brush, tiles.still(room), Tile.COIN, Point.of(BLOCK.corner()));
        });
      }
      case PLATFORMS -> {
        Raster platform =
            figure(
                room, fresh.with("width", IntNode.valueOf(2)).with("height", IntNode.valueOf(2)));
        boolean downward = fresh.span().height() > fresh.span().width();
        yield trimmed(brush -> moving(brush, platform, downward));
      }
      case LIGHTS -> {
        Raster lamp = figure(withRows(room, "####"), fresh);
        yield trimmed(brush -> shining(brush, lamp));
      }
      // The roof keeps a thread short.
      case ENEMIES -> figure(withRows(room, "####"), fresh);
      case SIGNS, BOSS -> figure(room, fresh);
    };
  }

  private Raster figure(TileLevel room, Entity entity) {
    return figures.draw(room, entity).orElseThrow().picture();
  }

  private static void shining(Brush brush, Raster lamp) {
    int x = MIDDLE.centreX();
    int y = MIDDLE.centreY();
    brush.disc(x, y, 10, Colours.faded(GLOW, 0.25));
    for (int ray = 0; ray < 8; ray++) {
      for (int along = 11; along < 15; along++) {
        double angle = ray * Math.PI / 4;
        int across = (int) Math.round(along * Math.cos(angle));
        brush.dot(x + across, y + (int) Math.round(along * Math.sin(angle)), GLOW);
      }
    }
    brush.disc(x, y, 7, Colours.faded(GLOW, 0.7));
    brush.centred(lamp, x, y, false);
  }

  /** Arrows tell a platform from the tiles that it looks like. */
  private static void moving(Brush brush, Raster platform, boolean downward) {
    boolean thin = platform.height() < MIDDLE.height() / 2;
    brush.centred(platform, MIDDLE.centreX(), MIDDLE.centreY() - (thin ? Tile.SIZE : 0), false);
    if (!downward) {
      Badges.arrow(brush, MIDDLE.moved(-Tile.SIZE / 3, 0), -1);
      Badges.arrow(brush, MIDDLE.moved(Tile.SIZE / 3, 0), 1);
    }
  }

  /** The game's streaks are too faint to be a picture by themselves. */
  private static void wind(Brush brush) {
    for (int colour : new int[] {Colours.INK, BREEZE}) {
      int top = MIDDLE.y() + (colour == BREEZE ? 0 : 1);
      for (int streak = 0; streak < 3; streak++) {
        int tip = MIDDLE.x() + (streak == 1 ? 15 : 10);
        int y = top + 5 * streak;
        brush.line(MIDDLE.x() + streak % 2 * 3, y, tip, y, colour);
        brush.line(tip - 2, y - 2, tip, y, colour);
        brush.line(tip - 2, y + 2, tip, y, colour);
      }
    }
  }

  private static Raster trimmed(Consumer<Brush> drawing) {
    return DraftFigures.figure(MIDDLE, drawing).map(Figure::picture).orElseThrow();
  }

  /** Centred in a square: doubled if that fits, and shrunk if it must be. */
  private static Raster fitted(Raster picture) {
    int longest = Math.max(picture.width(), picture.height());
    double scale = longest > SIDE ? (double) SIDE / longest : longest * 2 <= SIDE ? 2 : 1;
    int width = (int) Math.round(picture.width() * scale);
    int height = (int) Math.round(picture.height() * scale);
    Raster icon = new Raster(SIDE, SIDE);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int colour = picture.get((int) ((x + 0.5) / scale), (int) ((y + 0.5) / scale));
        icon.set((SIDE - width) / 2 + x, (SIDE - height) / 2 + y, colour);
      }
    }
    return icon;
  }
}
