package toybench.games.circuitpuzzle.view.menu;

import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.view.board.BoardCanvas;
import toybench.ui.widget.MenuPage;

/** Holds a page, with a live board in the room that the page leaves. */
final class Backdrop extends Region {
  private static final double LEAST_PIXELS = 110;

  private final BoardCanvas canvas = new BoardCanvas();
  private @Nullable Region page;

  Backdrop() {
    getStyleClass().add("menus");
    setMinSize(0, 0);
    canvas.setMouseTransparent(true);
    canvas.setMarksFixed(false);
  }

  BoardCanvas canvas() {
    return canvas;
  }

  /** Only a {@link MenuPage} leaves room. */
  void show(Region next) {
    page = next;
    getChildren().setAll(canvas, next);
  }

  @Override
  protected void layoutChildren() {
    if (page == null) {
      return;
    }
    page.resizeRelocate(0, 0, getWidth(), getHeight());
    page.layout();
    Rectangle2D free = page instanceof MenuPage shared ? shared.freeArea() : Rectangle2D.EMPTY;
    canvas.resizeRelocate(
        Math.rint(free.getMinX() * getWidth()),
        Math.rint(free.getMinY() * getHeight()),
        Math.rint(free.getWidth() * getWidth()),
        Math.rint(free.getHeight() * getHeight()));
    canvas.setVisible(Math.min(canvas.getWidth(), canvas.getHeight()) >= LEAST_PIXELS);
  }
}
