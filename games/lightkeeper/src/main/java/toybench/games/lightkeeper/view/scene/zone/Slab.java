package toybench.games.lightkeeper.view.scene.zone;

import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/** A box of any size, from a picture three tiles square whose middle repeats. */
record Slab(Raster picture) {
  void draw(Raster frame, int left, int top, int width, int height) {
    for (int y = Math.max(0, -top); y < Math.min(height, frame.height() - top); y++) {
      int row = source(y, height);
      for (int x = Math.max(0, -left); x < Math.min(width, frame.width() - left); x++) {
        frame.paint(left + x, top + y, picture.get(source(x, width), row));
      }
    }
  }

  private static int source(int place, int length) {
    int border = Math.min(Tile.SIZE, length / 2);
    if (place < border) {
      return place;
    }
    return place >= length - border
        ? 3 * Tile.SIZE - (length - place)
        : Tile.SIZE + place % Tile.SIZE;
  }
}
