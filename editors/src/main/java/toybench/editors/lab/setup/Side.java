package toybench.editors.lab.setup;

import javafx.scene.control.Label;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/**
 * The two settings. Each has a letter, a colour and a shape, so that colour is never the only cue.
 */
public enum Side {
  A,
  B;

  public String styleClass() {
    return "side-" + Words.keyOf(this);
  }

  public Label badge() {
    Label badge = Widgets.label("side-badge", styleClass());
    badge.setText(name());
    return badge;
  }
}
