package toybench.games.lightkeeper.view.menu;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import toybench.games.lightkeeper.progress.Chronicle;
import toybench.games.lightkeeper.view.scene.Palette;
import toybench.ui.text.Words;
import toybench.ui.widget.CardGrid;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** The hero's colours, part by part or from a preset. A change is saved at once. */
final class PalettePage {
  private static final double ROOM_FOR_STAND = 440;
  private static final double ONE_LINE_OF_SWATCHES = 420;
  private static final double FRAMES_A_SECOND = 12;

  /** The parts, in the order in which they are saved. */
  private enum Part {
    CLOAK,
    SCARF,
    SKIN,
    BOOTS,
    LANTERN
  }

  /** Whole outfits. */
  private enum Preset {
    KEEPER,
    EMBER,
    MOSS,
    FROST,
    DUSK;

    List<Integer> colours() {
      return switch (this) {
        case KEEPER -> listed(Palette.DEFAULT);
        case EMBER -> List.of(0xe8503a, 0xffd966, 0xb87a50, 0x3a3550, 0xff9a3c);
        case MOSS -> List.of(0x4f9a4a, 0xff9a3c, 0x6b4630, 0xb87a50, 0xffd966);
        case FROST -> List.of(0xe8eef5, 0x6fd6e8, 0xf4c9a0, 0x2f6f8f, 0x6fd6e8);
        case DUSK -> List.of(0x7a4fc0, 0xf58cc0, 0xb87a50, 0x3a3550, 0xf58cc0);
      };
    }
  }

  /** Every colour of a preset. */
  private static final List<Integer> SWATCHES =
      Stream.of(Preset.values())
          .flatMap(preset -> preset.colours().stream())
          .distinct()
          .sorted(Comparator.comparingDouble(PalettePage::hue))
          .toList();

  private final Words words;
  private final Chronicle chronicle;
  private final ObjectProperty<List<Integer>> colours = new SimpleObjectProperty<>();
  private final ObservableValue<Palette> chosen =
      colours.map(
          list -> new Palette(list.get(0), list.get(1), list.get(2), list.get(3), list.get(4)));
  private final ImageView preview = new ImageView();
  private final VBox node;
  private List<Image> frames = List.of();
  private double seconds;

  PalettePage(Words words, Chronicle chronicle, Icons icons) {
    this.words = words;
    this.chronicle = chronicle;
    List<Integer> saved = chronicle.progress().colours();
    colours.set(saved.size() == Part.values().length ? saved : Preset.KEEPER.colours());
    chosen.subscribe(palette -> {
      frames = icons.runner(palette);
      advance(0);
    });
    preview.setPreserveRatio(true);
    CardGrid presets = new CardGrid();
    presets.show(Stream.of(Preset.values()).map(this::button).toList());
    VBox parts = Widgets.column("parts");
    Stream.of(Part.values()).forEach(part -> parts.getChildren().add(row(part)));
    Region stand = Widgets.styled(new StackPane(preview), "preview-stand");
    HBox body = Widgets.row("palette-body", stand, Widgets.growing(parts));
    node = Widgets.column("palette", presets, body);
    // In a narrow window the hero stands above the rest.
    node.widthProperty()
        .map(width -> width.doubleValue() < ROOM_FOR_STAND)
        .subscribe(narrow -> {
          Pane home = narrow ? node : body;
          if (!home.equals(stand.getParent())) {
            home.getChildren().addFirst(stand);
          }
        });
  }

  Region node() {
    return node;
  }

  ObservableValue<Palette> chosen() {
    return chosen;
  }

  void advance(double passed) {
    seconds += passed;
    preview.setImage(frames.get((int) (seconds * FRAMES_A_SECOND) % frames.size()));
  }

  private static List<Integer> listed(Palette palette) {
    return List.of(
        palette.cloak(), palette.scarf(), palette.skin(), palette.boots(), palette.lantern());
  }

  private static double hue(int colour) {
    return Color.rgb(colour >> 16, (colour >> 8) & 0xff, colour & 0xff).getHue();
  }

  private Button button(Preset preset) {
    String key = Words.keyOf(preset);
    Button button =
        Widgets.button(
            "preset-" + key, words.text("preset." + key), () -> choose(preset.colours()), "preset");
    colours.subscribe(now -> Widgets.mark(button, "chosen", now.equals(preset.colours())));
    return preset == Preset.KEEPER ? Widgets.styled(button, Dialogs.FIRST_FOCUS) : button;
  }

  private Region row(Part part) {
    String key = Words.keyOf(part);
    FlowPane swatches = Widgets.styled(new FlowPane(), "swatches");
    swatches.setPrefWrapLength(ONE_LINE_OF_SWATCHES);
    swatches.setMinHeight(Region.USE_PREF_SIZE);
    for (int colour : SWATCHES) {
      String hex = "%06x".formatted(colour);
      Button swatch =
          Widgets.button(
              key + "-" + hex, words.text("part." + key), () -> choose(part, colour), "swatch");
      swatch.setStyle("-swatch: #" + hex + ";");
      colours.subscribe(now -> Widgets.mark(swatch, "chosen", now.get(part.ordinal()) == colour));
      swatches.getChildren().add(swatch);
    }
    return Widgets.row(
        "part", Widgets.label(words.text("part." + key), "part-name"), Widgets.growing(swatches));
  }

  private void choose(Part part, int colour) {
    List<Integer> changed = new ArrayList<>(colours.get());
    changed.set(part.ordinal(), colour);
    choose(changed);
  }

  private void choose(List<Integer> changed) {
    if (!changed.equals(colours.get())) {
      colours.set(changed);
      chronicle.dress(changed);
    }
  }
}
