package toybench.games.lightkeeper.view.scene.zone;

import java.util.List;
import java.util.stream.IntStream;
import toybench.games.lightkeeper.rules.Terrain;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/** The tiles that are not masses: ledges, belts, amber and spikes. */
final class Fittings {
  private static final int GIVING_WAY = 2;
  private static final int FALLEN = 3;
  private static final int SHAKES_A_SECOND = 30;

  private final Plank ledge;
  private final Raster bracket;
  private final List<Plank> belt;
  private final List<Raster> crumbling = Folder.SHARED.frames("crumbling");
  private final List<Raster> amber = Folder.SHARED.frames("amber");
  private final List<Raster> spikes = Folder.SHARED.frames("spikes");

  Fittings(Folder folder) {
    List<Raster> ledges = folder.frames("ledge");
    ledge = Plank.of(ledges.get(0), ledges.get(1));
    bracket = ledges.get(2);
    List<Raster> belts = Folder.SHARED.frames("belt");
    int frames = belts.size() / 2;
    belt =
        IntStream.range(0, frames)
            .mapToObj(frame -> Plank.of(belts.get(frame), belts.get(frames + frame)))
            .toList();
  }

  void draw(View view, Terrain terrain, int column, int row, double seconds) {
    Raster frame = view.frame();
    TileMap map = terrain.course().map();
    int x = view.x(column);
    int y = view.y(row);
    Tile tile = map.at(column, row);
    switch (tile) {
      case LEDGE -> drawLedge(frame, x, y, map.at(column - 1, row), map.at(column + 1, row));
      case CRUMBLING -> drawCrumbling(frame, x, y, column, terrain.crumbled(column, row), seconds);
      case BELT_LEFT, BELT_RIGHT -> {
        int ahead = tile == Tile.BELT_RIGHT ? 1 : -1;
        double moved = seconds * terrain.course().tuning().world().belt();
        Plank plank = belt.get(Math.floorMod((long) moved, belt.size()));
        frame.draw(
            plank.tile(map.at(column - ahead, row) != tile, map.at(column + ahead, row) != tile),
            x,
            y,
            ahead < 0);
      }
      case AMBER -> {
        if (terrain.tileAt(column, row) == Tile.AMBER) {
          frame.draw(amber.get((column + row) % amber.size()), x, y);
        }
      }
      case SPIKES_UP -> frame.draw(spikes.get(0), x, y);
      case SPIKES_RIGHT -> frame.draw(spikes.get(1), x, y);
      case SPIKES_DOWN -> frame.draw(spikes.get(2), x, y);
      case SPIKES_LEFT -> frame.draw(spikes.get(3), x, y);
      default -> {}
    }
  }

  private void drawLedge(Raster frame, int x, int y, Tile before, Tile after) {
    if (before.solid() || after.solid()) {
      frame.draw(bracket, x, y, after.solid());
    }
    frame.draw(
        ledge.tile(before != Tile.LEDGE && !before.solid(), after != Tile.LEDGE && !after.solid()),
        x,
        y);
  }

  private void drawCrumbling(
      Raster frame, int x, int y, int column, double crumbled, double seconds) {
    if (crumbled >= 1) {
      frame.draw(crumbling.get(FALLEN), x, y);
    } else if (crumbled > 0) {
      int shake = Layout.hash(column, (int) (seconds * SHAKES_A_SECOND), 0) % 3 - 1;
      boolean late = crumbled > 0.5;
      frame.draw(crumbling.get(late ? GIVING_WAY : column % 2), x + shake, late ? y + 1 : y);
    } else {
      frame.draw(crumbling.get(column % 2), x, y);
    }
  }
}
