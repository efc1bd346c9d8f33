package toybench.games.mousehouse.view.hud;

import javafx.scene.layout.Region;

/** Keeps the HUD's parts at the edges, clear of the mouse, the thumbs and each other. */
final class HudLayout extends Region {
  private static final double GAP = 8;
  private static final double TALLEST_METER = 400;

  /** The share of the height that the meter may take in an upright window. */
  private static final double UPRIGHT_METER = 0.36;

  /** The side of the square that a thumb's control takes in each bottom corner. */
  private static final double THUMB = 140;

  /** The middle of the banner, as a share of the height: over the mouse's head. */
  private static final double BANNER_AT = 0.25;

  /** In less height, a caption on top of the hints would cover the mouse. */
  private static final double LOW = 420;

  private final Region readouts;
  private final Region meter;
  private final Region banner;
  private final Region foot;
  private boolean touch;

  HudLayout(Region readouts, Region meter, Region banner, Region foot) {
    this.readouts = readouts;
    this.meter = meter;
    this.banner = banner;
    this.foot = foot;
    getChildren().addAll(readouts, meter, banner, foot);
    getStyleClass().add("hud");
    setMinSize(0, 0);
    setPickOnBounds(false);
  }

  /** Whether the shell's touch controls are showing. */
  void setTouch(boolean shown) {
    if (touch != shown) {
      touch = shown;
      requestLayout();
    }
  }

  /** Whether the foot has room for a caption or the hints, but not for both. */
  boolean isLow() {
    return getHeight() < LOW;
  }

  @Override
  protected void layoutChildren() {
    double margin = snappedLeftInset();
    double width = getWidth();
    double height = getHeight();
    boolean upright = height > width;
    readouts.autosize();
    readouts.relocate(margin, margin);

    double top = margin + readouts.getHeight() + GAP / 2;
    double bottom = height - margin - (touch ? THUMB : 0);
    double meterHeight =
        Math.min(upright ? Math.rint(height * UPRIGHT_METER) : bottom - top, TALLEST_METER);
    meter.resizeRelocate(margin, top, THUMB, meterHeight);

    banner.autosize();
    banner.relocate(
        Math.rint((width - banner.getWidth()) / 2),
        Math.rint(Math.max(top + GAP, height * BANNER_AT - banner.getHeight() / 2)));

    double side = margin + (upright ? 0 : THUMB);
    double footWidth = Math.max(0, width - 2 * side);
    double footHeight = foot.prefHeight(footWidth);
    foot.resizeRelocate(
        side, (upright ? bottom : height - margin) - footHeight, footWidth, footHeight);
  }
}
