package toybench.games.oddarms.view.custom;

import javafx.geometry.Orientation;
import javafx.scene.layout.Region;

/** Two regions side by side where they fit, the first taking the spare width, or else stacked. */
final class Beside extends Region {
  private static final double GAP = 8;

  private final Region first;
  private final Region second;

  Beside(Region first, Region second) {
    this.first = first;
    this.second = second;
    getChildren().addAll(first, second);
    setMinSize(0, USE_PREF_SIZE);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefWidth(double height) {
    return Math.ceil(first.prefWidth(-1)) + GAP + secondWidth();
  }

  @Override
  protected double computePrefHeight(double width) {
    double room = width < 0 ? computePrefWidth(-1) : width;
    return fitsInRow(room)
        ? Math.max(first.prefHeight(room - GAP - secondWidth()), second.prefHeight(secondWidth()))
        : first.prefHeight(room) + GAP + second.prefHeight(room);
  }

  @Override
  protected void layoutChildren() {
    double width = getWidth();
    if (fitsInRow(width)) {
      first.resizeRelocate(0, 0, width - GAP - secondWidth(), getHeight());
      second.resizeRelocate(width - secondWidth(), 0, secondWidth(), getHeight());
    } else {
      double height = Math.ceil(first.prefHeight(width));
      first.resizeRelocate(0, 0, width, height);
      second.resizeRelocate(0, height + GAP, width, Math.ceil(second.prefHeight(width)));
    }
  }

  private boolean fitsInRow(double width) {
    return computePrefWidth(-1) <= width;
  }

  private double secondWidth() {
    return Math.ceil(second.prefWidth(-1));
  }
}
