package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.course.Box;
import toybench.ui.pixel.Raster;

/** Draws in the level's pixels, on a picture that shows some part of the level. */
final class Brush {
  private final Raster picture;
  private final Box view;

  Brush(Raster picture, int left, int top) {
    this.picture = picture;
    view = new Box(left, top, picture.width(), picture.height());
  }

  Raster picture() {
    return picture;
  }

  Box view() {
    return view;
  }

  boolean sees(Box box, int margin) {
    return view.overlaps(
        box.x() - margin, box.y() - margin, box.width() + 2 * margin, box.height() + 2 * margin);
  }

  void dot(int x, int y, int colour) {
    picture.paint(x - view.x(), y - view.y(), colour);
  }

  void fill(int x, int y, int width, int height, int colour) {
    picture.fill(x - view.x(), y - view.y(), width, height, colour);
  }

  void outline(Box box, int colour) {
    fill(box.x(), box.y(), box.width(), 1, colour);
    fill(box.x(), box.bottom() - 1, box.width(), 1, colour);
    fill(box.x(), box.y() + 1, 1, box.height() - 2, colour);
    fill(box.right() - 1, box.y() + 1, 1, box.height() - 2, colour);
  }

  void line(int fromX, int fromY, int toX, int toY, int colour) {
    int steps = Math.max(1, Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)));
    for (int step = 0; step <= steps; step++) {
      float share = (float) step / steps;
      dot(
          fromX + Math.round((toX - fromX) * share),
          fromY + Math.round((toY - fromY) * share),
          colour);
    }
  }

  void disc(int x, int y, double radius, int colour) {
    for (int row = -(int) radius; row <= (int) radius; row++) {
      int half = halfChord(radius, row);
      fill(x - half, y + row, 2 * half + 1, 1, colour);
    }
  }

  void ring(int x, int y, double radius, double thickness, int colour) {
    double inner = radius - thickness;
    for (int row = -(int) radius; row <= (int) radius; row++) {
      int half = halfChord(radius, row);
      if (inner < 0 || Math.abs(row) > (int) inner) {
        fill(x - half, y + row, 2 * half + 1, 1, colour);
      } else {
        int across = half - halfChord(inner, row);
        fill(x - half, y + row, across, 1, colour);
        fill(x + half - across + 1, y + row, across, 1, colour);
      }
    }
  }

  /** A twinkle with four arms. */
  void star(int x, int y, int arm, int colour) {
    fill(x - arm, y, 2 * arm + 1, 1, colour);
    fill(x, y - arm, 1, 2 * arm + 1, colour);
    if (arm > 2) {
      fill(x - 1, y - 1, 3, 3, colour);
    }
  }

  void diamond(int x, int y, int halfWidth, int halfHeight, int colour) {
    for (int row = -halfHeight; row <= halfHeight; row++) {
      int half = Math.round(halfWidth * (1 - Math.abs(row) / (float) halfHeight));
      fill(x - half, y + row, 2 * half + 1, 1, colour);
    }
  }

  void standing(Raster sprite, int centreX, int bottom, boolean mirrored) {
    picture.draw(
        sprite,
        centreX - sprite.width() / 2 - view.x(),
        bottom - sprite.height() - view.y(),
        mirrored);
  }

  void centred(Raster sprite, int x, int y, boolean mirrored) {
    standing(sprite, x, y + sprite.height() / 2, mirrored);
  }

  /** A standing sprite's shape in one colour, which may be see-through. */
  void silhouette(Raster sprite, int centreX, int bottom, boolean mirrored, int colour) {
    int left = centreX - sprite.width() / 2;
    for (int y = 0; y < sprite.height(); y++) {
      for (int x = 0; x < sprite.width(); x++) {
        if (sprite.get(mirrored ? sprite.width() - 1 - x : x, y) >>> 24 != 0) {
          dot(left + x, bottom - sprite.height() + y, colour);
        }
      }
    }
  }

  /** A standing sprite with only some share of its pixels left. */
  void dissolved(Raster sprite, int centreX, int bottom, boolean mirrored, double share) {
    int left = centreX - sprite.width() / 2;
    for (int y = 0; y < sprite.height(); y++) {
      for (int x = 0; x < sprite.width(); x++) {
        if (Scatter.dither(x, y) < share * 16) {
          int colour = sprite.get(mirrored ? sprite.width() - 1 - x : x, y);
          dot(left + x, bottom - sprite.height() + y, colour);
        }
      }
    }
  }

  /** A standing sprite, taller and thinner by a factor or, under 1, squashed. */
  void stretched(Raster sprite, int centreX, int bottom, boolean mirrored, double factor) {
    int half = (int) Math.round(sprite.width() / factor / 2);
    int height = (int) Math.round(sprite.height() * factor);
    for (int y = 0; y < height; y++) {
      int fromY = (2 * y + 1) * sprite.height() / (2 * height);
      for (int x = 0; x < 2 * half; x++) {
        int fromX = (2 * x + 1) * sprite.width() / (4 * half);
        int colour = sprite.get(mirrored ? sprite.width() - 1 - fromX : fromX, fromY);
        dot(centreX - half + x, bottom - height + y, colour);
      }
    }
  }

  private static int halfChord(double radius, int row) {
    return (int) Math.sqrt(Math.max(0, radius * (radius + 0.6) - row * row));
  }
}
