package toybench.assets.sprites.zones;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import toybench.ui.pixel.Raster;

/**
 * The face of a mass: a square of stones that joins itself on all sides. Its sheet holds the square
 * in each of its shades, lightest first, and last a square that gives every pixel's way to the
 * middle of its stone, in red and green, so that the game can darken whole stones.
 */
final class Stonework {
  static final int SIDE = 112;

  private static final int SHADES = 4;
  private static final int JOINT = 2;
  private static final int FACE = 4;

  /** Its middle, and how much lighter it is than most. */
  private record Stone(int x, int y, int lighter) {}

  private final Stone[] stones = new Stone[SIDE * SIDE];
  private final int[] tones = new int[SIDE * SIDE];
  private final Random random;

  private Stonework(long seed) {
    random = new Random(seed);
  }

  /**
   * Irregular stones, about so many across and down.
   *
   * @param reach how far a stone may spread, in cells: under 0.7 they turn round and lie apart
   */
  static Stonework rubble(int across, int down, double reach) {
    Stonework work = new Stonework(across * 31L + down);
    List<Stone> seeds = new ArrayList<>();
    for (int row = 0; row < down; row++) {
      for (int column = 0; column < across; column++) {
        double x = column + row % 2 * 0.5 + work.random.nextDouble() * 0.7;
        double y = row + work.random.nextDouble() * 0.7;
        seeds.add(work.stone((int) (x * SIDE / across), (int) (y * SIDE / down)));
      }
    }
    for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
      double nearest = SIDE;
      for (Stone seed : seeds) {
        double right = way(pixel % SIDE, seed.x) * across / (double) SIDE;
        double below = way(pixel / SIDE, seed.y) * down / (double) SIDE;
        double distance = Math.sqrt(right * right + below * below);
        if (distance < nearest) {
          nearest = distance;
          work.stones[pixel] = seed;
        }
      }
      work.tones[pixel] = nearest > reach ? JOINT : FACE;
    }
    return work.carved();
  }

  /** Rows of blocks, each of which is one to so many units longer than the shortest. */
  static Stonework courses(int height, int shortest, int unit, int units) {
    Stonework work = new Stonework(height * 31L + shortest);
    Arrays.fill(work.tones, FACE);
    for (int top = 0; top < SIDE; top += height) {
      int shift = top / height % 2 * unit + top / height / 2 * 28;
      int left = 0;
      while (left < SIDE) {
        int length = shortest + unit * work.random.nextInt(units + 1);
        if (SIDE - left - length < shortest) {
          length = SIDE - left;
        }
        Stone stone = work.stone(shift + left + length / 2, top + height / 2);
        for (int pixel = 0; pixel < length * height; pixel++) {
          work.stones[index(shift + left + pixel % length, top + pixel / length)] = stone;
        }
        left += length;
      }
    }
    return work.carved();
  }

  /** Adds short marks to the stones' faces. */
  Stonework pitted(int marks) {
    for (int mark = 0; mark < marks; mark++) {
      int x = random.nextInt(SIDE);
      int y = random.nextInt(SIDE);
      if (inner(x, y, 1) && inner(x + 1, y, 1)) {
        int tone = Math.max(JOINT + 1, tones[index(x, y)] + (mark % 3 == 0 ? 1 : -1));
        tones[index(x, y)] = tone;
        tones[index(x + mark % 2, y)] = tone;
      }
    }
    return this;
  }

  /** Adds a rivet to each corner of each block. */
  Stonework riveted() {
    List<Integer> heads = new ArrayList<>();
    for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
      int x = pixel % SIDE;
      int y = pixel / SIDE;
      if (inner(x, y, 2)
          && (joint(x - 3, y) || joint(x + 3, y))
          && (joint(x, y - 3) || joint(x, y + 3))) {
        heads.add(pixel);
      }
    }
    for (int head : heads) {
      tones[head] += 2;
      tones[(head + SIDE) % tones.length] = JOINT + 1;
    }
    return this;
  }

  /** In a ramp of eight tones. */
  Raster sheet(Ramp ramp) {
    Raster sheet = new Raster(SIDE * (SHADES + 1), SIDE);
    for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
      int x = pixel % SIDE;
      int y = pixel / SIDE;
      for (int shade = 0; shade < SHADES; shade++) {
        int deepest = joint(x, y) ? 0 : 1;
        sheet.set(
            shade * SIDE + x, y, ramp.at(shade == SHADES - 1 ? deepest : tones[pixel] - shade));
      }
      int right = way(x, stones[pixel].x) + 128;
      int down = way(y, stones[pixel].y) + 128;
      sheet.set(SHADES * SIDE + x, y, 0xff000000 | (right << 16) | (down << 8));
    }
    return sheet;
  }

  private Stone stone(int x, int y) {
    return new Stone(x, y, random.nextInt(5) == 0 ? -1 : 0);
  }

  /** Cuts the joints, and lights each stone from the top left. */
  private Stonework carved() {
    for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
      int x = pixel % SIDE;
      int y = pixel / SIDE;
      if (!stones[pixel].equals(stones[index(x + 1, y)])
          || !stones[pixel].equals(stones[index(x, y + 1)])) {
        tones[pixel] = JOINT;
      }
    }
    for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
      int x = pixel % SIDE;
      int y = pixel / SIDE;
      if (!joint(x, y)) {
        boolean lit = joint(x, y - 1) || (joint(x - 1, y) && !inner(x + 1, y - 2, 1));
        boolean shaded = joint(x, y + 1) || joint(x + 1, y);
        int tone = FACE + stones[pixel].lighter + (lit ? 1 : 0) - (shaded ? 1 : 0);
        tones[pixel] = Math.max(JOINT + 1, tone);
      }
    }
    return this;
  }

  private boolean joint(int x, int y) {
    return tones[index(x, y)] == JOINT;
  }

  /** Whether no joint is within a distance, along the row or the column. */
  private boolean inner(int x, int y, int distance) {
    return IntStream.rangeClosed(-distance, distance)
        .noneMatch(step -> joint(x + step, y) || joint(x, y + step));
  }

  private static int index(int x, int y) {
    return Math.floorMod(y, SIDE) * SIDE + Math.floorMod(x, SIDE);
  }

  /** The shorter way from one place to another, round the square's sides if need be. */
  private static int way(int from, int to) {
    return Math.floorMod(to - from + SIDE / 2, SIDE) - SIDE / 2;
  }
}
