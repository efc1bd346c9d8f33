package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.darker;

import java.util.ArrayList;
import java.util.List;

/**
 * A rectangle of a surface, to divide up and paint. Places are shares of it, from 0 at the left and
 * the bottom to 1. Lengths are in mice, and shrink where it is too small for them.
 */
record Panel(Mosaic mosaic, double left, double bottom, double width, double height) {
  private static final double STICKER = 0.04;

  Panel part(double fromX, double fromY, double toX, double toY) {
    return new Panel(mosaic, x(fromX), y(fromY), width * (toX - fromX), height * (toY - fromY));
  }

  Panel across(double from, double to) {
    return part(from, 0, to, 1);
  }

  Panel band(double from, double to) {
    return part(0, from, 1, to);
  }

  Panel inset(double margin) {
    double kept = Math.min(margin, Math.min(width, height) / 5);
    return new Panel(mosaic, left + kept, bottom + kept, width - 2 * kept, height - 2 * kept);
  }

  /** A strip along the top. */
  Panel head(double length) {
    return band(1 - share(length), 1);
  }

  Panel belowHead(double length) {
    return band(0, 1 - share(length));
  }

  /** A strip along the bottom. */
  Panel foot(double length) {
    return band(0, share(length));
  }

  Panel aboveFoot(double length) {
    return band(share(length), 1);
  }

  /** A rectangle of this shape that fits in the panel, as near a place as it can be. */
  Panel spot(double atX, double atY, double wide, double high) {
    double scale = Math.min(1, 0.9 * Math.min(width / wide, height / high));
    double spotWidth = wide * scale;
    double spotHeight = high * scale;
    return new Panel(
        mosaic,
        Math.clamp(x(atX) - spotWidth / 2, left, left + width - spotWidth),
        Math.clamp(y(atY) - spotHeight / 2, bottom, bottom + height - spotHeight),
        spotWidth,
        spotHeight);
  }

  /** A square in the middle, as a share of the largest that fits. */
  Panel square(double share) {
    double side = Math.min(width, height) * share;
    return new Panel(mosaic, x(0.5) - side / 2, y(0.5) - side / 2, side, side);
  }

  /** Equal columns of about a width, from the left. */
  List<Panel> columns(double each, int most) {
    return grid(count(width, each, most), 1);
  }

  /** Equal rows of about a height, from the bottom. */
  List<Panel> rows(double each, int most) {
    return grid(1, count(height, each, most));
  }

  /** Cells that are about square, with at most so many each way. */
  List<Panel> cells(double each, int most) {
    return grid(count(width, each, most), count(height, each, most));
  }

  List<Panel> grid(int columns, int rows) {
    List<Panel> cells = new ArrayList<>();
    for (double row = 0; row < rows; row++) {
      for (double column = 0; column < columns; column++) {
        cells.add(part(column / columns, row / rows, (column + 1) / columns, (row + 1) / rows));
      }
    }
    return cells;
  }

  /** How many things of about a length fill a whole: at least one. */
  static int count(double whole, double each, int most) {
    return Math.clamp(Math.round(whole / each), 1, most);
  }

  Panel fill(int colour) {
    mosaic.paint(colour, outline());
    return this;
  }

  /** Paints a border and what is within it, and gives the latter. */
  Panel framed(int border, double margin, int colour) {
    return fill(border).inset(margin).fill(colour);
  }

  /** Fills it but for its corners. */
  Panel rounded(int colour) {
    double cut = Math.min(width, height) * 0.2;
    double x = cut / width;
    double y = cut / height;
    return polygon(colour, x, 0, 1 - x, 0, 1, y, 1, 1 - y, 1 - x, 1, x, 1, 0, 1 - y, 0, y);
  }

  Panel oval(int colour) {
    mosaic.paint(colour, ovalOutline(1));
    return this;
  }

  /** Paints an oval whose radii are a share of the panel's width and height. */
  Panel dot(int colour, double x, double y, double radius) {
    part(x - radius, y - radius, x + radius, y + radius).oval(colour);
    return this;
  }

  /** Paints a convex shape, given as X and Y by turns. */
  Panel polygon(int colour, double... places) {
    double[] corners = new double[places.length];
    for (int at = 0; at < places.length; at += 2) {
      corners[at] = x(places[at]);
      corners[at + 1] = y(places[at + 1]);
    }
    mosaic.paint(colour, Polygon.of(corners));
    return this;
  }

  /** Paints a line through places, given as X and Y by turns. Its thickness is a share too. */
  Panel line(int colour, double thickness, double... places) {
    for (int at = 2; at < places.length; at += 2) {
      double runX = places[at] - places[at - 2];
      double runY = places[at + 1] - places[at - 1];
      double scale = thickness / 2 / Math.hypot(runX, runY);
      double x = runX * scale;
      double y = runY * scale;
      // Strokes run on a little, to close the corners between them.
      double fromX = places[at - 2] - x / 2;
      double fromY = places[at - 1] - y / 2;
      double toX = places[at] + x / 2;
      double toY = places[at + 1] + y / 2;
      polygon(
          colour, fromX + y, fromY - x, toX + y, toY - x, toX - y, toY + x, fromX - y, fromY + x);
    }
    return this;
  }

  Panel chequer(int even, int odd, double each, int most) {
    int columns = count(width, each, most);
    List<Panel> cells = cells(each, most);
    fill(even);
    for (int cell = 0; cell < cells.size(); cell++) {
      if ((cell / columns + cell % columns) % 2 == 1) {
        cells.get(cell).fill(odd);
      }
    }
    return this;
  }

  /** A clear sheet just off the surface. What is drawn on it takes fewer triangles. */
  Panel sticker() {
    return lifted(STICKER);
  }

  /** Stands a block out from the surface, and gives its face. */
  Panel raised(int colour, double distance) {
    double kept = Math.min(distance, Math.min(width, height));
    mosaic.wall(darker(colour, 0.12), outline(), outline(), kept);
    return lifted(kept).fill(colour);
  }

  /** Stands a round knob out from the surface, and gives its face. */
  Panel knob(int colour, double distance) {
    double kept = Math.min(distance, Math.min(width, height));
    mosaic.wall(darker(colour, 0.12), ovalOutline(1), ovalOutline(1), kept);
    return lifted(kept).oval(colour);
  }

  /** Scoops a round hole out of the surface. */
  void pit(int colour) {
    double depth = -Math.min(width, height) * 0.35;
    mosaic.erase(ovalOutline(1));
    mosaic.wall(colour, ovalOutline(1), ovalOutline(0.55), depth);
    mosaic.lifted(depth).paint(darker(colour, 0.12), ovalOutline(0.55));
  }

  private Panel lifted(double distance) {
    return new Panel(mosaic.lifted(distance), left, bottom, width, height);
  }

  private Polygon outline() {
    return Polygon.rectangle(left, bottom, left + width, bottom + height);
  }

  private Polygon ovalOutline(double scale) {
    double size = Math.max(width, height);
    int sides = size < 1.3 ? 8 : size < 3.5 ? 12 : size < 12 ? 16 : 24;
    return Polygon.oval(x(0.5), y(0.5), width / 2 * scale, height / 2 * scale, sides);
  }

  private double share(double length) {
    return Math.min(length / height, 0.3);
  }

  private double x(double share) {
    return left + width * share;
  }

  private double y(double share) {
    return bottom + height * share;
  }
}
