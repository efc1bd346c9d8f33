package toybench.editors.lab.chart;

import eu.hansolo.tilesfx.Tile;
import eu.hansolo.tilesfx.TileBuilder;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Arc;
import toybench.ui.widget.Widgets;

/** A TilesFX ring with a figure in its middle. It takes the colour that CSS gives the figure. */
public final class Ring extends StackPane {
  private static final double FULL = 100;
  private static final double TRACK_OPACITY = 0.18;

  /** Fills a share of the ring, from 0 to 1. */
  public Ring(double share, String figure) {
    Tile tile =
        TileBuilder.create()
            .skinType(Tile.SkinType.CIRCULAR_PROGRESS)
            .maxValue(FULL)
            .animated(false)
            .textVisible(false)
            .backgroundColor(Color.TRANSPARENT)
            .build();
    tile.setValue(Double.isFinite(share) ? FULL * share : 0);
    tile.skinProperty().subscribe(() -> keepOnlyTheRing(tile));
    tile.setFocusTraversable(false);
    Label label = Widgets.label("ring-figure");
    label.setText(figure);
    label
        .textFillProperty()
        .subscribe(fill -> {
          if (fill instanceof Color colour) {
            tile.setBarColor(colour);
            tile.setBarBackgroundColor(colour.deriveColor(0, 1, 1, TRACK_OPACITY));
          }
        });
    getStyleClass().add("ring");
    getChildren().addAll(tile, label);
  }

  /** A tile this small would write its own figure a few pixels high, and in a font of its own. */
  private static void keepOnlyTheRing(Tile tile) {
    for (Node part : tile.getChildrenUnmodifiable()) {
      if (part instanceof Pane pane) {
        pane.getChildren().removeIf(child -> !(child instanceof Arc));
      }
    }
  }
}
