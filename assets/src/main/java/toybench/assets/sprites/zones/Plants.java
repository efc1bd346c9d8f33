package toybench.assets.sprites.zones;

/** Trees and leaves, in ramps of three or four tones. */
final class Plants {
  private Plants() {}

  /** A cloud of leaf clumps, lit from the top left. */
  static void crown(Easel easel, int x, int y, int across, int down, Ramp leaves) {
    easel.oval(x, y, across - 2, down - 2, leaves.at(0));
    for (int tone = 0; tone < leaves.size(); tone++) {
      int wide = across * (9 - 2 * tone) / 9;
      int high = down * (9 - 2 * tone) / 9;
      for (int clump = 0; clump < wide * high / (4 + 2 * tone) + 2; clump++) {
        int row = easel.roll(-high, high);
        int half = Easel.halfOfOval(wide, high, row);
        int clumpX = x + easel.roll(-half, half) - tone * across / 9;
        int clumpY = y + row - tone * down / 4;
        int size = easel.roll(2, tone < 2 ? 4 : 3);
        easel.oval(clumpX, clumpY, size, size - 1, leaves.at(tone));
        easel.box(clumpX - 1, clumpY + size, 1, 1, leaves.at(tone));
        easel.box(clumpX + 1, clumpY + size - 1, 1, 2, leaves.at(tone));
      }
    }
  }

  /** It sways a little, has furrowed bark, and spreads at its foot. */
  static void trunk(Easel easel, int x, int top, int foot, int width, Ramp bark) {
    int phase = easel.roll(0, 200);
    for (int y = top; y < foot; y++) {
      int across = width + width * 5 / (foot - y + 5);
      easel.rounded(x + sway(y + phase, width) - across / 2, y, across, bark);
    }
    for (int furrow = 0; furrow < (foot - top) * (width - 4) / 50; furrow++) {
      int offset = easel.roll(2 - width / 2, width / 2 - 2);
      int start = easel.roll(top, foot);
      int end = Math.min(foot, start + easel.roll(3, 14));
      for (int y = start; y < end; y++) {
        easel.dot(
            x + sway(y + phase, width) + offset,
            y,
            bark.at(offset < -width / 5 || offset > width / 5 ? 1 : 0));
      }
    }
  }

  /** It curves out and up, and thins toward its tip. */
  static void bough(Easel easel, int x, int y, int reach, int rise, int thickness, int colour) {
    int steps = 2 * (Math.abs(reach) + rise);
    for (int step = 0; step <= steps; step++) {
      double share = (double) step / steps;
      int size = (int) Math.round(thickness * (1 - 0.6 * share));
      int across = (int) (reach * share * (1.6 - 0.6 * share));
      int up = (int) (rise * share * (0.5 + 0.5 * share));
      easel.box(x + across - size / 2, y - up, size, size, colour);
    }
  }

  static void fir(Easel easel, int x, int foot, int height, int colour) {
    for (int row = 0; row < height; row++) {
      int half = row / 5 + row % 5 * Math.min(row, 12) / 20;
      easel.box(x - half, foot - height + row, 2 * half + 1, 1, colour);
    }
  }

  /** A hanging strand with leaves on either side in turn. */
  static void vine(Easel easel, int x, int top, int length, Ramp leaves) {
    for (int row = 0; row < length; row++) {
      int strand = x + (int) Math.round(StrictMath.sin((row + x) / 5.0));
      easel.dot(strand, top + row, leaves.at(0));
      if (row % 3 == 2) {
        int leaf = strand + (row % 2 == 0 ? 1 : -2);
        easel.box(leaf, top + row - 1, 2, 2, leaves.at(1));
        easel.dot(leaf, top + row - 1, leaves.at(2));
      }
    }
  }

  /** A toadstool with a spotted cap in four tones. */
  static void toadstool(
      Easel easel, int x, int foot, int height, int radius, Ramp stalk, Ramp cap) {
    int rim = foot - height;
    int dome = radius * 3 / 5;
    easel.oval(x, rim, radius - 1, radius / 5, cap.at(0));
    for (int y = rim; y < foot; y++) {
      int across = radius / 4 + 2 + (y - rim) * radius / 5 / height;
      int lean = (int) (radius / 5.0 * StrictMath.sin((y - rim) * 3.0 / height));
      easel.rounded(x + lean - across / 2, y, across, stalk);
    }
    for (int row = 0; row <= dome; row++) {
      int half = Easel.halfOfOval(radius, dome, row);
      easel.box(x - half, rim - row, 2 * half + 1, 1, cap.at(row == 0 ? 3 : 1));
      if (row > dome / 4) {
        easel.box(
            x - half, rim - row, half + Math.min(half, row * half * 3 / 2 / dome), 1, cap.at(2));
      }
    }
    for (int spot = -2; spot <= 2; spot++) {
      int up = dome * (spot % 2 == 0 ? 6 - 2 * Math.abs(spot) + 1 : 4) / 10;
      easel.oval(x + spot * radius / 3, rim - up - 1, radius / 10, radius / 16, cap.at(3));
    }
  }

  private static int sway(int y, int width) {
    return (int) Math.round(StrictMath.sin(y / 37.0) * (1 + width / 9.0));
  }
}
