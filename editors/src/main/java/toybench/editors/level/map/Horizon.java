package toybench.editors.level.map;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import toybench.engine.tiles.Area;
import toybench.ui.game.TileArt;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.pixel.Raster;
import toybench.ui.three.Rgb;

/** Draws the land that a level stands on, right across the view, and dims it beyond the level. */
final class Horizon {
  private static final Color OUTSIDE = Color.web("#1c1033", 0.72);

  private final TileArt.Figure strip;
  private final Image image;
  private final double pixels;

  /** {@code pixels} of the strip go to a tile's side. */
  Horizon(TileArt.Figure strip, int pixels) {
    this.strip = strip;
    this.pixels = pixels;
    image = PixelCanvas.enlarged(strip.picture(), 1);
  }

  /** Above the strip is the colour of the backdrop's corner, and below it that of its own. */
  void draw(Pen pen, Area level, Raster backdrop) {
    Camera.View view = pen.view();
    GraphicsContext canvas = pen.canvas();
    double ground = Math.clamp(view.y(level.bottom()), 0, view.height());
    canvas.setFill(Rgb.colour(backdrop.get(0, 0)));
    canvas.fillRect(0, 0, view.width(), ground);
    canvas.setFill(Rgb.colour(strip.picture().get(0, strip.picture().height() - 1)));
    canvas.fillRect(0, ground, view.width(), view.height() - ground);
    double length = image.getWidth() / pixels;
    double origin = strip.left() / pixels;
    for (double left = origin + length * Math.floor((view.column(0) - origin) / length);
        view.x(left) < view.width();
        left += length) {
      pen.picture(image, left, level.bottom() + strip.top() / pixels, 1 / pixels);
    }
    dimOutside(pen, level);
  }

  /** A little of the ground stays lit, as the level's floor. */
  private void dimOutside(Pen pen, Area level) {
    Camera.View view = pen.view();
    GraphicsContext canvas = pen.canvas();
    double left = Math.clamp(view.x(level.x()), 0, view.width());
    double right = Math.clamp(view.x(level.right()), 0, view.width());
    double top = Math.clamp(view.y(level.y()), 0, view.height());
    double bottom = Math.clamp(view.y(level.bottom() + 1.7), 0, view.height());
    canvas.setFill(OUTSIDE);
    canvas.fillRect(0, 0, left, view.height());
    canvas.fillRect(right, 0, view.width() - right, view.height());
    canvas.fillRect(left, 0, right - left, top);
    canvas.fillRect(left, bottom, right - left, view.height() - bottom);
  }
}
