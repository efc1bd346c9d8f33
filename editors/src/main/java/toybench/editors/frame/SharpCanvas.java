package toybench.editors.frame;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.transform.Scale;
import toybench.ui.text.Language;
import toybench.ui.theme.Theme;

/** A canvas over a work area, with the pixels that the window's magnification gives that area. */
public final class SharpCanvas {
  private static final double FONT_SIZE = 14;

  private final Region area;
  private final Canvas canvas = new Canvas();
  private final Scale shrink = new Scale();

  public SharpCanvas(Region area) {
    this.area = area;
    canvas.setManaged(false);
    canvas.getTransforms().add(shrink);
  }

  public Canvas node() {
    return canvas;
  }

  /** The magnification can change with no layout of the area, so each frame should call this. */
  public void fit() {
    double magnified = area.getLocalToSceneTransform().getMxx();
    canvas.setWidth(area.getWidth() * magnified);
    canvas.setHeight(area.getHeight() * magnified);
    shrink.setX(1 / magnified);
    shrink.setY(1 / magnified);
  }

  /** Empties it, to be drawn on in the area's own coordinates. */
  public GraphicsContext begin(Language language) {
    GraphicsContext graphics = canvas.getGraphicsContext2D();
    graphics.setTransform(1, 0, 0, 1, 0, 0);
    // Clearing all of it also drops the commands that a hidden window has not yet drawn.
    graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    graphics.scale(1 / shrink.getX(), 1 / shrink.getY());
    graphics.setFont(Font.font(Theme.family(language), FontWeight.BOLD, FONT_SIZE));
    return graphics;
  }
}
