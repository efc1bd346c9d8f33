package toybench.editors.lab.chart;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.layout.Region;

/** Parts of equal width in one row or, where they would be too narrow for that, in one column. */
public final class EvenColumns extends Region {
  private final double narrowest;
  private final double gap;
  private final List<Region> parts;

  public EvenColumns(double narrowest, double gap, List<? extends Region> parts) {
    this.narrowest = narrowest;
    this.gap = gap;
    this.parts = List.copyOf(parts);
    getChildren().addAll(parts);
    setMinSize(0, USE_PREF_SIZE);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computePrefWidth(double height) {
    return narrowest;
  }

  @Override
  protected double computePrefHeight(double width) {
    double room = width < 0 ? getWidth() : width;
    double each = share(room);
    return each >= narrowest
        ? parts.stream().mapToDouble(part -> Math.ceil(part.prefHeight(each))).max().orElse(0)
        : parts.stream().mapToDouble(part -> Math.ceil(part.prefHeight(room)) + gap).sum() - gap;
  }

  @Override
  protected void layoutChildren() {
    double each = share(getWidth());
    double along = 0;
    for (Region part : parts) {
      if (each >= narrowest) {
        part.resizeRelocate(along, 0, each, getHeight());
        along += each + gap;
      } else {
        part.resizeRelocate(0, along, getWidth(), Math.ceil(part.prefHeight(getWidth())));
        along += part.getHeight() + gap;
      }
    }
  }

  private double share(double width) {
    return Math.floor((width + gap) / parts.size() - gap);
  }
}
