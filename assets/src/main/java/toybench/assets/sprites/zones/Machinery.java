package toybench.assets.sprites.zones;

import java.util.List;
import java.util.stream.IntStream;
import toybench.ui.pixel.Raster;

/** What moves. A block or a press is three tiles square, and the game repeats its middle. */
final class Machinery {
  private static final int TILE = 14;
  private static final int SIDE = 3 * TILE;
  private static final Ramp IRON =
      Ramp.of("120e1a 242232 383a4e 50566c 6e7890 94a0b4 c0cad6 eef2f4");
  private static final Ramp YELLOW = Ramp.of("8a5418 d8961e ffd040 fff4b0");
  private static final Ramp LIGHT = Ramp.of("1c7c94 48d8dc d8fff4");

  private Machinery() {}

  /** A belt that runs right, a pixel a frame: first all its middles, then all its ends. */
  static Raster belt() {
    return Strip.STANDING.of(
        IntStream.range(0, 2 * TILE).mapToObj(frame -> belt(frame % TILE, frame >= TILE)).toList());
  }

  /** A moving ledge's middle, and one with both its ends. */
  static Raster lift(Ramp ramp) {
    return Strip.HANGING.of(
        new Inks(ramp, LIGHT, YELLOW)
            .drawEach(
                """
                77777777777777 .ss77777777ss.
                66666666666666 qrr66666666rrq
                4444abccba4444 qrq4abccba4qrq
                33333aaaa33333 pqp33aaaa33pqp
                00000000000000 0pp00000000pp0
                ....023320.... .0230....0320.
                .....0000..... ..bb......bb..
                .............. ..cb......bc..
                .............. ...a......a...
                """));
  }

  static Raster block(Ramp ramp) {
    Easel easel = slab(ramp);
    easel.box(4, 4, SIDE - 8, SIDE - 8, ramp.at(6));
    easel.box(4, 4, SIDE - 9, SIDE - 9, ramp.at(2));
    easel.box(5, 5, SIDE - 10, SIDE - 10, ramp.at(3));
    for (int y = TILE / 2; y < SIDE; y += TILE) {
      for (int x = TILE / 2; x < SIDE; x += TILE) {
        easel.disc(x, y, 2, ramp.at(1));
        easel.box(x - 1, y - 1, 2, 2, LIGHT.at(1));
        easel.dot(x - 1, y - 1, LIGHT.at(2));
      }
    }
    for (int corner = 0; corner < 4; corner++) {
      int x = corner % 2 == 0 ? 1 : SIDE - 4;
      int y = corner < 2 ? 1 : SIDE - 4;
      easel.box(x, y, 3, 3, YELLOW.at(1));
      easel.box(x, y, 2, 2, YELLOW.at(2));
    }
    return easel.picture();
  }

  static Raster press() {
    Easel easel = slab(IRON);
    for (int x = 5; x < SIDE - 3; x += 7) {
      easel.column(x, 5, 4, SIDE - 14, IRON.from(3));
      easel.box(x + 4, 5, 1, SIDE - 14, IRON.at(2));
      easel.dot(x + 1, 3, IRON.at(7));
    }
    easel.box(1, SIDE - 9, SIDE - 2, 1, IRON.at(0));
    for (int y = SIDE - 8; y < SIDE - 3; y++) {
      for (int x = 1; x < SIDE - 1; x++) {
        easel.dot(x, y, (x + y) % 7 < 4 ? YELLOW.at(y == SIDE - 8 ? 1 : 2) : IRON.at(0));
      }
    }
    easel.box(1, SIDE - 3, SIDE - 2, 1, IRON.at(7));
    easel.box(1, SIDE - 2, SIDE - 2, 1, IRON.at(5));
    return easel.picture();
  }

  private static Easel slab(Ramp ramp) {
    Easel easel = new Easel(SIDE, SIDE, 0);
    easel.box(0, 1, SIDE, SIDE - 2, ramp.at(0));
    easel.box(1, 0, SIDE - 2, SIDE, ramp.at(0));
    easel.box(1, 1, SIDE - 2, SIDE - 2, ramp.at(3));
    easel.box(1, 1, SIDE - 3, SIDE - 3, ramp.at(6));
    easel.box(2, 2, SIDE - 4, SIDE - 4, ramp.at(4));
    easel.box(1, 1, SIDE - 2, 1, ramp.at(7));
    return easel;
  }

  private static Raster belt(int moved, boolean ends) {
    Easel easel = new Easel(TILE, TILE, 0);
    easel.box(0, 0, TILE, TILE, IRON.at(0));
    easel.box(0, 4, TILE, 7, IRON.at(1));
    for (int x = 0; x < TILE; x++) {
      boolean cleat = x % 7 < 2;
      easel.dot(x + moved, 0, IRON.at(cleat ? 4 : 7));
      easel.box(x + moved, 1, 1, 2, IRON.at(cleat ? 2 : 5));
      easel.dot(x - moved, 12, IRON.at(cleat ? 2 : 4));
    }
    for (int y = 4; y < 11; y++) {
      int x = moved + 3 - Math.abs(y - 7);
      easel.box(x, y, 3, 1, LIGHT.at(1));
      easel.dot(x + 2, y, LIGHT.at(2));
    }
    if (ends) {
      for (int x : List.of(0, TILE - 2)) {
        easel.box(x, 2, 2, 10, IRON.at(0));
        easel.box(x == 0 ? 1 : x, 2, 1, 10, IRON.at(5));
      }
      easel.box(-1, 0, 2, 1, 0);
      easel.box(-1, 1, 2, 1, IRON.at(0));
    }
    return easel.picture();
  }
}
