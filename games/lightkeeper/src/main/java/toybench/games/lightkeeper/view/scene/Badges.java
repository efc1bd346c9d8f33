package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.course.Box;

/** Small signs that tell a designer what a still picture cannot. */
final class Badges {
  private static final int ERROR = 0xffe81c50;
  private static final int PLUS = 0xffffd840;

  private Badges() {}

  /** Fills a tile, for something that the game does not know. */
  static void error(Brush brush, Box tile) {
    brush.fill(tile.x(), tile.y(), tile.width(), tile.height(), ERROR);
    brush.outline(tile, Colours.INK);
    Box cross = tile.grown(-3);
    for (int x = cross.x(); x <= cross.x() + 1; x++) {
      int far = x + cross.width() - 2;
      brush.line(x, cross.y(), far, cross.bottom() - 2, Colours.WHITE);
      brush.line(far, cross.y(), x, cross.bottom() - 2, Colours.WHITE);
    }
  }

  /** In the middle of a box. The side is 1 for right and -1 for left. */
  static void arrow(Brush brush, Box box, int side) {
    int back = box.centreX() - 2 * side - (side < 0 ? 1 : 0);
    for (int along = -1; along <= 4; along++) {
      int half = Math.min(4, 4 - along);
      brush.fill(back + side * along, box.centreY() - half, 1, 2 * half + 1, Colours.INK);
    }
    for (int along = 0; along <= 3; along++) {
      int half = 3 - along;
      brush.fill(back + side * along, box.centreY() - half, 1, 2 * half + 1, Colours.WHITE);
    }
  }

  /** For an enemy that is there only in New Game Plus. */
  static void plus(Brush brush, int x, int y) {
    brush.disc(x, y, 3.4, Colours.INK);
    brush.star(x, y, 2, PLUS);
  }
}
