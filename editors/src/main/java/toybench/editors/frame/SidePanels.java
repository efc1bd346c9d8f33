package toybench.editors.frame;

import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/**
 * The work area between two panels. In a window too narrow for all three, tabs choose the one panel
 * that shows, or none.
 */
final class SidePanels extends Region {
  private static final double NARROWEST_MIDDLE = 440;

  private final Region left;
  private final Region middle;
  private final Region right;
  private final HBox tabs = Widgets.row("side-tabs");
  private final ToggleButton showLeft;
  private final ToggleButton showRight;

  SidePanels(Words words, Region left, Region middle, Region right) {
    this.left = left;
    this.middle = middle;
    this.right = right;
    showLeft = Widgets.toggle("show-left", words.text("panel.left"));
    showRight = Widgets.toggle("show-right", words.text("panel.right"));
    ToggleGroup oneAtATime = new ToggleGroup();
    oneAtATime.getToggles().addAll(showLeft, showRight);
    showLeft.setSelected(true);
    showLeft.setFocusTraversable(false);
    showRight.setFocusTraversable(false);
    oneAtATime.selectedToggleProperty().subscribe(_ -> requestLayout());
    tabs.getChildren().addAll(showLeft, Widgets.spacer(), showRight);
    getChildren().addAll(middle, left, right, tabs);
    setMinSize(0, 0);
    setPrefSize(0, 0);
  }

  void showRight() {
    showRight.setSelected(true);
  }

  @Override
  protected void layoutChildren() {
    double leftWidth = Math.min(getWidth(), left.prefWidth(-1));
    double rightWidth = Math.min(getWidth(), right.prefWidth(-1));
    boolean roomy = getWidth() >= leftWidth + NARROWEST_MIDDLE + rightWidth;
    tabs.setVisible(!roomy);
    left.setVisible(roomy || showLeft.isSelected());
    right.setVisible(roomy || showRight.isSelected());
    double top = roomy ? 0 : snapSizeY(tabs.prefHeight(getWidth()));
    double from = left.isVisible() ? leftWidth : 0;
    double to = getWidth() - (right.isVisible() ? rightWidth : 0);
    // On a phone the open panel has the window to itself.
    boolean crowded = to - from < NARROWEST_MIDDLE / 2;
    middle.setVisible(!crowded);
    double height = Math.max(0, getHeight() - top);
    tabs.resizeRelocate(0, 0, getWidth(), top);
    left.resizeRelocate(0, top, crowded ? getWidth() : leftWidth, height);
    middle.resizeRelocate(from, top, Math.max(NARROWEST_MIDDLE / 2, to - from), height);
    right.resizeRelocate(crowded ? 0 : to, top, crowded ? getWidth() : rightWidth, height);
  }
}
