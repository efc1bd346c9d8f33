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
    return switch (tile) {
      case GROUND, BRICK, FALSE_WALL -> painted(room, swatch, BLOCK);
      case GOAL, START, CHECKPOINT, GLIMMER -> {
        Point place = Point.of(BLOCK.corner());
        yield trimmed(brush -> tiles.drawOn(brush, tiles.still(room), tile, place));
      }
      default -> painted(room, swatch, Area.of(BLOCK.corner()));
    };
  }

  /** Just the tiles of an area, without the plants that grow round them. */
  private Raster painted(TileLevel room, Swatch.OfTile swatch, Area area) {
    return tiles.draw(room.painted(swatch, area.cells().toList()), area);
  }

  private Raster entity(TileLevel room, Entity fresh) {
    return switch (Placeable.of(fresh.kind())) {
      case WINDS -> trimmed(SwatchIcons::wind);
      case DOORS, TRAPS -> figure(room, fresh.with("height", IntNode.valueOf(2)));
      case PLATFORMS -> {
        Raster platform =
            figure(
                room, fresh.with("width", IntNode.valueOf(2)).with("height", IntNode.valueOf(2)));
        boolean downward = fresh.span().height() > fresh.span().width();
        yield trimmed(brush -> moving(brush, platform, downward));
      }
      // These hang from a roof.
      case ENEMIES, LIGHTS -> figure(room.withLayer(Draft.FRONT, new Grid(List.of("####"))), fresh);
      case SIGNS, BOSS -> figure(room, fresh);
    };
  }

  private Raster figure(TileLevel room, Entity entity) {
    return figures.draw(room, entity).orElseThrow().picture();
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
