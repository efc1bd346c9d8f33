package toybench.assets.sprites.figures;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import toybench.ui.pixel.Raster;

/**
 * One frame of an animation, drawn from back to front. {@link #at}, {@link #turned} and {@link
 * #scaled} give the same frame with other axes, for drawing a limb.
 */
final class Cel {
  private final Raster frame;
  private final AffineTransform axes;
  private final UnaryOperator<Form> placing;

  private Cel(Raster frame, AffineTransform axes, UnaryOperator<Form> placing) {
    this.frame = frame;
    this.axes = axes;
    this.placing = placing;
  }

  /** A strip of frames whose origin is their middle. */
  static Raster centred(int size, int frames, ObjIntConsumer<Cel> artist) {
    Raster strip = new Raster(size * frames, size);
    for (int index = 0; index < frames; index++) {
      Raster frame = new Raster(size, size);
      Cel corner = new Cel(frame, new AffineTransform(), UnaryOperator.identity());
      artist.accept(corner.at(size / 2.0, size / 2.0), index);
      strip.draw(frame, index * size, 0);
    }
    return strip;
  }

  /** A strip of frames whose origin is between the feet, with a row below for the outline. */
  static Raster standing(int size, int frames, ObjIntConsumer<Cel> artist) {
    return centred(size, frames, (cel, index) -> artist.accept(cel.at(0, size / 2.0 - 1), index));
  }

  /** A frame's own value, from one for each frame. */
  static int key(int frame, int... values) {
    return values[frame % values.length];
  }

  Cel at(double x, double y) {
    return then(AffineTransform.getTranslateInstance(x, y), form -> form.at(x, y));
  }

  Cel turned(double degrees) {
    return then(
        AffineTransform.getRotateInstance(Form.cos(degrees), Form.sin(degrees)),
        form -> form.turned(degrees));
  }

  Cel scaled(double across, double down) {
    return then(AffineTransform.getScaleInstance(across, down), form -> form.scaled(across, down));
  }

  /** Draws a grid from its top left corner. Grids move with the axes, but never turn or stretch. */
  void put(Grid grid, int x, int y) {
    Point2D corner = axes.transform(new Point2D.Double(x, y), null);
    Raster layer = blank();
    layer.draw(grid.picture(), (int) Math.round(corner.getX()), (int) Math.round(corner.getY()));
    outline(layer, grid.outline(), grid.outline());
    frame.draw(layer, 0, 0);
  }

  /** One colour, with no outline. */
  void flat(int colour, Form form) {
    frame.draw(filled(colour, form), 0, 0);
  }

  /** One colour, only over what is already drawn. */
  void stain(int colour, Form form) {
    Raster layer = filled(colour, form);
    for (int y = 0; y < frame.height(); y++) {
      for (int x = 0; x < frame.width(); x++) {
        if (frame.get(x, y) >>> 24 == 0xff) {
          frame.paint(x, y, layer.get(x, y));
        }
      }
    }
  }

  /** Outlined, and all in shadow: for what is on the far side. */
  void behind(Material material, Form form) {
    Raster layer = filled(material.dark, form);
    outline(layer, material.outline, material.outline);
    frame.draw(layer, 0, 0);
  }

  /** Outlined, and lit from above and ahead. The outline is softer where it crosses a part. */
  void solid(Material material, Form form) {
    Raster layer = filled(material.mid, form);
    outline(layer, material.outline, material.seam());
    frame.draw(shaded(layer, material), 0, 0);
  }

  /** Shaded but not outlined, so that it grows out of what is under it. */
  void swell(Material material, Form form) {
    frame.draw(shaded(filled(material.mid, form), material), 0, 0);
  }

  private Cel then(AffineTransform step, UnaryOperator<Form> sameStep) {
    AffineTransform both = new AffineTransform(axes);
    both.concatenate(step);
    return new Cel(frame, both, form -> placing.apply(sameStep.apply(form)));
  }

  private Raster blank() {
    return new Raster(frame.width(), frame.height());
  }

  private Raster filled(int colour, Form form) {
    Form placed = placing.apply(form);
    Raster layer = blank();
    for (int y = 0; y < layer.height(); y++) {
      for (int x = 0; x < layer.width(); x++) {
        layer.set(x, y, placed.holds(x + 0.5, y + 0.5) ? colour : 0);
      }
    }
    return layer;
  }

  /** The thicker the shape, the wider its crescents of light and shadow. */
  private static Raster shaded(Raster layer, Material material) {
    int thickness = thickness(layer);
    int shadow = Math.max(1, (thickness + 1) / 4);
    int light = Math.max(1, (thickness + 2) / 5);
    Raster shaded = new Raster(layer.width(), layer.height());
    for (int y = 0; y < layer.height(); y++) {
      for (int x = 0; x < layer.width(); x++) {
        int tone = layer.get(x, y);
        if (tone != 0) {
          if (layer.get(x + (light + 1) / 2, y - light) == 0) {
            boolean rim = layer.get(x, y - 1) == 0 && layer.get(x + 2, y - 1) == 0;
            tone = rim && light > 1 ? material.shine : material.light;
          } else if (layer.get(x - (shadow + 1) / 2, y + shadow) == 0) {
            tone = material.dark;
          }
        }
        shaded.set(x, y, tone);
      }
    }
    return shaded;
  }

  /** The side of the largest square that fits in the shape. */
  private static int thickness(Raster layer) {
    int[][] square = new int[layer.height() + 1][layer.width() + 1];
    int largest = 0;
    for (int y = 0; y < layer.height(); y++) {
      for (int x = 0; x < layer.width(); x++) {
        if (layer.get(x, y) != 0) {
          square[y + 1][x + 1] =
              1 + Math.min(square[y][x], Math.min(square[y + 1][x], square[y][x + 1]));
          largest = Math.max(largest, square[y + 1][x + 1]);
        }
      }
    }
    return largest;
  }

  private void outline(Raster layer, int outer, int inner) {
    for (int y = 0; y < layer.height(); y++) {
      for (int x = 0; x < layer.width(); x++) {
        int beside =
            layer.get(x - 1, y) | layer.get(x + 1, y) | layer.get(x, y - 1) | layer.get(x, y + 1);
        if (layer.get(x, y) == 0 && beside != 0) {
          frame.paint(x, y, frame.get(x, y) >>> 24 == 0xff ? inner : outer);
        }
      }
    }
  }
}
