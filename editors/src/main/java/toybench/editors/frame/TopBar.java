package toybench.editors.frame;

import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.layout.Region;

/**
 * The way out, the menus and the main buttons. Where one row is too short, the menus get another.
 */
final class TopBar extends Region {
  private static final double GAP = 6;

  private final Region wayOut;
  private final Region menus;
  private final Region actions;

  TopBar(Region wayOut, Region menus, Region actions) {
    this.wayOut = wayOut;
    this.menus = menus;
    this.actions = actions;
    getStyleClass().add("editor-bar");
    getChildren().addAll(wayOut, menus, actions);
    setMinSize(0, USE_PREF_SIZE);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    double second = fitsOneRow(width < 0 ? getWidth() : width) ? 0 : menus.prefHeight(-1);
    return snappedTopInset() + rowHeight() + second + snappedBottomInset();
  }

  @Override
  protected void layoutChildren() {
    Insets edge = getInsets();
    double row = rowHeight();
    double menusWidth = snapSizeX(menus.prefWidth(-1));
    double menusHeight = snapSizeY(menus.prefHeight(-1));
    wayOut.resizeRelocate(edge.getLeft(), edge.getTop(), snapSizeX(wayOut.prefWidth(-1)), row);
    double x = edge.getLeft() + wayOut.getWidth() + GAP;
    if (fitsOneRow(getWidth())) {
      double y = snapPositionY(edge.getTop() + (row - menusHeight) / 2);
      menus.resizeRelocate(x, y, menusWidth, menusHeight);
      x += menusWidth + GAP;
    } else {
      menus.resizeRelocate(edge.getLeft(), edge.getTop() + row + 2, menusWidth, menusHeight);
    }
    actions.resizeRelocate(x, edge.getTop(), getWidth() - edge.getRight() - x, row);
  }

  private double rowHeight() {
    return snapSizeY(Math.max(wayOut.prefHeight(-1), actions.prefHeight(-1)));
  }

  private boolean fitsOneRow(double width) {
    double parts = wayOut.prefWidth(-1) + menus.prefWidth(-1) + actions.minWidth(-1);
    return snappedLeftInset() + parts + 2 * GAP + snappedRightInset() <= width;
  }
}
