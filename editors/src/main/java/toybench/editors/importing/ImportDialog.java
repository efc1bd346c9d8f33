package toybench.editors.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.editors.frame.Background;
import toybench.editors.importing.convert.Imported;
import toybench.editors.importing.convert.Mapping;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.map.Naming;
import toybench.editors.importing.read.MapFile;
import toybench.editors.importing.read.Thumbnails;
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

  private record Reading(ForeignMap map, Mapping mapping, Thumbnails thumbnails) {}

  private final ImportWords text;
  private final Dialogs dialogs;
  private final TileFormat format;
  private final Content content;
  private final List<Swatch> palette;
  private final Pictures pictures;
  private final ResultPane resultPane;
  private final VBox rows = Widgets.column("import-mapping");
  private final Background background = new Background("import");
  private final Label intro;
  private final HBox top;
  private final Label size = Widgets.label("soft");
  private final Button accept;
  private final VBox card;
  private @Nullable Imported result;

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
    intro = Widgets.growing(Widgets.paragraph(words.text("import.intro", name)));
    top = Widgets.row("import-top", intro);
    accept =
        Widgets.button(
            "import-accept", words.text("import.accept"), () -> accept(onImport), "primary");
    Button cancel =
        Widgets.button(
            "import-cancel", words.text("import.cancel"), this::close, Dialogs.FIRST_FOCUS);
    HBox buttons = Widgets.row("import-buttons", size, Widgets.spacer(), cancel, accept);
    card = Dialogs.card("import", words.text("import.title"), top, body(), buttons);
    card.getStylesheets().add(Theme.resource(ImportDialog.class, "import.css"));
    // The window may close all its dialogs without dismissing them.
    card.sceneProperty()
        .addListener((_, _, scene) -> {
          if (scene == null) {
            background.close();
          }
        });
  }

  /** Whether a file has a map's extension or, if it is {@code .json}, a map's keys. */
  public static boolean looksLikeMap(Path file) {
    return MapFile.looksLikeMap(file);
  }

  /**
   * Opens the dialog at once, and reads the file on another thread. If nothing in it can be
   * imported, the dialog closes and a notice says why.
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
    dialogs.openWidest(card, this::close);
    say(text.words().get("import.reading"), "soft");
    Consumer<String> giveUp =
        why -> {
          close();
          notices.warn(why);
        };
    inBackground(() -> MapFile.open(file), opened -> offer(opened, giveUp), giveUp);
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

  private void offer(MapFile file, Consumer<String> giveUp) {
    List<String> levels = file.levels();
    if (levels.size() > 1) {
      ComboBox<String> chooser = new ComboBox<>();
      chooser.setId("import-level");
      chooser.getItems().addAll(levels);
      chooser.setValue(levels.getFirst());
      chooser.valueProperty().addListener((_, _, level) -> read(file, level, this::refuseLevel));
      top.getChildren().addAll(Widgets.label(text.words().text("import.level"), "strong"), chooser);
    }
    read(file, levels.getFirst(), levels.size() > 1 ? this::refuseLevel : giveUp);
  }

  /** The dialog stays, since another level may do. */
  private void refuseLevel(String why) {
    intro.setVisible(false);
    say(why, "refusal");
  }

  private void read(MapFile file, String level, Consumer<String> onRefusal) {
    intro.setVisible(true);
    say(text.words().get("import.reading"), "soft");
    inBackground(
        () -> {
          ForeignMap map = file.read(level, format);
          return new Reading(map, Mapping.guess(map, palette), Thumbnails.read(map));
        },
        reading -> {
          Consumer<Mapping> convert = mapping -> convert(reading.map(), mapping);
          rows.getChildren()
              .setAll(
                  new MappingRows(
                          text,
                          pictures,
                          reading.thumbnails(),
                          palette,
                          reading.map(),
                          reading.mapping(),
                          convert)
                      .node());
          convert.accept(reading.mapping());
        },
        onRefusal);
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
    accept.setDisable(true);
    background.ask(
        0,
        ticket -> {
          try {
            T done = work.get();
            ticket.report(() -> onDone.accept(done));
          } catch (BadInputException refusal) {
            ticket.report(() -> onRefusal.accept(text.refusal(refusal)));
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
    background.close();
    dialogs.close(card);
  }
}
