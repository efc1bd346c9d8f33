package toybench.games.monsterblock.view;

import javafx.scene.layout.Region;

/** The HUD's top row. The clock keeps the centre of the screen, unless a long score needs it. */
final class HudTop extends Region {
  private static final double GAP = 4;

  private final Region left;
  private final Region centre;
  private final Region right;

  HudTop(Region left, Region centre, Region right) {
    this.left = left;
    this.centre = centre;
    this.right = right;
    getStyleClass().add("hud-top");
    getChildren().addAll(left, centre, right);
    setMinHeight(USE_PREF_SIZE);
  }

  @Override
  protected double computePrefHeight(double width) {
    return Math.max(left.prefHeight(-1), centre.prefHeight(-1));
  }

  /** The padding on the right is the room of the shell's pause button. */
  @Override
  protected void layoutChildren() {
    double leftWidth = widthOf(left);
    double centreWidth = widthOf(centre);
    double rightWidth = widthOf(right);
    double rightStart = getWidth() - snappedRightInset() - rightWidth;
    double centred =
        Math.min(Math.floor((getWidth() - centreWidth) / 2), rightStart - GAP - centreWidth);
    left.resizeRelocate(0, 0, leftWidth, getHeight());
    centre.resizeRelocate(Math.max(leftWidth + GAP, centred), 0, centreWidth, getHeight());
    right.resizeRelocate(rightStart, 0, rightWidth, getHeight());
  }

  private static double widthOf(Region part) {
    return Math.ceil(Math.max(part.minWidth(-1), part.prefWidth(-1)));
  }
}
