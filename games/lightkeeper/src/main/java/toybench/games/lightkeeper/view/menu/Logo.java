package toybench.games.lightkeeper.view.menu;

import java.util.List;
import toybench.ui.pixel.Raster;

/** The game's name in gold pixel letters, with a candle for its I. */
final class Logo {
  private static final List<String> LETTERS =
      """
      ##........#####.##..##.######.##..##.#####.#####.#####..#####.#####.
      ##.......######.##..##.######.##..##.#####.#####.######.#####.######
      ##.......##.....##..##...##...##.###.##....##....##..##.##....##..##
      ##....##.##.....##..##...##...#####..##....##....##..##.##....##..##
      ##....##.##.###.######...##...####...####..####..######.####..######
      ##....##.##.###.######...##...#####..####..####..#####..####..#####.
      ##....##.##..##.##..##...##...##.###.##....##....##.....##....##.###
      #####.##.######.##..##...##...##..##.#####.#####.##.....#####.##..##
      #####.##..####..##..##...##...##..##.#####.#####.##.....#####.##..##
      """
          .lines()
          .toList();

  private static final List<String> FLAME =
      """
      ...#....
      ...##...
      ..###...
      ..####..
      .#####..
      .##o###.
      ###oo###
      ##oooo##
      ##oooo##
      .#oooo#.
      ..#oo#..
      """
          .lines()
          .toList();

  /** The side of a letter's cell, in pixels. */
  private static final int CELL = 3;

  private static final int LEFT = 2;
  private static final int TOP = 6;
  private static final int DEPTH = 3;
  private static final int FLAME_LEFT = LEFT + 6 * CELL - 1;
  private static final int INK = 0xff14101e;
  private static final int SIDE = 0xff8a3b1a;
  private static final int SHINE = 0xfffffbe8;
  private static final int FIRE = 0xffff7a2e;

  /** From the top of a letter to its foot. */
  private static final List<Integer> GOLDS =
      List.of(0xffffefa8, 0xffffd966, 0xffffb845, 0xfff58f32);

  private Logo() {}

  static Raster draw() {
    int width = LETTERS.getFirst().length() * CELL + 2 * LEFT;
    int tall = LETTERS.size() * CELL;
    Raster face = new Raster(width, TOP + tall + DEPTH + 2);
    for (int y = 0; y < tall; y++) {
      for (int x = 0; x < width; x++) {
        if (inked(x, y)) {
          for (int down = 1; down <= DEPTH; down++) {
            face.set(LEFT + x, TOP + y + down, SIDE);
          }
          // Every other pixel takes the next band a row early, which dithers the join.
          int band = Math.min(tall - 1, y + (x + y) % 2) * GOLDS.size() / tall;
          face.set(LEFT + x, TOP + y, inked(x, y - 1) ? GOLDS.get(band) : SHINE);
        }
      }
    }
    for (int y = 0; y < FLAME.size(); y++) {
      for (int x = 0; x < FLAME.get(y).length(); x++) {
        char mark = FLAME.get(y).charAt(x);
        if (mark != '.') {
          face.set(FLAME_LEFT + x, 2 + y, mark == 'o' ? SHINE : FIRE);
        }
      }
    }
    return outlined(face);
  }

  /** Whether a pixel is in a letter. Outer corners are cut off. */
  private static boolean inked(int x, int y) {
    boolean side = !inCell(x - 1, y) || !inCell(x + 1, y);
    boolean end = !inCell(x, y - 1) || !inCell(x, y + 1);
    return inCell(x, y) && !(side && end);
  }

  private static boolean inCell(int x, int y) {
    return x >= 0
        && y >= 0
        && y / CELL < LETTERS.size()
        && x / CELL < LETTERS.getFirst().length()
        && LETTERS.get(y / CELL).charAt(x / CELL) == '#';
  }

  private static Raster outlined(Raster face) {
    Raster result = new Raster(face.width(), face.height());
    for (int y = 0; y < face.height(); y++) {
      for (int x = 0; x < face.width(); x++) {
        if (face.get(x, y) != 0) {
          result.fill(x - 2, y - 1, 5, 3, INK);
          result.fill(x - 1, y - 2, 3, 5, INK);
        }
      }
    }
    result.draw(face, 0, 0);
    return result;
  }
}
