package toybench.assets.sprites.zones;

import java.util.List;
import toybench.ui.pixel.Raster;

/** The cave's backdrop: halls of dripstone round a glowing lake. */
final class CaveView {
  private CaveView() {}

  static Raster depths() {
    Easel easel = new Easel(Easel.WIDE, 250, 1);
    easel.gradient(10, 170, Ramp.of("1c3458 204468 265878 2c6c88 348494 449ca0"));
    easel.glow(150, 140, 90, 0xff6cc8b8);
    easel.glow(470, 130, 70, 0xff6cc8b8);
    return easel.picture();
  }

  static Raster falls() {
    Easel easel = new Easel(Easel.WIDE, 264, 2);
    Ramp rock = Ramp.of("285c7c 2a6482 30708a");
    Ramp water = Ramp.of("3c8c9c 4ca4ac 6cc0bc");
    for (int x : List.of(96, 300, 560)) {
      int width = easel.roll(9, 16);
      easel.box(x, 0, width, 180, water.at(0));
      for (int streak = 0; streak < 70; streak++) {
        easel.box(
            x + easel.roll(0, width - 1),
            easel.roll(0, 170),
            1,
            easel.roll(4, 14),
            water.at(easel.roll(1, 2)));
      }
      easel.oval(x + width / 2, 175, width, 4, water.at(2));
    }
    hall(easel, 52, 178, 9, rock);
    easel.mist(90, 10, 0xff204468);
    easel.land(_ -> 176, water.at(0));
    for (int ripple = 0; ripple < 240; ripple++) {
      easel.box(
          easel.roll(0, Easel.WIDE),
          easel.roll(176, 220),
          easel.roll(4, 22),
          1,
          ripple % 2 == 0 ? rock.at(2) : water.at(1 + ripple % 3 / 2));
    }
    easel.mist(185, 240, 0xff265878);
    return easel.picture();
  }

  static Raster pillars() {
    Easel easel = new Easel(Easel.WIDE, 284, 3);
    Ramp rock = Ramp.of("20466a 234e72 2a5e7e");
    hall(easel, 40, 224, 12, rock);
    for (int x : List.of(40, 215, 410, 480, 640)) {
      pillar(easel, x, 30, 235, easel.roll(3, 7), rock);
    }
    for (int x : List.of(130, 330, 565)) {
      crystals(easel, x, 228, easel.roll(44, 62), 8, Ramp.of("2c608c 3478a0 4094b4 60b4c8"));
    }
    easel.mist(215, 260, rock.at(0));
    easel.mist(70, 10, 0xff1c3458);
    return easel.picture();
  }

  static Raster garden() {
    Easel easel = new Easel(Easel.WIDE, 316, 4);
    Ramp rock = Ramp.of("1c365a 1f3e62 264c70");
    Ramp cap = Ramp.of("2c3868 444880 585490 7c74b0");
    for (int x : List.of(90, 350, 590)) {
      Plants.toadstool(easel, x, 270, easel.roll(85, 115), easel.roll(26, 36), rock, cap);
      Plants.toadstool(easel, x + 38, 270, easel.roll(48, 62), 17, rock, cap);
    }
    hall(easel, 40, 262, 14, rock);
    for (int x = 0; x < Easel.WIDE; x += easel.roll(6, 34)) {
      int length = easel.roll(24, 80);
      easel.box(x, 40, 1, length, rock.at(2));
      easel.box(x, 40 + length, 1, 2, 0xff58b8b8);
    }
    easel.mist(255, 300, rock.at(0));
    return easel.picture();
  }

  static Raster arches() {
    Easel easel = new Easel(Easel.WIDE, 360, 5);
    Ramp rock = Ramp.of("192c50 1c3358 234064");
    pillar(easel, 210, 30, 325, 11, rock);
    pillar(easel, 520, 30, 325, 15, rock);
    hall(easel, 40, 312, 18, rock);

    crystals(easel, 250, 318, 52, 9, Ramp.of("2c2c60 3c3474 504088 68549c"));
    easel.mist(310, 350, rock.at(0));
    return easel.picture();
  }

