package toybench.launcher.studio;

import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.editors.tuner.Tuner;

/**
 * Lays out the screen with the tuner beside it or, in a tall narrow window, under it. Where there
 * is too little room for both, the tuner has the window, until a dialog needs it.
 */
public final class Dock extends Region {
  private static final double PANEL_WIDTH = 380;
  private static final double NARROWEST_SIDE = 320;
  private static final double STRIP_FROM_WIDTH = 1100;
  private static final double STRIP_FROM_HEIGHT = 560;
  private static final double STACKED_FROM_HEIGHT = 760;
  private static final double SCREEN_SHARE_WHEN_STACKED = 0.45;

  private final Region screen;
  private final ObservableBooleanValue dialogShowing;
  private @Nullable Tuner tuner;

  public Dock(Region screen, ObservableBooleanValue dialogShowing) {
    this.screen = screen;
    this.dialogShowing = dialogShowing;
    getChildren().add(screen);
    widthProperty().subscribe(this::arrange);
    heightProperty().subscribe(this::arrange);
    dialogShowing.subscribe(this::arrange);
  }

  /** Docks a tuner or, with null, gives the screen the whole window. */
  public void show(@Nullable Tuner shown) {
    tuner = shown;
    getChildren().retainAll(screen);
    if (shown != null) {
      getChildren().addAll(shown.panel(), shown.strip());
    }
    arrange();
  }

  @Override
  protected void layoutChildren() {
    double width = getWidth();
    double height = getHeight();
    if (tuner == null || !tuner.panel().isVisible()) {
      screen.resizeRelocate(0, 0, width, height);
    } else if (sideBySide()) {
      double left = Math.max(width - PANEL_WIDTH, NARROWEST_SIDE);
      double strip = hasRoomForStrip() ? tuner.strip().prefHeight(left) : 0;
      screen.resizeRelocate(0, 0, left, height - strip);
      tuner.strip().resizeRelocate(0, height - strip, left, strip);
      tuner.panel().resizeRelocate(left, 0, width - left, height);
    } else {
      double top = screen.isVisible() ? Math.rint(height * SCREEN_SHARE_WHEN_STACKED) : 0;
      screen.resizeRelocate(0, 0, width, screen.isVisible() ? top : height);
      tuner.panel().resizeRelocate(0, top, width, height - top);
    }
  }

  private boolean sideBySide() {
    return getWidth() >= 2 * NARROWEST_SIDE;
  }

  private boolean hasRoomForStrip() {
    return getWidth() >= STRIP_FROM_WIDTH && getHeight() >= STRIP_FROM_HEIGHT;
  }

  private void arrange() {
    boolean roomForBoth = sideBySide() || getHeight() >= STACKED_FROM_HEIGHT;
    screen.setVisible(tuner == null || roomForBoth || dialogShowing.get());
    if (tuner != null) {
      tuner.panel().setVisible(sideBySide() || !dialogShowing.get());
      tuner.showTilesInStrip(hasRoomForStrip());
    }
    requestLayout();
  }
}
