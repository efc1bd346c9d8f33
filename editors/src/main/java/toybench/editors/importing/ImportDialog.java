package toybench.editors.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.editors.importing.convert.Imported;
import toybench.editors.importing.convert.Mapping;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.map.Naming;
import toybench.editors.importing.read.MapFile;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileFormat;
import toybench.engine.tiles.TileLevel;
import toybench.ui.game.TileArt;
import toybench.ui.text.Words;
import toybench.ui.theme.Theme;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Notices;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The step in which a designer says what a map's layers, tiles and objects become. */
public final class ImportDialog {
  /** Those of the files that it reads, without the dot. */
  public static final List<String> EXTENSIONS = MapFile.EXTENSIONS;

  /** What the heading, the buttons and the margins take of the window's height. */
  private static final double CHROME = 250;

  private static final double SHORT_CHROME = 205;
  private static final double TALLEST_BODY = 560;

  private record Reading(ForeignMap map, Mapping mapping) {}

  private final ImportWords text;
  private final Dialogs dialogs;
  private final TileFormat format;
  private final Content content;
  private final List<Swatch> palette;
  private final Pictures pictures;
  private final ResultPane resultPane;
  private final VBox rows = Widgets.column("import-mapping");
  private final HBox top;
  private final Label size = Widgets.label("soft");
  private final Button accept;
  private final VBox card;
  private @Nullable Imported result;

  /** Counts the requests for work, so that only the last one's answer is shown. */
  private int latest;

  private ImportDialog(
      Words given,
      Dialogs dialogs,
      TileFormat format,
      TileArt art,
      Content content,
      Path file,
      Consumer<TileLevel> onImport) {
    this.dialogs = dialogs;
    this.format = format;
    this.content = content;
    text = new ImportWords(given);
    Words words = text.words();
    palette = format.palette(content);
    pictures = new Pictures(art, format.templates().firstEntry().getValue(), palette);
    resultPane = new ResultPane(text, pictures);
    String name = Naming.tidy(String.valueOf(file.getFileName()));
    top =
        Widgets.row(
            "import-top", Widgets.growing(Widgets.paragraph(words.text("import.intro", name))));
    accept =
        Widgets.button(
            "import-accept", words.text("import.accept"), () -> accept(onImport), "primary");
    Button cancel =
        Widgets.button(
            "import-cancel", words.text("import.cancel"), this::close, Dialogs.FIRST_FOCUS);
    HBox buttons = Widgets.row("import-buttons", size, Widgets.spacer(), cancel, accept);
    card = Dialogs.card("import", words.text("import.title"), top, body(), buttons);
  }

  /** Whether a file has a map's extension or, if it is {@code .json}, a map's keys. */
  public static boolean looksLikeMap(Path file) {
    return MapFile.looksLikeMap(file);
  }

  /**
   * Opens the dialog at once, and reads the file on another thread. If the file is no map, the
   * dialog closes and a notice says why.
   *
   * @param words must include the game's
   * @param onImport gets the level, after the dialog has closed
   */
  public static void open(
      Words words,
      Dialogs dialogs,
      Notices notices,
      TileFormat format,
      TileArt art,
      Content content,
      Path file,
      Consumer<TileLevel> onImport) {
    new ImportDialog(words, dialogs, format, art, content, file, onImport).start(file, notices);
  }

  private void start(Path file, Notices notices) {
    dialogs.open(card, this::close);
    // The frame that limits the width lies around the card, in the layer that has just been added.
    Region layer = (Region) dialogs.node().getChildrenUnmodifiable().getLast();
    Widgets.styled(layer, "import-layer")
        .getStylesheets()
        .add(Theme.resource(ImportDialog.class, "import.css"));
    say(text.words().get("import.reading"), "soft");
    inBackground(
        () -> MapFile.open(file),
        this::offer,
        why -> {
          close();
          notices.warn(why);
        });
  }

  private HBox body() {
    HBox body =
        Widgets.row(
            "import-body",
            Widgets.styled(new Scroller(rows), "import-scroller"),
            resultPane.node());
    body.getChildren().forEach(half -> HBox.setHgrow(half, Priority.ALWAYS));
    body.setMinHeight(0);
    body.prefHeightProperty()
        .bind(
            dialogs
                .node()
                .heightProperty()
                .map(height ->
                    Math.clamp(
                        height.doubleValue() - (height.doubleValue() < 600 ? SHORT_CHROME : CHROME),
                        200,
                        TALLEST_BODY)));
    return body;
  }

  private void offer(MapFile file) {
    List<String> levels = file.levels();
    if (levels.size() > 1) {
      ComboBox<String> chooser = new ComboBox<>();
      chooser.setId("import-level");
      chooser.getItems().addAll(levels);
      chooser.setValue(levels.getFirst());
      chooser.valueProperty().addListener((_, _, level) -> read(file, level));
      top.getChildren().addAll(Widgets.label(text.words().text("import.level"), "strong"), chooser);
    }
    read(file, levels.getFirst());
  }

  private void read(MapFile file, String level) {
    say(text.words().get("import.reading"), "soft");
    inBackground(
        () -> {
          ForeignMap map = file.read(level, format.longestSide());
          return new Reading(map, Mapping.guess(map, palette));
        },
        reading -> {
          Consumer<Mapping> convert = mapping -> convert(reading.map(), mapping);
          rows.getChildren()
              .setAll(
                  new MappingRows(
                          text, pictures, palette, reading.map(), reading.mapping(), convert)
                      .node());
          convert.accept(reading.mapping());
        },
        why -> say(why, "refusal"));
  }

  private void convert(ForeignMap map, Mapping mapping) {
    inBackground(
        () -> Imported.from(map, mapping, format, content),
        imported -> {
          boolean first = result == null;
          result = imported;
          resultPane.show(imported);
          size.setText(
              text.words().get("import.size", imported.level().width(), imported.level().height()));
          accept.setDisable(false);
          if (first) {
            accept.requestFocus();
          }
        },
        resultPane::refuse);
  }

  private void say(String message, String style) {
    Label label = Widgets.paragraph(style);
    label.setText(message);
    rows.getChildren().setAll(label);
    resultPane.clear();
    size.setText("");
  }

  private <T> void inBackground(Supplier<T> work, Consumer<T> onDone, Consumer<String> onRefusal) {
    int request = ++latest;
    accept.setDisable(true);
    Thread.ofVirtual()
        .start(() -> {
          try {
            T done = work.get();
            answer(request, () -> onDone.accept(done));
          } catch (BadInputException refusal) {
            answer(request, () -> onRefusal.accept(text.refusal(refusal)));
          }
        });
  }

  private void answer(int request, Runnable show) {
    Platform.runLater(() -> {
      if (request == latest) {
        show.run();
      }
    });
  }

  private void accept(Consumer<TileLevel> onImport) {
    if (result != null) {
      close();
      onImport.accept(result.level());
    }
  }

  private void close() {
    latest++;
    dialogs.close(card);
  }
}
