package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Drips from the roof, and glowing spores. */
final class CaveWeather implements Weather {
  private static final int WATER = 0xd090d0ff;
  private static final int LONGEST_DRIP = 14;
  private static final double GATHER_SECONDS = 1;
  private static final double GRAVITY = 420;

  @Override
  public void drawNear(Brush brush, Moment now) {
    Box view = brush.view();
    TileMap map = now.map();
    for (int column = Tile.at(view.x()); column <= Tile.at(view.right()); column++) {
      for (int row = Tile.at(view.y()) - LONGEST_DRIP; row <= Tile.at(view.bottom()); row++) {
        if (map.at(column, row) == Tile.AIR
            && map.at(column, row - 1).solid()
            && Scatter.at(column, row) < 0.22) {
          drip(brush, now, column, row);
        }
      }
    }
    for (int spore = 0; spore < 26; spore++) {
      double time = now.clock() + spore * 3;
      int x =
          Weather.repeated(
              Scatter.at(spore, 1) * 999 + 12 * Math.sin(time * 0.4), view.x(), view.width());
      int y = Weather.repeated(Scatter.at(spore, 2) * 999 - time * 4, view.y(), view.height());
      if (map.at(Tile.at(x), Tile.at(y)) == Tile.AIR) {
        brush.dot(x, y, Colours.faded(0x90f0e0, 0.35 + 0.35 * Math.sin(time * 1.3)));
      }
    }
  }

  private static void drip(Brush brush, Moment now, int column, int row) {
    int floorRow = row;
    while (floorRow < row + LONGEST_DRIP && now.map().at(column, floorRow) == Tile.AIR) {
      floorRow++;
    }
    int x = column * Tile.SIZE + 3 + (int) (Scatter.at(row, column) * 8);
    int top = row * Tile.SIZE;
    double period = 2.4 + 2 * Scatter.at(column, -row);
    double falling = Scatter.wrapped(now.clock() + column, period) - GATHER_SECONDS;
    double landed = falling - Math.sqrt(2 * (floorRow - row) * Tile.SIZE / GRAVITY);
    if (falling < 0) {
      brush.fill(x, top, 1, falling < -GATHER_SECONDS / 2 ? 1 : 2, WATER);
    } else if (landed < 0) {
      brush.fill(x, top + (int) (GRAVITY * falling * falling / 2), 1, 3, WATER);
    } else if (landed < 0.3) {
      Weather.splash(brush, x, floorRow * Tile.SIZE, landed / 0.3, WATER);
    }
  }
}
