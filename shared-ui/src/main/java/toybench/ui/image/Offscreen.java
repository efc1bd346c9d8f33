package toybench.ui.image;

import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import toybench.engine.model.Pixels;

/** Draws a scene that no window shows. */
public final class Offscreen {
  private Offscreen() {}

  /** Twice, because the first pass sets the size states that the styles of the second depend on. */
  public static void layOut(Scene scene) {
    for (int pass = 0; pass < 2; pass++) {
      scene.getRoot().applyCss();
      scene.getRoot().layout();
    }
  }

  public static Pixels pixels(Image image) {
    int width = (int) image.getWidth();
    int height = (int) image.getHeight();
    int[] argb = new int[width * height];
    image
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), argb, 0, width);
    return new Pixels(width, height, argb);
  }
}
