package toybench.games.lightkeeper.view.scene;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import toybench.engine.content.Content;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.editing.Draft;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.games.lightkeeper.view.scene.zone.Tileset;
import toybench.ui.pixel.Raster;

/** The tiles of a level being edited. Pickups and markers lie on top, so nothing can hide them. */
final class DraftTiles {
  /** The cage reaches furthest out of its tile. */
  private static final int OVERHANG = 2;

  private final Content content;
  private final Sprites sprites;
  private final Function<Zone, Tileset> tilesets;
  private final Landmarks landmarks;

  DraftTiles(Content content, Sprites sprites, Function<Zone, Tileset> tilesets) {
    this.content = content;
    this.sprites = sprites;
    this.tilesets = tilesets;
    landmarks = new Landmarks(sprites, new Particles());
  }

  /** What lies beyond the level stays clear. */
  Raster draw(TileLevel level, Area area) {
    Area inside = area.within(level.bounds());
    if (inside.equals(area) && !area.isEmpty()) {
      return drawInside(level, area);
    }
    Raster picture = new Raster(area.width() * Tile.SIZE, area.height() * Tile.SIZE);
    if (!inside.isEmpty()) {
      int left = (inside.x() - area.x()) * Tile.SIZE;
      picture.draw(drawInside(level, inside), left, (inside.y() - area.y()) * Tile.SIZE);
    }
    return picture;
  }

  /** What stands or floats in a tile. */
  void drawOn(Brush brush, Moment now, Tile tile, Point place) {
    Box box = Box.ofTiles(place, 1, 1);
    switch (tile) {
      case COIN, HEART, SECRET, SPRING -> {
        Raster sprite = sprites.frames(tile.name().toLowerCase(Locale.ROOT)).getFirst();
        brush.centred(sprite, box.centreX(), box.centreY(), false);
      }
      case GLIMMER -> Pickups.glimmer(brush, now, box.centreX(), box.centreY());
      case CHECKPOINT -> landmarks.drawCheckpoint(brush, now, place, true);
      case GOAL -> landmarks.drawCage(brush, now, place, false);
      case START -> {
        Raster hero = HeroFigure.posed(sprites, Palette.DEFAULT, Hero.Pose.IDLE, 0);
        brush.standing(hero, box.centreX(), box.bottom(), false);
      }
      default -> {}
    }
  }

  Moment still(TileLevel level) {
    return Moment.still(new Draft(level).course(content, List.of()));
  }

  private Raster drawInside(TileLevel level, Area area) {
    Moment now = still(level);
    Raster picture = tilesets.apply(now.zone()).draft(now.journey().terrain(), area);
    Brush brush = new Brush(picture, area.x() * Tile.SIZE, area.y() * Tile.SIZE);
    area.grown(OVERHANG)
        .within(level.bounds())
        .cells()
        .forEach(cell ->
            Tile.of(level.at(Draft.FRONT, cell))
                .ifPresentOrElse(
                    tile -> drawOn(brush, now, tile, Point.of(cell)),
                    () -> Badges.error(brush, Box.ofTiles(Point.of(cell), 1, 1))));
    return picture;
  }
}
