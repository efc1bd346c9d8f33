package toybench.ui.widget;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** As much of the middle of a picture as fills this region, once the picture has loaded. */
public final class CoverPicture extends Region {
  private final ImageView view;

  public CoverPicture(ObservableValue<@Nullable Image> picture) {
    view = new ImageView();
    view.imageProperty().bind(picture);
    view.setManaged(false);
    // The view's own bounds tell of the loading, and a listener on the picture would outlive this.
    view.layoutBoundsProperty().subscribe(_ -> requestLayout());
    getChildren().add(view);
  }

  @Override
  protected void layoutChildren() {
    Image picture = view.getImage();
    if (picture == null) {
      return;
    }
    double scale = Math.min(picture.getWidth() / getWidth(), picture.getHeight() / getHeight());
    if (scale > 0) {
      double width = scale * getWidth();
      double height = scale * getHeight();
      view.setViewport(
          new Rectangle2D(
              (picture.getWidth() - width) / 2, (picture.getHeight() - height) / 2, width, height));
      view.setFitWidth(getWidth());
      view.setFitHeight(getHeight());
    }
  }
}
