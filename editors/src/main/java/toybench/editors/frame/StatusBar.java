package toybench.editors.frame;

import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import toybench.ui.widget.Widgets;

/** The bar under a work area. */
public final class StatusBar {
  private final Label hint;
  private final Region node;

  /** {@code hint} says what the mouse would do, and {@code place} where it is. */
  public StatusBar(ObservableValue<String> hint, ObservableValue<String> place) {
    this.hint = Widgets.growing(Widgets.paragraph(hint, "map-hint"));
    this.hint.setId("map-hint");
    node = Widgets.row("map-status", this.hint, Widgets.label(place, "map-place"));
  }

  public Region node() {
    return node;
  }

  /** Whether the hint says why an edit was refused. */
  public void warn(boolean refused) {
    Widgets.mark(hint, "warning", refused);
  }
}
