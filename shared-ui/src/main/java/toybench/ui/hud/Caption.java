package toybench.ui.hud;

import javafx.scene.control.Label;
import toybench.ui.widget.Widgets;

/** A line that appears for a moment and fades. A new one replaces the last. */
public final class Caption {
  private static final double POP_SECONDS = 0.15;
  private static final double FADE_SECONDS = 0.3;

  private final Label label;
  private double age;
  private double life;

  public Caption(String id) {
    label = Widgets.paragraph("caption");
    label.setId(id);
    label.setVisible(false);
  }

  public Label node() {
    return label;
  }

  public void say(String text, double seconds) {
    label.setText(text);
    age = 0;
    life = seconds;
  }

  public void clear() {
    life = 0;
  }

  public void advance(double seconds, boolean reducedMotion) {
    age += seconds;
    label.setVisible(age < life);
    label.setOpacity(Math.clamp((life - age) / FADE_SECONDS, 0, 1));
    double popping = reducedMotion ? 0 : Math.max(0, 1 - age / POP_SECONDS);
    label.setScaleX(1 + 0.25 * popping * popping);
    label.setScaleY(label.getScaleX());
  }
}
