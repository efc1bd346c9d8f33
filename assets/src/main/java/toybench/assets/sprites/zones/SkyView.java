package toybench.assets.sprites.zones;

import java.util.List;
import toybench.ui.pixel.Raster;

/** The sky castle's backdrop: floating keeps over a sea of cloud, at moonrise. */
final class SkyView {
  private static final int LAMP = 0xfff8dca0;

  private SkyView() {}

  static Raster sky() {
    Easel easel = new Easel(Easel.WIDE, 250, 1);
    easel.gradient(0, 175, Ramp.of("24285c 303670 404488 58549c 7868ac a07cb4 c898b8 e8b8bc"));
    for (int star = 0; star < 170; star++) {
      int x = easel.roll(0, Easel.WIDE);
      // Most are high up, where the sky is darkest.
      int y = easel.roll(2, easel.roll(40, 130));
      if (star % 14 == 0) {
        easel.disc(x, y, 1, 0xff7c80c0);
      }
      easel.dot(x, y, star % 7 == 0 ? 0xffe4e4fc : 0xff8c8cc8);
    }
    easel.glow(320, 58, 58, 0xffb0a8e0);
    easel.disc(320, 58, 23, 0xffccc8ec);
    easel.disc(318, 56, 20, 0xffe8e4f8);
    easel.oval(311, 50, 5, 4, 0xffd8d4f0);
    easel.oval(326, 64, 6, 5, 0xffd8d4f0);
    easel.disc(327, 46, 2, 0xffd8d4f0);
    easel.disc(310, 66, 2, 0xffd8d4f0);
    return easel.picture();
  }

  static Raster farClouds() {
    Easel easel = new Easel(Easel.WIDE, 264, 2);
    for (int x = 20; x < Easel.WIDE; x += easel.roll(80, 140)) {
      int y = easel.roll(70, 120);
      easel.oval(x, y, easel.roll(30, 50), 2, 0xff9078b4);
      easel.oval(x + 14, y - 3, easel.roll(14, 26), 2, 0xff9078b4);
      easel.oval(x - 16, y + 4, 30, 0, 0xffb088b8);
    }
    bank(easel, 172, 13, Ramp.of("c094bc d4a8c0 ecc4c8"));
    bank(easel, 196, 14, Ramp.of("a888b8 bc98c0 d8b0c8"));
    return easel.picture();
  }

  static Raster citadel() {
    Easel easel = new Easel(Easel.WIDE, 284, 3);
    Ramp stone = Ramp.of("7064a8 7c70b0 9484bc");
    Ramp roofs = Ramp.of("5c5498 685ca0 8070b0");
    castle(easel, 170, 158, 5, stone, roofs);
    castle(easel, 520, 140, 2, stone, roofs);
    isle(easel, 350, 120, 12, stone);
    isle(easel, 650, 170, 16, stone);
    tower(easel, 650, 170, 26, 3, stone, roofs);
    bank(easel, 228, 15, Ramp.of("9078b0 a488b8 c0a0c4"));
    return easel.picture();
  }

  static Raster isles() {
    Easel easel = new Easel(Easel.WIDE, 316, 4);
    Ramp stone = Ramp.of("545090 605c9c 7470ac");
    Ramp roofs = Ramp.of("44447c 4c4c88 605c9c");
    for (int x : List.of(30, 400)) {
      easel.box(x, 226, 130, 90, stone.at(1));
      easel.box(x, 226, 130, 1, stone.at(2));
      for (int arch = x + 22; arch < x + 120; arch += 22) {
        easel.disc(arch, 240, 7, 0);
        easel.box(arch - 7, 240, 15, 80, 0);
      }
      tower(easel, x, 316, 150 + x / 20, 11, stone, roofs);
      tower(easel, x + 132, 316, 118, 8, stone, roofs);
    }
    isle(easel, 290, 110, 18, stone);
    tower(easel, 286, 110, 20, 4, stone, roofs);
    bank(easel, 272, 17, Ramp.of("7868a8 8878b0 a48cc0"));
    return easel.picture();
  }

