package toybench.games.bisonlaunch.view.editor;

import toybench.ui.pixel.Raster;
import toybench.ui.three.Rgb;

/**
 * Candy land behind a chunk and the road under it, as a strip whose ends join. It is hazy, to let
 * the things stand out. Places are in cells, across and up from the ground.
 */
final class Scenery {
  static final int ROWS_ABOVE = 13;
  static final int HIGH_SKY = 0x7a55d0;

  private static final int ROWS_BELOW = 3;
  private static final int COLUMNS = 32;
  private static final int MIDDLE_SKY = 0xe884bc;
  private static final int LOW_SKY = 0xffcfa0;
  private static final int OPAQUE = 0xff000000;

  /** A chocolate mountain. */
  private record Peak(double x, double height, int colour) {}

  private static final Peak[] PEAKS = {
    new Peak(9, 3.6, 0xdfa098), new Peak(20, 4.2, 0xdfa098), new Peak(30, 3.2, 0xdfa098),
    new Peak(4, 5.2, 0xbf8080), new Peak(15, 4.4, 0xbf8080), new Peak(25, 5.6, 0xbf8080)
  };

  private final int cell;
  private final Raster strip;

  private Scenery(int cell) {
    this.cell = cell;
    strip = new Raster(COLUMNS * cell, (ROWS_ABOVE + ROWS_BELOW) * cell);
  }

  /** With some pixels to a cell. */
  static Raster draw(int cell) {
    Scenery scenery = new Scenery(cell);
    scenery.sky();
    scenery.cloud(8, 8.2);
    scenery.cloud(19.5, 6.6);
    scenery.cloud(28, 9.6);
    for (Peak peak : PEAKS) {
      scenery.mountain(peak);
    }
    scenery.lollipop(10.5, 2.6, 0xf2a6c8);
    scenery.lollipop(19, 2, 0xb4dcd0);
    scenery.lollipop(30.2, 2.9, 0xd2b0ea);
    scenery.road();
    return scenery.strip;
  }

  private void sky() {
    int rows = ROWS_ABOVE * cell;
    for (int y = 0; y < rows; y++) {
      double down = (double) y / rows;
      int colour =
          down < 0.6
              ? Rgb.mix(HIGH_SKY, MIDDLE_SKY, down / 0.6)
              : Rgb.mix(MIDDLE_SKY, LOW_SKY, (down - 0.6) / 0.4);
      strip.fill(0, y, strip.width(), 1, OPAQUE | colour);
    }
  }

  private void cloud(double x, double y) {
    int colour = Rgb.mix(strip.get(0, row(y)) & 0xffffff, 0xffffff, 0.22);
    disc(x - 1.1, y - 0.25, 0.6, colour);
    disc(x, y, 0.9, colour);
    disc(x + 1.05, y - 0.2, 0.68, colour);
    disc(x + 1.85, y - 0.4, 0.42, colour);
  }

  private void mountain(Peak peak) {
    int reach = (int) (peak.height() * 1.1 * cell);
    for (int off = -reach; off <= reach; off++) {
      double aside = (double) off / cell;
      int top = row(peak.height() + 0.5 - Math.hypot(aside, 0.5));
      int icing = row(0.72 * peak.height() + 0.2 * Math.sin(6 * aside));
      int x = Math.floorMod((int) (peak.x() * cell) + off, strip.width());
      int shade = off > 0 ? Rgb.mix(peak.colour(), 0x63301f, 0.1) : peak.colour();
      strip.fill(x, top, 1, row(0) - top, OPAQUE | shade);
      strip.fill(x, top, 1, icing - top, OPAQUE | Rgb.mix(shade, 0xfff0f0, 0.6));
    }
  }

  private void lollipop(double x, double y, int colour) {
    box(x - 0.06, y, 0.12, y, 0xf6dcd0);
    for (int ring = 0; ring < 4; ring++) {
      disc(x, y, 0.8 - 0.2 * ring, ring % 2 == 0 ? colour : 0xfbe4e0);
    }
  }

  private void road() {
    box(0, 0, COLUMNS, 1.5, 0x4a3259);
    box(0, -1.5, COLUMNS, ROWS_BELOW - 1.5, 0xf0a868);
    for (int column = 0; column < COLUMNS; column++) {
      int kerb = column % 2 == 0 ? 0xfff6ec : 0xff5c8a;
      box(column, 0, 1, 0.17, kerb);
      box(column, -1.5, 1, 0.17, kerb);
      if (column % 4 == 0) {
        box(column, -0.8, 2, 0.12, 0xffe066);
      }
    }
  }

  private void box(double left, double top, double width, double height, int colour) {
    strip.fill(
        (int) (left * cell),
        row(top),
        (int) (width * cell),
        (int) (height * cell),
        OPAQUE | colour);
  }

  private void disc(double x, double y, double radius, int colour) {
    int reach = (int) (radius * cell);
    for (int down = -reach; down <= reach; down++) {
      int half = (int) Math.sqrt(reach * reach - down * down);
      strip.fill((int) (x * cell) - half, row(y) + down, 2 * half, 1, OPAQUE | colour);
    }
  }

  private int row(double height) {
    return (int) Math.round((ROWS_ABOVE - height) * cell);
  }
}
