package toybench.editors.importing;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.editors.importing.convert.Choice;
import toybench.editors.importing.convert.Mapping;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.map.Layer;
import toybench.editors.importing.map.Thing;
import toybench.editors.importing.read.Thumbnails;
import toybench.engine.model.Pixels;
import toybench.engine.tiles.Swatch;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.pixel.Raster;
import toybench.ui.widget.Widgets;

/** A row for each layer, topmost first, and under it one for each thing, each with a drop-down. */
final class MappingRows {
  private static final int ROWS_AT_A_TIME = 24;
  private static final int ICON = 22;

  private final ImportWords text;
  private final Pictures pictures;
  private final Thumbnails thumbnails;
  private final List<Swatch> palette;
  private final Consumer<Mapping> onChange;
  private final VBox node = Widgets.column("import-rows");
  private Mapping mapping;

  MappingRows(
      ImportWords text,
      Pictures pictures,
      Thumbnails thumbnails,
      List<Swatch> palette,
      ForeignMap map,
      Mapping mapping,
      Consumer<Mapping> onChange) {
    this.text = text;
    this.pictures = pictures;
    this.thumbnails = thumbnails;
    this.palette = palette;
    this.mapping = mapping;
    this.onChange = onChange;
    map.layers().reversed().forEach(layer -> node.getChildren().add(block(layer)));
  }

  Region node() {
    return node;
  }

  private VBox block(Layer layer) {
    boolean partly =
        layer.things().stream().anyMatch(thing -> mapping.of(thing) instanceof Choice.As);
    ComboBox<Choice> choice =
        dropDown(
            "import-layer-" + layer.index(),
            partly ? "import.leaveRest" : "import.leaveOut",
            mapping.of(layer),
            List.of(),
            chosen -> change(mapping.with(layer, chosen)));
    VBox block =
        Widgets.column(
            "import-block",
            Widgets.styled(row(layer.name(), layer, layer.count(), choice), "import-whole"));
    List<Thing> things =
        layer.things().stream()
            .sorted(
                Comparator.comparing((Thing thing) -> !standsOut(layer, thing))
                    .thenComparingInt(thing -> -thing.count()))
            .toList();
    int shown =
        (int)
            things.stream().filter(thing -> standsOut(layer, thing)).limit(ROWS_AT_A_TIME).count();
    // A layer's one nameless thing is the layer itself.
    if (things.size() > 1 || shown > 0) {
      addRows(block, layer, things, shown);
    }
    return block;
  }

  /** The numbered tiles of a tileset are many and say little, so they wait behind a button. */
  private boolean standsOut(Layer layer, Thing thing) {
    return !(mapping.of(thing) instanceof Choice.AsLayer)
        || layer.sort() == Layer.Sort.VALUES
        || (layer.sort() == Layer.Sort.OBJECTS && thing.naming().isNamed());
  }

  private void addRows(VBox block, Layer layer, List<Thing> things, int count) {
    for (Thing thing : things.subList(0, count)) {
      String id = "import-thing-" + layer.index() + "-" + thing.index();
      ComboBox<Choice> choice =
          dropDown(
              id,
              "import.leaveOut",
              mapping.of(thing),
              List.of(Choice.AS_LAYER),
              chosen -> change(mapping.with(thing, chosen)));
      String label = thing.naming().label();
      String name = label.isEmpty() ? text.words().get("import.unnamed") : label;
      HBox row = row(name, layer, thing.count(), choice);
      thumbnails.of(thing).ifPresent(picture -> row.getChildren().addFirst(thumbnail(picture)));
      block.getChildren().add(row);
    }
    List<Thing> rest = things.subList(count, things.size());
    if (!rest.isEmpty()) {
      Runnable unfold =
          () -> {
            int first = block.getChildren().size() - 1;
            block.getChildren().removeLast();
            addRows(block, layer, rest, Math.min(rest.size(), ROWS_AT_A_TIME));
            block.getChildren().get(first).lookup(".combo-box").requestFocus();
          };
      block
          .getChildren()
          .add(
              Widgets.button(
                  "import-more-" + layer.index(),
                  text.words().text("import.more", rest.size()),
                  unfold,
                  "import-more"));
    }
  }

  private static Node thumbnail(Pixels picture) {
    // Twice as large as it is shown, so that it is sharp on a dense screen too.
    ImageView view = new ImageView(PixelCanvas.enlarged(new Raster(picture), 2));
    view.setFitWidth(picture.width());
    view.setFitHeight(picture.height());
    return Widgets.styled(new StackPane(view), "import-thumbnail");
  }

  private HBox row(String name, Layer layer, int count, ComboBox<Choice> choice) {
    Label label = Widgets.growing(Widgets.paragraph("import-name"));
    label.setText(name);
    choice.setAccessibleText(name);
    String unit = layer.sort() == Layer.Sort.OBJECTS ? "import.objects" : "import.tiles";
    return Widgets.row(
        "import-row", label, Widgets.label(text.words().text(unit, count), "soft"), choice);
  }

  private ComboBox<Choice> dropDown(
      String id, String leaveOut, Choice now, List<Choice> first, Consumer<Choice> onChoose) {
    ComboBox<Choice> box = new ComboBox<>();
    box.setId(id);
    box.getItems().addAll(first);
    box.getItems().add(now instanceof Choice.LeaveOut ? now : Choice.UNWANTED);
    palette.forEach(swatch -> box.getItems().add(new Choice.As(swatch)));
    box.setCellFactory(_ -> new ChoiceCell(leaveOut));
    box.setButtonCell(new ChoiceCell(leaveOut));
    // Else each box measures a cell for every swatch.
    box.getProperties().put("comboBoxRowsToMeasureWidth", 1);
    box.setValue(now);
    box.valueProperty().addListener((_, _, chosen) -> onChoose.accept(chosen));
    return box;
  }

  private void change(Mapping changed) {
    mapping = changed;
    onChange.accept(changed);
  }

  private final class ChoiceCell extends ListCell<Choice> {
    private final String leaveOut;

    /** It is given the key of the words for leaving out. */
    ChoiceCell(String leaveOut) {
      this.leaveOut = leaveOut;
    }

    @Override
    protected void updateItem(@Nullable Choice choice, boolean empty) {
      super.updateItem(choice, empty);
      setText(
          switch (choice) {
            case null -> null;
            case Choice.As(Swatch swatch) -> text.swatch(swatch);
            case Choice.LeaveOut _ -> text.words().get(leaveOut);
            case Choice.AsLayer _ -> text.words().get("import.asLayer");
          });
      setGraphic(choice instanceof Choice.As(Swatch swatch) ? icon(swatch) : null);
    }

    private Node icon(Swatch swatch) {
      ImageView view = new ImageView(pictures.icon(swatch));
      view.setPreserveRatio(true);
      view.setFitWidth(ICON);
      view.setFitHeight(ICON);
      return Widgets.styled(new StackPane(view), "import-icon");
    }
  }
}
