package toybench.editors.importing.map;

import java.nio.file.Path;
import toybench.engine.tiles.Area;

/**
 * Where a tile's picture is: one of a grid of equal parts of an image, counted row by row.
 *
 * @param first the grid's first part, in pixels; empty for the whole image
 * @param spacing the pixels between two parts
 */
public record Cutout(Sheet sheet, Area first, int spacing, int index) {
  /**
   * An image as a file names it. It may not exist.
   *
   * @param clear the colour that stands for transparency, as RRGGBB; empty if none does
   */
  public record Sheet(Path namedBy, String reference, String clear) {}

  /** The part's pixels in an image of some size; empty if it lies outside. */
  public Area in(int width, int height) {
    Area image = new Area(0, 0, width, height);
    if (first.isEmpty()) {
      return index == 0 ? image : first;
    }
    // A tileset's own count of columns may be missing or stale.
    int columns = Math.max(1, (width - first.x() + spacing) / (first.width() + spacing));
    int row = index / columns;
    int down = (int) Math.min(height, (long) row * (first.height() + spacing));
    return first.moved(index % columns * (first.width() + spacing), down).within(image);
  }
}
