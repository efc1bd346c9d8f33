package toybench.ui.hud;

import javafx.scene.layout.Region;
import toybench.ui.widget.Widgets;

/** A bar that is filled from the left. */
public final class Meter extends Region {
  private final Region fill = Widgets.styled(new Region(), "meter-fill");
  private double share;

  public Meter() {
    getStyleClass().add("meter");
    fill.setManaged(false);
    getChildren().add(fill);
  }

  /** From 0 for empty to 1 for full. It lays out nothing else, so it is cheap in every frame. */
  public void show(double filled) {
    share = Math.clamp(filled, 0, 1);
    layoutChildren();
  }

  @Override
  protected void layoutChildren() {
    fill.resize(Math.rint(getWidth() * share), getHeight());
  }
}
