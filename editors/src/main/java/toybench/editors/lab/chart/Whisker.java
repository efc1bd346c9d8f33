package toybench.editors.lab.chart;

import javafx.scene.layout.Region;
import toybench.engine.balance.Estimate;
import toybench.ui.widget.Widgets;

/** An interval as a bar along a ruler, with a mark at its mean. */
public final class Whisker extends Region {
  private static final double THICKNESS = 8;

  /** Keeps a mark at either end clear of what stands beside the ruler. */
  private static final double INSET = 7;

  private final Region track = Widgets.styled(new Region(), "whisker-track");
  private final Region bar = Widgets.styled(new Region(), "whisker-bar");
  private final Region mean = Widgets.styled(new Region(), "dot");
  private final Estimate estimate;
  private final Ruler ruler;

  public Whisker(Estimate estimate, Ruler ruler) {
    this.estimate = estimate;
    this.ruler = ruler;
    getStyleClass().add("whisker");
    getChildren().add(track);
    if (estimate.known()) {
      getChildren().addAll(bar, mean);
    }
  }

  @Override
  protected void layoutChildren() {
    double middle = getHeight() / 2;
    track.resizeRelocate(INSET, middle - 1, getWidth() - 2 * INSET, 2);
    if (estimate.known()) {
      bar.resizeRelocate(
          x(estimate.low()),
          middle - THICKNESS / 2,
          x(estimate.high()) - x(estimate.low()),
          THICKNESS);
      mean.autosize();
      mean.relocate(x(estimate.value()) - mean.getWidth() / 2, middle - mean.getHeight() / 2);
    }
  }

  private double x(double value) {
    return snapPositionX(INSET + ruler.share(value) * (getWidth() - 2 * INSET));
  }
}
