package toybench.engine.model.kit;

import java.util.List;
import toybench.engine.model.Pixels;

/** Colours as a square texture of swatches, since JavaFX meshes have no vertex colours. */
final class Palette {
  /** Wide enough that a swatch's centre keeps its own colour through four halvings. */
  private static final int SWATCH_PIXELS = 16;

  private final List<Integer> colours;
  private final int columns;

  /** Takes colours as RGB; repeats share a swatch. */
  Palette(List<Integer> colours) {
    this.colours = colours.stream().distinct().toList();
    int side = 1;
    while (side * side < this.colours.size()) {
      side *= 2;
    }
    this.columns = side;
  }

  float u(int colour) {
    return (colours.indexOf(colour) % columns + 0.5f) / columns;
  }

  float v(int colour) {
    int row = colours.indexOf(colour) / columns;
    return (row + 0.5f) / columns;
  }

  Pixels texture() {
    int size = columns * SWATCH_PIXELS;
    int[] argb = new int[size * size];
    for (int pixel = 0; pixel < argb.length; pixel++) {
      int swatch = pixel / size / SWATCH_PIXELS * columns + pixel % size / SWATCH_PIXELS;
      argb[pixel] = 0xFF000000 | colours.get(swatch % colours.size());
    }
    return new Pixels(size, size, argb);
  }
}
