package toybench.games.lightkeeper.view.scene.zone;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/**
 * What never changes in a level, painted once in small squares and then copied in whole runs. It
 * keeps the squares that were last in view.
 */
final class StillLayer {
  private static final int SIDE = 3 * Tile.SIZE;

  /** About four screens. */
  private static final int MOST_KEPT = 256;

  private record Place(int across, int down) {}

  /**
   * @param runs where each run of opaque pixels starts and ends, in turn
   * @param veiled where the pixels are that can be seen through
   */
  private record Square(int[] argb, int[] runs, int[] veiled) {}

  private final SequencedMap<Place, Square> squares = new LinkedHashMap<>();
  private final Consumer<View> painter;

  StillLayer(Consumer<View> painter) {
    this.painter = painter;
  }

  void draw(View view) {
    int lastAcross = Math.floorDiv(view.left() + view.frame().width() - 1, SIDE);
    int lastDown = Math.floorDiv(view.top() + view.frame().height() - 1, SIDE);
    for (int down = Math.floorDiv(view.top(), SIDE); down <= lastDown; down++) {
      for (int across = Math.floorDiv(view.left(), SIDE); across <= lastAcross; across++) {
        Square square = squareAt(new Place(across, down));
        lay(square, view.frame(), across * SIDE - view.left(), down * SIDE - view.top());
      }
    }
  }

  private Square squareAt(Place place) {
    Square kept = squares.get(place);
    Square square = kept == null ? paint(place) : kept;
    squares.putLast(place, square);
    if (squares.size() > MOST_KEPT) {
      squares.pollFirstEntry();
    }
    return square;
  }

  private Square paint(Place place) {
    Raster picture = new Raster(SIDE, SIDE);
    painter.accept(new View(picture, place.across() * SIDE, place.down() * SIDE));
    int[] argb = picture.pixels().argb();
    IntStream.Builder runs = IntStream.builder();
    IntStream.Builder veiled = IntStream.builder();
    for (int row = 0; row < argb.length; row += SIDE) {
      boolean inRun = false;
      for (int at = row; at <= row + SIDE; at++) {
        int alpha = at < row + SIDE ? argb[at] >>> 24 : 0;
        if (inRun != (alpha == 0xff)) {
          inRun = !inRun;
          runs.add(at);
        }
        if (alpha != 0 && !inRun) {
          veiled.add(at);
        }
      }
    }
    return new Square(argb, runs.build().toArray(), veiled.build().toArray());
  }

  private static void lay(Square square, Raster frame, int left, int top) {
    int[] target = frame.pixels().argb();
    int[] runs = square.runs();
    for (int run = 0; run < runs.length; run += 2) {
      int row = runs[run] / SIDE;
      int shift = left - row * SIDE;
      int start = Math.max(0, runs[run] + shift);
      int end = Math.min(frame.width(), runs[run + 1] + shift);
      int y = top + row;
      if (start < end && y >= 0 && y < frame.height()) {
        System.arraycopy(
            square.argb(), start - shift, target, y * frame.width() + start, end - start);
      }
    }
    for (int at : square.veiled()) {
      frame.paint(left + at % SIDE, top + at / SIDE, square.argb()[at]);
    }
  }
}
