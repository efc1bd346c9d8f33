package toybench.engine.model.gltf;

import java.util.Arrays;
import toybench.engine.model.Pixels;

/**
 * Shrinks an image so that each new pixel is the mean of the area that it covers. The mean is of
 * light, for which squares stand in, and a transparent pixel lends it next to no colour.
 */
public final class AreaFilter {
  /** An opaque material ignores its alpha, so a wholly transparent area must keep its colour. */
  private static final float LEAST_WEIGHT = 0.25f;

  /** An image that is read a row at a time, so that it is never held twice. */
  interface Rows {
    void read(int y, int[] argbOut);
  }

  private AreaFilter() {}

  /** The image itself if no side is longer than {@code side}. */
  public static Pixels shrink(Pixels image, int side) {
    int width = image.width();
    if (width <= side && image.height() <= side) {
      return image;
    }
    int newWidth = Math.min(width, side);
    int newHeight = Math.min(image.height(), side);
    Pixels small = new Pixels(newWidth, newHeight, new int[newWidth * newHeight]);
    Rows rows = (y, out) -> System.arraycopy(image.argb(), y * width, out, 0, width);
    shrink(rows, width, image.height(), small);
    return small;
  }

  static void shrink(Rows rows, int width, int height, Pixels out) {
    int[] row = new int[width];
    float[] narrowed = new float[(out.width() + 1) * 4];
    float[] sums = new float[out.width() * 4];
    for (int y = 0; y < height; y++) {
      rows.read(y, row);
      narrow(row, narrowed, out.width());
      // Measured in units of which an old row spans out.height() and a new one height.
      int start = y * out.height();
      int newRow = start / height;
      int room = (newRow + 1) * height - start;
      int inside = Math.min(room, out.height());
      add(narrowed, (float) inside / height, sums);
      if (room <= out.height()) {
        store(sums, out, newRow);
        Arrays.fill(sums, 0);
        add(narrowed, (float) (out.height() - inside) / height, sums);
      }
    }
  }

  private static void narrow(int[] row, float[] sums, int newWidth) {
    Arrays.fill(sums, 0);
    float unit = 1f / row.length;
    int column = 0;
    int room = row.length;
    for (int argb : row) {
      int inside = Math.min(room, newWidth);
      add(argb, inside * unit, sums, column);
      room -= newWidth;
      if (room <= 0) {
        column++;
        add(argb, -room * unit, sums, column);
        room += row.length;
      }
    }
  }

  private static void add(int argb, float share, float[] sums, int column) {
    float weight = share * ((argb >>> 24) + LEAST_WEIGHT);
    sums[column * 4 + 3] += weight;
    for (int channel = 0; channel < 3; channel++) {
      int level = (argb >> (channel * 8)) & 0xff;
      sums[column * 4 + channel] += weight * level * level;
    }
  }

  private static void add(float[] row, float share, float[] sums) {
    for (int at = 0; at < sums.length; at++) {
      sums[at] += row[at] * share;
    }
  }

  private static void store(float[] sums, Pixels out, int y) {
    for (int x = 0; x < out.width(); x++) {
      float alpha = sums[x * 4 + 3];
      int argb = Math.min(255, Math.round(alpha - LEAST_WEIGHT)) << 24;
      for (int channel = 0; channel < 3; channel++) {
        argb |=
            Math.clamp(Math.round(Math.sqrt(sums[x * 4 + channel] / alpha)), 0, 255)
                << (channel * 8);
      }
      out.argb()[y * out.width() + x] = argb;
    }
  }
}
