package toybench.ui.widget;

import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.layout.Region;

/** Cards of one size, in as many columns as their least width allows. */
public final class CardGrid extends Region {
  private static final double GAP = 6;

  private static final int MOST_COLUMNS = 5;

  private int fewestPlaces = 1;

  public CardGrid() {
    setMinHeight(USE_PREF_SIZE);
  }

  /** Keeps a few cards as narrow as a full row's, to match a grid above them. */
  public void keepFullRow() {
    fewestPlaces = MOST_COLUMNS;
  }

  public void show(List<? extends Region> cards) {
    getChildren().setAll(cards);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computeMinWidth(double height) {
    return narrowest();
  }

  @Override
  protected double computePrefWidth(double height) {
    return MOST_COLUMNS * (narrowest() + GAP) - GAP;
  }

  @Override
  protected double computePrefHeight(double width) {
    double room = width < 0 ? computePrefWidth(-1) : width;
    return Math.max(
        0, Math.ceilDiv(getChildren().size(), columns(room)) * (cardHeight(room) + GAP) - GAP);
  }

  @Override
  protected void layoutChildren() {
    int columns = columns(getWidth());
    double width = cardWidth(getWidth());
    double height = cardHeight(getWidth());
    for (int i = 0; i < getChildren().size(); i++) {
      int row = i / columns;
      getChildren()
          .get(i)
          .resizeRelocate((i % columns) * (width + GAP), row * (height + GAP), width, height);
    }
  }

  private int columns(double room) {
    int most = Math.clamp(getChildren().size(), fewestPlaces, MOST_COLUMNS);
    return Math.clamp((long) ((room + GAP) / (narrowest() + GAP)), 1, most);
  }

  private double cardWidth(double room) {
    return Math.floor((room + GAP) / columns(room) - GAP);
  }

  private double cardHeight(double room) {
    double width = cardWidth(room);
    return Math.ceil(
        getChildren().stream().mapToDouble(card -> card.prefHeight(width)).max().orElse(0));
  }

  private double narrowest() {
    return getChildren().stream().mapToDouble(card -> card.minWidth(-1)).max().orElse(0);
  }
}
