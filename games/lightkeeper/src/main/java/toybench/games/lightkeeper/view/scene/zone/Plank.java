package toybench.games.lightkeeper.view.scene.zone;

import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/** Something a tile high and of any length, whose tiles end where the row of them does. */
record Plank(Raster middle, Raster leftEnd, Raster rightEnd, Raster bothEnds) {
  private static final int HALF = Tile.SIZE / 2;

  static Plank of(Raster middle, Raster bothEnds) {
    return new Plank(middle, joined(bothEnds, middle), joined(middle, bothEnds), bothEnds);
  }

  Raster tile(boolean endsLeft, boolean endsRight) {
    if (endsLeft) {
      return endsRight ? bothEnds : leftEnd;
    }
    return endsRight ? rightEnd : middle;
  }

  private static Raster joined(Raster left, Raster right) {
    Raster tile = new Raster(Tile.SIZE, Tile.SIZE);
    tile.draw(left, 0, 0);
    for (int y = 0; y < Tile.SIZE; y++) {
      for (int x = HALF; x < Tile.SIZE; x++) {
        tile.set(x, y, right.get(x, y));
      }
    }
    return tile;
  }
}
