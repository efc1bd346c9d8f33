package toybench.games.lightkeeper.view.scene;

import org.jspecify.annotations.Nullable;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.course.Mover;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.games.lightkeeper.view.scene.zone.Backdrop;
import toybench.games.lightkeeper.view.scene.zone.Tileset;

/** What goes with one level's tiles and zone, and so outlasts a change of its numbers. */
final class Scenery {
  private final Zone zone;
  private final TileMap map;
  private final Backdrop backdrop;
  private final Tileset tileset;
  private final Weather weather;
  private @Nullable Tour tour;

  /** A zone's art is slow to make, so it is taken over from the scenery before where it can be. */
  Scenery(Course course, @Nullable Scenery before) {
    zone = course.level().zone();
    map = course.map();
    backdrop = before != null && before.zone == zone ? before.backdrop : new Backdrop(zone);
    tileset = before != null && before.zone == zone ? before.tileset : new Tileset(zone);
    weather = Weather.of(zone, map);
  }

  boolean suits(Course course) {
    return map.equals(course.map()) && zone == course.level().zone();
  }

  Weather weather() {
    return weather;
  }

  Tour tour(Course course) {
    if (tour == null) {
      tour = new Tour(course);
    }
    return tour;
  }

  void drawBackdrop(Brush brush, Moment now) {
    Box view = brush.view();
    backdrop.draw(brush.picture(), view.x(), view.y(), map.rows() * Tile.SIZE, now.clock());
  }

  void drawBackWalls(Brush brush) {
    tileset.drawBack(brush.picture(), map, brush.view().x(), brush.view().y());
  }

  /** The platforms and the tiles. */
  void drawGround(Brush brush, Moment now) {
    Box view = brush.view();
    for (Mover mover : now.course().movers()) {
      if (brush.sees(mover.range(), Tile.SIZE)) {
        Box box = now.blend(mover.at(now.tick() - 1), mover.at(now.tick()));
        if (mover.spec().kind() == LevelSpec.PlatformKind.PRESS) {
          piston(brush, mover, box);
        }
        boolean warning = mover.warning(now.tick());
        int x = box.x() + (warning ? now.bob(now.calm() ? 25 : 70, 0, 1.3) : 0);
        tileset.drawMover(
            brush.picture(),
            mover.spec().kind(),
            x - view.x(),
            box.y() - view.y(),
            box.width(),
            box.height());
        if (warning) {
          brush.outline(box.moved(x - box.x(), 0), Effects.DANGER);
        }
      }
    }
    tileset.drawTiles(
        brush.picture(), now.journey().terrain(), view.x(), view.y(), now.clock(), now.hero());
  }

  /** From a press that strikes downward to the roof that it rests under. */
  private void piston(Brush brush, Mover press, Box box) {
    Box range = press.range();
    if (range.width() == box.width()
        && map.at(Tile.at(box.centreX()), Tile.at(range.y() - 1)).solid()) {
      int length = box.y() - range.y();
      brush.fill(box.centreX() - 4, range.y(), 8, length, Colours.INK);
      brush.fill(box.centreX() - 3, range.y(), 6, length, 0xff686c80);
      brush.fill(box.centreX() - 2, range.y(), 2, length, 0xffb8c0d0);
    }
  }

  /** Once the back is lit: lets spikes and ledges show in the dark, with no glow round them. */
  void pickOutHazards(LightMap light, Box view) {
    int glow = LightMap.packed(~Mood.of(zone).ground(), 0.55);
    for (int row = Tile.at(view.y()); row <= Tile.at(view.bottom()); row++) {
      for (int column = Tile.at(view.x()); column <= Tile.at(view.right()); column++) {
        switch (map.at(column, row)) {
          case SPIKES_UP, SPIKES_DOWN, SPIKES_LEFT, SPIKES_RIGHT, LEDGE, CRUMBLING, AMBER -> {
            for (int i = 0; i < Tile.SIZE * Tile.SIZE; i++) {
              light.add(column * Tile.SIZE + i % Tile.SIZE, row * Tile.SIZE + i / Tile.SIZE, glow);
            }
          }
          default -> {}
        }
      }
    }
  }
}
