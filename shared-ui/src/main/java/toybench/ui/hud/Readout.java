package toybench.ui.hud;

import java.util.function.LongFunction;
import javafx.scene.control.Label;
import toybench.ui.widget.Widgets;

/** A number on the HUD. Its text is made only when its value changes, and then it gives a bump. */
public final class Readout {
  private static final double BUMP_SECONDS = 0.22;

  private final Label label;
  private final LongFunction<String> format;
  private final double bump;
  private long value = Long.MIN_VALUE;
  private double sinceChange = BUMP_SECONDS;

  /** The bump is how much larger it is just after a change; 0 for none. */
  public Readout(String id, LongFunction<String> format, double bump) {
    this.format = format;
    this.bump = bump;
    label = Widgets.label("readout");
    label.setId(id);
  }

  public Label node() {
    return label;
  }

  /** Has the text made again when it is next shown, as after a change of language. */
  public void reword() {
    value = Long.MIN_VALUE;
  }

  public void show(long now, double seconds, boolean reducedMotion) {
    sinceChange += seconds;
    if (now != value) {
      sinceChange = value == Long.MIN_VALUE || seconds == 0 ? BUMP_SECONDS : 0;
      value = now;
      label.setText(format.apply(now));
    }
    double left = reducedMotion ? 0 : Math.max(0, 1 - sinceChange / BUMP_SECONDS);
    label.setScaleX(1 + bump * left * left);
    label.setScaleY(label.getScaleX());
  }
}
