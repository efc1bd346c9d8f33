package toybench.launcher.bench;

import javafx.geometry.Dimension2D;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import toybench.ui.three.Viewport;

/**
 * The least that a game could show: a background, drawn anew in every frame.
 *
 * @param redraw changes something unseen, since JavaFX does not draw a scene that stands still
 */
record EmptyScene(Scene scene, Runnable redraw) {
  static EmptyScene in3d(Dimension2D size) {
    Viewport viewport = new Viewport(Color.DIMGRAY);
    return new EmptyScene(
        new Scene(new StackPane(viewport), size.getWidth(), size.getHeight()),
        () -> viewport.lens().lookAt(viewport.lens().eye().x() > 0 ? -1 : 1, 10, 10, 0, 0, 0));
  }

  static EmptyScene in2d(Dimension2D size) {
    Canvas canvas = new Canvas(size.getWidth(), size.getHeight());
    GraphicsContext pen = canvas.getGraphicsContext2D();
    pen.setFill(Color.DIMGRAY);
    return new EmptyScene(
        new Scene(new StackPane(canvas), size.getWidth(), size.getHeight()),
        () -> pen.fillRect(0, 0, size.getWidth(), size.getHeight()));
  }
}
