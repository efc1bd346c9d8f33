package toybench.games.lightkeeper.view.scene.zone;

import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/** A frame whose top left is at the level's pixel (left, top). */
record View(Raster frame, int left, int top) {
  /** Something to do for a tile. */
  @FunctionalInterface
  interface Visit {
    void at(int column, int row);
  }

  /** Where a column starts in the frame. */
  int x(int column) {
    return column * Tile.SIZE - left;
  }

  int y(int row) {
    return row * Tile.SIZE - top;
  }

  /** Visits the tiles that are in the frame, or within some pixels of it. */
  void eachTile(int margin, Visit visit) {
    int firstColumn = Tile.at(left - margin);
    int lastColumn = Tile.at(left + frame.width() - 1 + margin);
    for (int row = Tile.at(top - margin);
        row <= Tile.at(top + frame.height() - 1 + margin);
        row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        visit.at(column, row);
      }
    }
  }
}
