package toybench.ui.widget;

import javafx.geometry.Dimension2D;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;

/**
 * Holds a screen at any window size. It magnifies everything in very large windows, and sets the
 * CSS states {@code :narrow}, {@code :short} and, lower still, {@code :low}.
 */
public final class Responsive extends Region {
  private static final double NARROW_BELOW = 800;
  private static final double SHORT_BELOW = 600;
  private static final double LOW_BELOW = 400;
  private static final double LARGEST_WIDTH = 1440;
  private static final double LARGEST_HEIGHT = 810;

  private final Region content;
  private final Dimension2D largest;
  private final Scale zoom = new Scale();

  public Responsive(Region content) {
    this(content, new Dimension2D(LARGEST_WIDTH, LARGEST_HEIGHT));
  }

  /** Magnifies the content in any room that is both wider and taller than a size. */
  public Responsive(Region content, Dimension2D largest) {
    this.largest = largest;
    this.content = content;
    content.getTransforms().add(zoom);
    getChildren().add(content);
  }

  /** Keeps the states of a region that has only part of the window. */
  public static void track(Region region) {
    region
        .widthProperty()
        .subscribe(width -> Widgets.mark(region, "narrow", under(width, NARROW_BELOW)));
    region
        .heightProperty()
        .subscribe(height -> {
          Widgets.mark(region, "short", under(height, SHORT_BELOW));
          Widgets.mark(region, "low", under(height, LOW_BELOW));
        });
  }

  @Override
  protected void layoutChildren() {
    double factor =
        Math.max(1, Math.min(getWidth() / largest.getWidth(), getHeight() / largest.getHeight()));
    zoom.setX(factor);
    zoom.setY(factor);
    content.resizeRelocate(0, 0, Math.ceil(getWidth() / factor), Math.ceil(getHeight() / factor));
  }

  /** What has no size yet counts as roomy, so that a usual window is styled only once. */
  private static boolean under(Number size, double limit) {
    return size.doubleValue() > 0 && size.doubleValue() < limit;
  }
}
