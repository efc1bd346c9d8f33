package toybench.ui.widget;

import javafx.geometry.Orientation;
import javafx.scene.layout.Region;

/** Buttons of one size: side by side where they fit, and one under another where they do not. */
public final class EvenButtons extends Region {
  private static final double GAP = 8;

  public EvenButtons(Region... buttons) {
    getStyleClass().add("even-buttons");
    getChildren().addAll(buttons);
    setMinHeight(USE_PREF_SIZE);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computeMinWidth(double height) {
    return widest();
  }

  @Override
  protected double computePrefWidth(double height) {
    return (widest() + GAP) * getChildren().size() - GAP;
  }

  @Override
  protected double computePrefHeight(double width) {
    int rows = fitsInRow(width) ? 1 : getChildren().size();
    return (tallest() + GAP) * rows - GAP;
  }

  @Override
  protected void layoutChildren() {
    int count = getChildren().size();
    boolean inRow = fitsInRow(getWidth());
    double width = inRow ? Math.floor((getWidth() + GAP) / count - GAP) : getWidth();
    double height = tallest();
    for (int i = 0; i < count; i++) {
      getChildren()
          .get(i)
          .resizeRelocate(
              inRow ? i * (width + GAP) : 0, inRow ? 0 : i * (height + GAP), width, height);
    }
  }

  private boolean fitsInRow(double width) {
    return width < 0 || computePrefWidth(-1) <= width;
  }

  private double widest() {
    return Math.ceil(
        getChildren().stream().mapToDouble(child -> child.prefWidth(-1)).max().orElse(0));
  }

  private double tallest() {
    return Math.ceil(
        getChildren().stream().mapToDouble(child -> child.prefHeight(-1)).max().orElse(0));
  }
}
