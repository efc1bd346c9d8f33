package toybench.games.bisonlaunch.view.menu;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/**
 * Buttons down both edges, where thumbs reach, with the last in the bottom right corner. Where two
 * do not fit side by side they stand in one column.
 */
final class Shelves extends Region {
  private static final double GAP = 6;

  Shelves() {
    getStyleClass().add("shelves");
  }

  void show(List<? extends Node> buttons) {
    getChildren().setAll(buttons);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefHeight(double width) {
    int rows = Math.ceilDiv(getChildren().size(), columns(width));
    return snappedTopInset() + rows * (cellHeight() + GAP) - GAP + snappedBottomInset();
  }

  @Override
  protected void layoutChildren() {
    int columns = columns(getWidth());
    double width = cellWidth();
    double height = cellHeight();
    double right = getWidth() - snappedRightInset() - width;
    int count = getChildren().size();
    for (int index = 0; index < count; index++) {
      int fromLast = count - 1 - index;
      int rowsBelow = fromLast / columns;
      double x =
          columns == 1
              ? Math.floor((getWidth() - width) / 2)
              : fromLast % 2 == 0 ? right : snappedLeftInset();
      double y = getHeight() - snappedBottomInset() - height - rowsBelow * (height + GAP);
      getChildren().get(index).resizeRelocate(x, y, width, height);
    }
  }

  /** What is left between two columns. Less than nothing where they do not fit. */
  double aisle(double width) {
    return width - snappedLeftInset() - 2 * cellWidth() - snappedRightInset();
  }

  private int columns(double width) {
    return aisle(width) >= GAP ? 2 : 1;
  }

  private double cellWidth() {
    return Math.ceil(
        getChildren().stream().mapToDouble(button -> button.prefWidth(-1)).max().orElse(0));
  }

  private double cellHeight() {
    return Math.ceil(
        getChildren().stream().mapToDouble(button -> button.prefHeight(-1)).max().orElse(0));
  }
}
