package toybench.editors.level;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import toybench.editors.level.edit.Desk;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/**
 * Shows and hides the layers, and marks the one that is painted on. What is hidden cannot be
 * selected, moved or picked.
 */
final class LayerPanel {
  private LayerPanel() {}

  /** Empty where there is only one. {@code done} is run when one has been shown or hidden. */
  static Optional<Region> create(Words words, Desk desk, Runnable done) {
    FlowPane boxes = Widgets.styled(new FlowPane(), "layer-boxes");
    BiConsumer<String, BooleanProperty> add =
        (key, shown) -> {
          CheckBox box = new CheckBox(words.get("layer." + key));
          box.setId("layer-" + key);
          box.selectedProperty().bindBidirectional(shown);
          box.setOnAction(_ -> done.run());
          boxes.getChildren().add(box);
        };
    if (!desk.level().format().entityKinds().isEmpty()) {
      add.accept("entities", desk.entitiesShown());
    }
    List<String> keys = desk.level().format().layers();
    for (int layer = 0; layer < keys.size(); layer++) {
      add.accept(keys.get(layer), desk.layerShown(layer));
      Node box = boxes.getChildren().getLast();
      int index = layer;
      desk.swatch().subscribe(_ -> Widgets.mark(box, "painted", desk.tile().layer() == index));
    }
    Node heading = Widgets.label(words.text("layers"), "panel-heading");
    return boxes.getChildren().size() > 1
        ? Optional.of(Widgets.column("panel-section", heading, boxes))
        : Optional.empty();
  }
}
