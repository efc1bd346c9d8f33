package toybench.assets.sprites.zones;

import java.util.List;
import toybench.ui.pixel.Raster;

/** The factory's backdrop: a town of chimneys and engines under a red sun. */
final class FactoryView {
  private FactoryView() {}

  static Raster sky() {
    Easel easel = new Easel(Easel.WIDE, 250, 1);
    easel.gradient(0, 160, Ramp.of("583048 703a4c 8c464c ac584c c8704c e09054 f0b068"));
    easel.glow(170, 98, 84, 0xfff8b868);
    easel.disc(170, 98, 30, 0xfffcd488);
    for (int band = 0; band < 4; band++) {
      easel.oval(
          170 + easel.roll(-24, 24), 102 + band * 7, easel.roll(36, 56), band / 2, 0xffe09054);
    }
    return easel.picture();
  }

  static Raster chimneys() {
    Easel easel = new Easel(Easel.WIDE, 264, 2);
    Ramp far = Ramp.of("ac5c50 b46450 c07054");
    for (int x : List.of(24, 50, 128, 262, 286, 310, 420, 520, 548, 650)) {
      int top = easel.roll(76, 120);
      smoke(easel, x + 3, top - 3);
      easel.column(x, top, 6, 120, far);
      easel.column(x - 1, top, 8, 2, far);
      easel.box(x, top + 8, 6, 2, far.at(2));
    }
    for (int x = 0; x < Easel.WIDE; x += easel.roll(10, 26)) {
      easel.box(x, easel.roll(134, 162), easel.roll(16, 34), 140, far.at(x % 2));
    }
    easel.land(_ -> 165, far.at(0));
    easel.mist(140, 200, 0xffd88854);
    return easel.picture();
  }

  static Raster works() {
    Easel easel = new Easel(Easel.WIDE, 284, 3);
    Ramp walls = Ramp.of("904a4a 9a524c ac5e4e");
    for (int x : List.of(0, 250, 470)) {
      mill(easel, x, easel.roll(160, 178), walls);
      tank(easel, x + 132, easel.roll(165, 180), 20, 120, walls);
    }
    crane(easel, 195, 96, walls.at(0));
    crane(easel, 660, 116, walls.at(0));
    easel.land(_ -> 215, walls.at(0));
    easel.mist(190, 250, 0xffb06450);
    return easel.picture();
  }

  static Raster engines() {
    Easel easel = new Easel(Easel.WIDE, 316, 4);
    Ramp iron = Ramp.of("6e3a44 784046 8c4c4a");
    for (int x : List.of(70, 420)) {
      gear(easel, x, 226, 40, iron);
      gear(easel, x + 58, 246, 23, iron);
      tank(easel, x + 170, 196 + x % 24, 17, 120, iron);
      easel.column(x + 200, 130 + x % 50, 11, 190, iron);
      easel.column(x + 198, 130 + x % 50, 15, 4, iron);
      easel.column(x + 199, 190, 13, 2, iron);
    }
    easel.box(0, 244, Easel.WIDE, 7, iron.at(0));
    easel.box(0, 245, Easel.WIDE, 2, iron.at(2));
    for (int x = 0; x < Easel.WIDE; x += 40) {
      easel.column(x, 242, 4, 30, iron);
    }
    easel.land(_ -> 262, iron.at(0));
    easel.mist(245, 305, 0xff844648);
    return easel.picture();
  }

  static Raster girders() {
    Easel easel = new Easel(Easel.WIDE, 360, 5);
    Ramp iron = Ramp.of("5c3040 643644 7c4448");
    for (int x : List.of(30, 390)) {
      mast(easel, x, 0, 18, 3, iron.at(0));
      easel.box(x, 0, 1, 360, iron.at(2));
      easel.line(x + 18, 64, x + 62, 20, 3, iron.at(0));
      easel.line(x, 64, x - 44, 20, 3, iron.at(0));
      chain(easel, x + 110, 22, 100, iron.at(0));
      chain(easel, x + 124, 22, 72, iron.at(0));
      chain(easel, x + 262, 22, 84, iron.at(0));
    }
    // The girder stays high up, where it cannot be taken for a ledge.
    easel.box(0, 4, Easel.WIDE, 3, iron.at(0));
    easel.box(0, 20, Easel.WIDE, 3, iron.at(0));
    for (int x = 0; x < Easel.WIDE; x += 30) {
      easel.line(x, 20, x + 15, 5, 2, iron.at(0));
      easel.line(x + 15, 5, x + 30, 20, 2, iron.at(0));
    }
    return easel.picture();
  }

