package toybench.launcher.studio;

import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.editors.tuner.Tuner;

/**
 * Lays out the screen with the tuner beside it. In a window too narrow for that, the tuner goes
 * underneath.
 */
public final class Dock extends Region {
  private static final double PANEL_WIDTH = 380;
  private static final double SIDE_BY_SIDE_FROM = 560;
  private static final double STRIP_FROM_WIDTH = 1100;
  private static final double STRIP_FROM_HEIGHT = 560;
  private static final double SCREEN_SHARE_WHEN_STACKED = 0.42;

  private final Region screen;
  private @Nullable Tuner tuner;

  public Dock(Region screen) {
    this.screen = screen;
    getChildren().add(screen);
    widthProperty().subscribe(this::placeTiles);
    heightProperty().subscribe(this::placeTiles);
  }

  /** Docks a tuner or, with null, gives the screen the whole window. */
  public void show(@Nullable Tuner shown) {
    tuner = shown;
    getChildren().retainAll(screen);
    if (shown != null) {
      getChildren().addAll(shown.panel(), shown.strip());
    }
    placeTiles();
  }

  @Override
  protected void layoutChildren() {
    double width = getWidth();
    double height = getHeight();
    if (tuner == null) {
      screen.resizeRelocate(0, 0, width, height);
    } else if (width < SIDE_BY_SIDE_FROM) {
      double top = Math.rint(height * SCREEN_SHARE_WHEN_STACKED);
      screen.resizeRelocate(0, 0, width, top);
      tuner.panel().resizeRelocate(0, top, width, height - top);
    } else {
      double left = Math.max(width - PANEL_WIDTH, Math.rint(width * 0.45));
      double strip = hasRoomForStrip() ? tuner.strip().prefHeight(left) : 0;
      screen.resizeRelocate(0, 0, left, height - strip);
      tuner.strip().resizeRelocate(0, height - strip, left, strip);
      tuner.panel().resizeRelocate(left, 0, width - left, height);
    }
  }

  private boolean hasRoomForStrip() {
    return getWidth() >= STRIP_FROM_WIDTH && getHeight() >= STRIP_FROM_HEIGHT;
  }

  private void placeTiles() {
    if (tuner != null) {
      tuner.showTilesInStrip(hasRoomForStrip());
    }
  }
}