  /** A blunt, lumpy cone, so that it is not taken for a spike. */
  static void dripstone(Easel easel, int x, int base, int tip, int radius, Ramp rock) {
    int length = Math.abs(tip - base);
    int lump = 0;
    for (int step = 0; step <= length; step++) {
      double share = 1 - (double) step / length;
      if (step % 5 == 0 && radius > 5) {
        lump = easel.roll(-1, 1);
      }
      int half =
          (int) Math.round(radius * share * (0.4 + 0.6 * share * share) + 0.7 + lump * share);
      easel.rounded(
          x - half,
          base + Integer.signum(tip - base) * step,
          2 * half + (step == length ? -1 : 0),
          rock);
    }
  }

  /** Three prisms that lean apart, in four tones. */
  static void crystals(Easel easel, int x, int foot, int height, int radius, Ramp tones) {
    prism(easel, x - radius, foot, height * 3 / 5, radius * 2 / 3, -0.4, tones);
    prism(easel, x + radius, foot, height * 2 / 3, radius * 2 / 3, 0.45, tones);
    prism(easel, x, foot, height, radius - 1, 0.08, tones);
  }

  private static void prism(
      Easel easel, int x, int foot, int height, int radius, double lean, Ramp tones) {
    for (int up = 0; up < height; up++) {
      int half = Math.min(radius, height - up);
      int middle = x + (int) Math.round(up * lean);
      int lighter = half < radius ? 1 : 0;
      easel.box(middle - half, foot - up, 2 * half, 1, tones.at(lighter));
      easel.box(middle - half, foot - up, half * 4 / 3, 1, tones.at(1 + lighter));
      easel.box(middle - half, foot - up, half / 2, 1, tones.at(2 + lighter));
      if (up > height / 3) {
        easel.dot(middle - half / 2, foot - up, tones.at(3));
      }
    }
  }

  /** A roof and a floor, each with its dripstones. */
  private static void hall(Easel easel, int roof, int floor, int size, Ramp rock) {
    for (int x = 0; x < Easel.WIDE; x += easel.roll(size / 2, size * 2)) {
      double swell = 1.3 + easel.wave(x + size * 40, 3);
      dripstone(
          easel,
          x,
          roof - 8,
          roof + (int) (easel.roll(size, size * 3) * swell),
          easel.roll(size / 2, size),
          rock);
      if (easel.roll(0, 2) == 0) {
        dripstone(
            easel, x, floor + 8, floor - (int) (easel.roll(size, size * 2) * swell), size, rock);
      }
    }
    for (int x = 0; x < Easel.WIDE; x++) {
      int rough = (int) (4 * easel.wave(x, 7) + 2 * easel.wave(x, 23) + easel.wave(x, 61));
      easel.box(x, 0, 1, roof + rough, rock.at(0));
      easel.box(x, floor + rough, 1, easel.height(), rock.at(1));
      easel.dot(x, floor + rough, rock.at(2));
    }
  }

  /** Where a stalactite has met a stalagmite. */
  private static void pillar(Easel easel, int x, int top, int foot, int waist, Ramp rock) {
    int lump = 0;
    for (int y = top; y < foot; y++) {
      double share = 2.0 * (y - top) / (foot - top) - 1;
      boolean ledge = easel.roll(0, 8) == 0;
      if (ledge) {
        lump = easel.roll(-1, 2);
      }
      int half = (int) (waist + (14 + waist * 1.5) * share * share * Math.abs(share)) + lump;
      easel.rounded(x - half, y, 2 * half, rock);
      if (ledge) {
        easel.box(x - half + 1, y, easel.roll(1, half), 1, rock.at(1));
      }
    }
  }
}
