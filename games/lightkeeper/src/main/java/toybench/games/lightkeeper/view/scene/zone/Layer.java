package toybench.games.lightkeeper.view.scene.zone;

import java.util.Arrays;
import java.util.stream.IntStream;
import toybench.ui.pixel.Raster;

/** A picture that repeats across. Its pixels are opaque or clear, so it is copied in whole runs. */
final class Layer {
  private final int width;
  private final int[] argb;

  /** For each row, where its opaque runs start and end, in turn. */
  private final int[][] runs;

  Layer(Raster picture) {
    width = picture.width();
    argb = picture.pixels().argb();
    runs = new int[picture.height()][];
    Arrays.setAll(
        runs,
        y ->
            IntStream.rangeClosed(0, width)
                .filter(x -> (picture.get(x - 1, y) >>> 24) != (picture.get(x, y) >>> 24))
                .toArray());
  }

  int height() {
    return runs.length;
  }

  /** With its pixel (left, top) at the frame's top left. Its first and last rows go on for ever. */
  void draw(Raster frame, int left, int top) {
    int[] target = frame.pixels().argb();
    int across = frame.width();
    for (int y = 0; y < frame.height(); y++) {
      int row = Math.clamp((long) top + y, 0, runs.length - 1);
      int[] edges = runs[row];
      for (int origin = -Math.floorMod(left, width); origin < across; origin += width) {
        for (int run = 0; run < edges.length; run += 2) {
          int start = Math.max(0, origin + edges[run]);
          int end = Math.min(across, origin + edges[run + 1]);
          if (start < end) {
            System.arraycopy(
                argb, row * width + start - origin, target, y * across + start, end - start);
          }
        }
      }
    }
  }
}