  /** A spoked wheel with square teeth. */
  private static void gear(Easel easel, int x, int y, int radius, Ramp iron) {
    int teeth = radius / 3 + 5;
    for (int down = -radius; down <= radius; down++) {
      for (int right = -radius; right <= radius; right++) {
        double out = Math.sqrt(right * right + down * down) / radius;
        double angle = StrictMath.atan2(down, right);
        boolean tooth = out < 1 && out > 0.8 && StrictMath.cos(angle * teeth) > 0;
        boolean spoke = out < 0.7 && Math.abs(StrictMath.sin(angle * 3)) * out < 0.24;
        if (out <= 0.85 && out > 0.62) {
          easel.dot(x + right, y + down, iron.at(out > 0.77 && right + down < 0 ? 2 : 1));
        } else if (out < 0.24) {
          easel.dot(x + right, y + down, iron.at(out < 0.1 ? 0 : 2));
        } else if (tooth || spoke) {
          easel.dot(x + right, y + down, iron.at(tooth ? 1 : 0));
        }
      }
    }
  }

  /** A domed cylinder with riveted hoops. */
  static void tank(Easel easel, int x, int shoulder, int radius, int height, Ramp iron) {
    for (int up = 0; up <= radius / 2; up++) {
      int half = Easel.halfOfOval(radius, radius / 2, up);
      easel.rounded(x - half, shoulder - up, 2 * half + 1, iron);
    }
    easel.column(x - 2, shoulder - radius / 2 - 3, 5, 3, iron);
    easel.column(x - radius, shoulder, 2 * radius + 1, height, iron);
    for (int y = shoulder + 1; y < shoulder + height; y += 18) {
      easel.box(x - radius - 1, y, 2 * radius + 3, 1, iron.at(0));
      for (int rivet = x - radius + 2; rivet < x + radius; rivet += 4) {
        easel.dot(rivet, y + 2, iron.at(2));
      }
    }
  }

  /** Links, and a hook at their end. */
  static void chain(Easel easel, int x, int top, int length, int colour) {
    int y = top;
    while (y < top + length - 10) {
      easel.box(x - 1, y + 1, 3, 3, colour);
      easel.box(x, y, 1, 1, colour);
      easel.box(x, y + 4, 1, 2, colour);
      easel.dot(x, y + 2, 0);
      y += 6;
    }
    easel.box(x - 1, y, 3, 2, colour);
    easel.line(x, y + 1, x + 2, y + 4, 1, colour);
    easel.line(x + 2, y + 5, x, y + 7, 1, colour);
    easel.line(x - 1, y + 7, x - 2, y + 5, 1, colour);
  }

  private static void smoke(Easel easel, int x, int y) {
    for (int puff = 16; puff >= 0; puff--) {
      int puffX = x + puff * puff / 5 + easel.roll(-1, 1);
      int puffY = y - puff * 4 + puff * puff / 14 + easel.roll(-2, 2);
      int radius = 2 + Math.min(puff, 20 - puff) * 2 / 3;
      easel.disc(puffX, puffY, radius, 0xffb46450);
      easel.disc(puffX + 1, puffY - 1, radius - 1, 0xff9c524c);
    }
  }

  /** A hall with a saw-tooth roof and lit windows. */
  private static void mill(Easel easel, int left, int eaves, Ramp walls) {
    easel.column(left + 14, eaves - 58, 9, 60, walls);
    easel.column(left + 13, eaves - 58, 11, 3, walls);
    for (int x = 0; x < 100; x++) {
      int top = eaves - x % 20 / 2;
      easel.box(left + x, top, 1, 140, walls.at(1));
      easel.dot(left + x, top, walls.at(2));
    }
    for (int y = eaves + 6; y < eaves + 40; y += 11) {
      for (int x = left + 6; x < left + 96; x += 8) {
        easel.box(x, y, 4, 6, easel.roll(0, 2) == 0 ? 0xffe09858 : walls.at(0));
      }
    }
  }

  private static void crane(Easel easel, int x, int top, int colour) {
    mast(easel, x, top - 10, 6, 1, colour);
    easel.box(x - 22, top, 84, 2, colour);
    easel.line(x + 3, top - 12, x + 56, top, 1, colour);
    easel.line(x + 3, top - 12, x - 20, top, 1, colour);
    easel.box(x - 22, top, 10, 7, colour);
    easel.box(x + 48, top, 1, 28, colour);
    easel.box(x + 42, top + 28, 13, 7, colour);
  }

  /** A lattice, down to the picture's bottom. */
  private static void mast(Easel easel, int x, int top, int width, int thickness, int colour) {
    easel.box(x, top, thickness, easel.height(), colour);
    easel.box(x + width, top, thickness, easel.height(), colour);
    for (int y = top; y < easel.height(); y += width + 2) {
      easel.line(x, y, x + width, y + width + 1, (thickness + 1) / 2, colour);
      easel.line(x + width, y, x, y + width + 1, (thickness + 1) / 2, colour);
    }
  }
}
