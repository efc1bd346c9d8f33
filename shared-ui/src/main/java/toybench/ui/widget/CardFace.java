package toybench.ui.widget;

import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** A column for a button's graphic, as tall as the width that the stylesheet gives it needs. */
public final class CardFace extends VBox {
  public CardFace(String styleClass, Node... parts) {
    super(parts);
    getStyleClass().add(styleClass);
    setMinHeight(USE_PREF_SIZE);
  }

  @Override
  protected double computePrefHeight(double width) {
    return super.computePrefHeight(getPrefWidth());
  }
}