  static Raster nearClouds() {
    Easel easel = new Easel(Easel.WIDE, 360, 5);
    Ramp storm = Ramp.of("34386c 40447c 545490");
    for (int x : List.of(90, 330, 560)) {
      int y = easel.roll(40, 70);
      for (int puff = -3; puff <= 3; puff++) {
        billow(easel, x + puff * 15, y + easel.roll(-3, 3), 15 - 3 * Math.abs(puff), storm);
      }
      easel.oval(x, y + 8, 66, 5, storm.at(0));
    }
    bank(easel, 322, 20, Ramp.of("605898 7068a4 887cb4"));
    return easel.picture();
  }

  /** A rolling sea of cloud, down to the picture's bottom. */
  private static void bank(Easel easel, int level, int size, Ramp tones) {
    for (int rank = 0; rank < 2; rank++) {
      for (int x = 0; x < Easel.WIDE; x += easel.roll(size * 2 / 3, size * 3 / 2)) {
        double swell =
            easel.wave(x + size * 53 + rank * 70, 3) + 0.6 * easel.wave(x + rank * 30, 8);
        int y = level + rank * size + (int) (swell * size * 0.6);
        int radius = easel.roll(size / 2, size);
        easel.box(x - size, y + radius / 2, 2 * size, easel.height(), tones.at(0));
        billow(easel, x, y, radius, tones);
      }
    }
  }

  private static void billow(Easel easel, int x, int y, int radius, Ramp tones) {
    int across = radius * 4 / 3;
    easel.oval(x, y, across, radius, tones.at(2));
    easel.oval(x - 1, y + 2, across, radius, tones.at(1));
    easel.oval(x - 3, y + 2 + radius / 2, across, radius, tones.at(0));
  }

  /** Towers on an isle, which grow taller toward its middle. */
  private static void castle(Easel easel, int x, int foot, int pairs, Ramp stone, Ramp roofs) {
    int reach = pairs * 11 + 4;
    isle(easel, x, foot, reach + 8, stone);
    for (int pair = 0; pair <= pairs; pair++) {
      for (int side : List.of(-1, 1)) {
        int height = 20 + (pairs - pair) * 11 + easel.roll(-7, 7);
        tower(easel, x + side * pair * 11, foot, height, pair == 0 ? 7 : 4, stone, roofs);
      }
    }
    easel.box(x - reach, foot - 10, 2 * reach, 10, stone.at(1));
    for (int merlon = x - reach; merlon < x + reach; merlon += 4) {
      easel.box(merlon, foot - 12, 2, 2, stone.at(2));
    }
    easel.oval(x, foot - 4, 2, 3, LAMP);
  }

  private static void tower(
      Easel easel, int x, int foot, int height, int radius, Ramp stone, Ramp roofs) {
    int top = foot - height;
    int tip = top - radius * 4;
    easel.column(x - radius, top, 2 * radius + 1, height, stone);
    easel.column(x - radius - 1, top, 2 * radius + 3, radius, stone);
    easel.box(x - radius, top + radius, 2 * radius + 1, 1, stone.at(0));
    easel.cone(x, top, tip, radius + 3, roofs);
    easel.box(x, tip - 5, 1, 5, roofs.at(0));
    easel.box(x + 1, tip - 5, 3, 2, 0xffb06c98);
    for (int y = top + radius + 4; y < foot - 8; y += 9 + radius) {
      easel.box(
          x - 1, y, 1 + radius / 5, 2 + radius / 3, easel.roll(0, 2) > 0 ? LAMP : roofs.at(0));
    }
  }

  /** A rock that hangs in the air. */
  private static void isle(Easel easel, int x, int top, int radius, Ramp stone) {
    for (int offset : List.of(-3, 3, -2, 2, 1, -1, 0)) {
      int depth = radius * (9 - 2 * Math.abs(offset)) / 10 + easel.roll(0, radius / 5);
      easel.cone(
          x + offset * radius / 4, top, top + depth, radius * (5 - Math.abs(offset)) / 8, stone);
    }
    easel.oval(x, top, radius, 1, stone.at(2));
  }
}
