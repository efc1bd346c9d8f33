package toybench.assets.models;

import java.util.function.Supplier;
import javafx.scene.image.Image;
import javafx.scene.image.PixelReader;
import javafx.scene.image.WritableImage;
import toybench.engine.model.Model;
import toybench.ui.three.ModelPicture;
import toybench.ui.three.ModelView;

/**
 * A three-quarter picture of the head and chest of a character that faces +X, on nothing.
 *
 * @param file from the repository's root
 * @param seconds the moment of its first clip to show
 * @param zoom how many portraits high the whole figure is
 */
public record Portrait(String file, Supplier<Model> subject, float seconds, double zoom) {
  public static final int SIZE = 384;
  private static final double YAW = 50;
  private static final double PITCH = 12;

  /** Call it on the JavaFX thread. */
  public Image draw() {
    Model model = subject.get();
    ModelView view = new ModelView(model);
    view.pose().blend(model.clips().getFirst(), seconds, 1);
    view.refresh();
    int figureSize = (int) (SIZE * zoom / 0.9);
    PixelReader figure =
        new ModelPicture(figureSize, figureSize, YAW, PITCH).render(view).getPixelReader();
    int top = figureSize / 40;
    int left = Math.clamp(middleOfHead(figure, figureSize) - SIZE / 2, 0, figureSize - SIZE);
    return new WritableImage(figure, left, top, SIZE, SIZE);
  }

  private static int middleOfHead(PixelReader figure, int width) {
    int left = width;
    int right = 0;
    for (int y = 0; y < SIZE * 0.85; y++) {
      for (int x = 0; x < width; x++) {
        if (figure.getArgb(x, y) != 0) {
          left = Math.min(left, x);
          right = Math.max(right, x);
        }
      }
    }
    return (left + right) / 2;
  }
}
