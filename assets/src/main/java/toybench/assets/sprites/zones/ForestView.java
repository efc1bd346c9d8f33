package toybench.assets.sprites.zones;

import java.util.List;
import java.util.function.IntUnaryOperator;
import toybench.ui.pixel.Raster;

/** The forest's backdrop: ranks of trees in a golden morning haze. */
final class ForestView {
  private static final Ramp SKY = Ramp.of("84c4b8 9cd0b8 b8dcb8 d4e8b8 ecf0c0");

  private ForestView() {}

  static Raster sky() {
    Easel easel = new Easel(Easel.WIDE, 250, 1);
    easel.gradient(0, 130, SKY);
    easel.glow(290, 66, 80, 0xfffffbd8);
    easel.disc(290, 66, 15, 0xfffffce4);
    return easel.picture();
  }

  static Raster hills() {
    Easel easel = new Easel(Easel.WIDE, 264, 2);
    easel.land(
        x -> (int) (112 + 14 * easel.wave(x, 3) + 7 * easel.wave(x, 7) + 2 * easel.wave(x, 19)),
        0xffbcdab8);
    easel.mist(100, 160, 0xffdceabc);
    IntUnaryOperator ridge = x -> (int) (150 + 9 * easel.wave(x, 2) + 5 * easel.wave(x, 5));
    easel.land(ridge, 0xffa4cca8);
    for (int x = 0; x < Easel.WIDE; x += easel.roll(4, 10)) {
      Plants.fir(easel, x, ridge.applyAsInt(x) + 5, easel.roll(14, 30), 0xffa4cca8);
    }
    easel.mist(145, 205, 0xffc8e0b0);
    return easel.picture();
  }

  static Raster grove() {
    Easel easel = new Easel(Easel.WIDE, 284, 3);
    Ramp tones = Ramp.of("88b89c 92c0a0 a4cca4");
    for (int x = 10; x < Easel.WIDE - 20; x += easel.roll(34, 74)) {
      int top = easel.roll(100, 150);
      Plants.trunk(easel, x, top, 230, easel.roll(3, 5), tones);
      Plants.bough(easel, x, top + 32, -14, 20, 2, tones.at(0));
      Plants.bough(easel, x, top + 38, 15, 22, 2, tones.at(0));
      Plants.crown(easel, x + 14, top + 12, 12, 7, tones);
      Plants.crown(easel, x, top - 3, 17, 12, tones);
      Plants.crown(easel, x - 14, top + 10, 12, 7, tones);
    }
    thicket(easel, 200, tones);
    easel.mist(185, 250, 0xffa8cea4);
    return easel.picture();
  }

  static Raster wood() {
    Easel easel = new Easel(Easel.WIDE, 316, 4);
    Ramp tones = Ramp.of("629c88 6ca68c 80b694");
    for (int x : List.of(30, 104, 222, 268, 392, 500, 556, 654)) {
      Plants.trunk(easel, x, 0, 250, easel.roll(8, 13), tones);
      branch(easel, x, easel.roll(95, 150), x % 4 == 0 ? 30 : -30, 4, tones);
      Plants.crown(easel, x, easel.roll(34, 56), 46, 20, tones);
    }
    canopy(easel, 22, tones);
    thicket(easel, 240, tones);
    easel.mist(235, 300, 0xff80b494);
    return easel.picture();
  }

  static Raster giants() {
    Easel easel = new Easel(Easel.WIDE, 360, 5);
    Ramp tones = Ramp.of("447c70 4c8876 5e9a7e");
    for (int x : List.of(70, 330, 540)) {
      int side = x == 330 ? -1 : 1;
      branch(easel, x, easel.roll(130, 170), 52 * side, 9, tones);
      branch(easel, x, easel.roll(100, 115), -44 * side, 8, tones);
      Plants.trunk(easel, x, 0, 310, easel.roll(22, 30), tones);
      Plants.crown(easel, x, 44, 70, 26, tones);
    }
    for (int x = 0; x < Easel.WIDE; x += easel.roll(14, 60)) {
      Plants.vine(easel, x, 20, easel.roll(40, 100), tones);
    }
    canopy(easel, 16, tones);
    thicket(easel, 300, tones);
    easel.mist(300, 350, tones.at(0));
    return easel.picture();
  }

  private static void branch(Easel easel, int x, int y, int reach, int thickness, Ramp tones) {
    int length = Math.abs(reach);
    Plants.bough(easel, x, y, reach, length * 3 / 4, thickness, tones.at(0));
    Plants.crown(easel, x + reach, y - length * 3 / 4 - 4, length * 2 / 3, length / 4 + 1, tones);
  }

  private static void canopy(Easel easel, int y, Ramp tones) {
    easel.box(0, 0, Easel.WIDE, y, tones.at(0));
    for (int x = 0; x < Easel.WIDE; x += 36) {
      Plants.crown(easel, x, y + easel.roll(-4, 10), 26, 13, tones);
    }
  }

  private static void thicket(Easel easel, int y, Ramp tones) {
    easel.land(_ -> y, tones.at(0));
    for (int x = 0; x < Easel.WIDE; x += 30) {
      Plants.crown(easel, x, y + easel.roll(-6, 8), 22, easel.roll(9, 15), tones);
    }
  }
}
