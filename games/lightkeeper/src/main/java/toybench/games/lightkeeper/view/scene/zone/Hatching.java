package toybench.games.lightkeeper.view.scene.zone;

import toybench.games.lightkeeper.rules.spec.Tile;

/** Slanting stripes over a region, with a line round it. They show a designer its false walls. */
final class Hatching {
  private static final int LINE = 0xe0e8b0ff;
  private static final int STRIPE = 0x90e8b0ff;
  private static final int WASH = 0x50482070;
  private static final int STRIPE_SPACING = Tile.SIZE / 2;

  private Hatching() {}

  static void draw(View view, Region region) {
    view.eachTile(
        0,
        (column, row) -> {
          if (region.has(column, row)) {
            drawTile(view, region, column, row);
          }
        });
  }

  private static void drawTile(View view, Region region, int column, int row) {
    int last = Tile.SIZE - 1;
    for (int y = 0; y <= last; y++) {
      for (int x = 0; x <= last; x++) {
        boolean edge =
            (x % last == 0 && !region.has(x == 0 ? column - 1 : column + 1, row))
                || (y % last == 0 && !region.has(column, y == 0 ? row - 1 : row + 1));
        int inside = (x + y) % STRIPE_SPACING == 0 ? STRIPE : WASH;
        view.frame().paint(view.x(column) + x, view.y(row) + y, edge ? LINE : inside);
      }
    }
  }
}
