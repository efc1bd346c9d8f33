package toybench.editors.level;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import toybench.editors.level.edit.Desk;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.pixel.Raster;
import toybench.ui.text.Words;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The palette, under the name and the use of the swatch in hand. */
final class PalettePanel {
  private static final int ICON_SIDE = 32;

  private final LevelGame game;
  private final Words words;
  private final Desk desk;
  private final Runnable done;
  private final SequencedMap<Swatch, ImageView> icons = new LinkedHashMap<>();
  private final ObjectProperty<Optional<Swatch>> pointedAt =
      new SimpleObjectProperty<>(Optional.empty());
  private final VBox node;

  /** {@code done} is run when a swatch has been chosen. */
  PalettePanel(LevelGame game, Desk desk, Runnable done) {
    this.game = game;
    this.desk = desk;
    this.done = done;
    words = game.words();
    VBox groups = Widgets.column("palette");
    desk.palette().stream()
        .collect(Collectors.groupingBy(Swatch::group, LinkedHashMap::new, Collectors.toList()))
        .forEach((group, swatches) -> groups.getChildren().add(group(group, swatches)));

    Scroller scroller = new Scroller(groups);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    node = Widgets.styled(Widgets.column("side-panel", caption(), scroller), "left-panel");
    // The pictures follow the level's look, which is among its settings.
    desk.history().committed().map(TileLevel::settings).subscribe(_ -> drawIcons());
  }

  Region node() {
    return node;
  }

  private Node caption() {
    Supplier<Swatch> shown = () -> pointedAt.get().orElse(desk.swatch().getValue());
    Label name =
        Widgets.paragraph(
            words.following(() -> game.nameOf(shown.get()), pointedAt, desk.swatch()), "strong");
    name.setId("swatch-name");
    Label tip =
        Widgets.paragraph(
            words.following(
                () -> words.find("swatch." + shown.get().id() + ".tip").orElse(""),
                pointedAt,
                desk.swatch()),
            "soft");
    return Widgets.column("swatch-caption", name, tip);
  }

  private Node group(String group, List<Swatch> swatches) {
    FlowPane buttons = Widgets.styled(new FlowPane(), "swatch-grid");
    swatches.forEach(swatch -> buttons.getChildren().add(button(swatch)));
    return Widgets.column(
        "swatch-group", Widgets.paragraph(words.text("group." + group), "group-name"), buttons);
  }

  private Button button(Swatch swatch) {
    Runnable choose =
        () -> {
          desk.choose(swatch);
          done.run();
        };
    Button button =
        Widgets.button(
            "swatch-" + swatch.id(), words.following(() -> game.nameOf(swatch)), choose, "swatch");
    ImageView icon = new ImageView();
    icons.put(swatch, icon);
    button.setGraphic(icon);
    Tooltip name = new Tooltip(game.nameOf(swatch));
    name.setShowDelay(Duration.millis(250));
    button.setTooltip(name);
    button
        .hoverProperty()
        .or(button.focusedProperty())
        .subscribe(on -> pointedAt.set(on ? Optional.of(swatch) : Optional.empty()));
    desk.swatch().subscribe(chosen -> Widgets.mark(button, "chosen", swatch.equals(chosen)));
    return button;
  }

  private void drawIcons() {
    icons.forEach((swatch, view) -> {
      Raster icon = game.art().icon(desk.level(), swatch);
      int times = Math.max(1, ICON_SIDE / Math.max(icon.width(), icon.height()));
      // Twice the pixels that are shown, to stay sharp on a fine or magnified screen.
      view.setImage(PixelCanvas.enlarged(icon, 2 * times));
      view.setFitWidth(icon.width() * times);
      view.setFitHeight(icon.height() * times);
    });
  }
}
