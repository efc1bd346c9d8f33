package toybench.editors.level;

import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.Button;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.pixel.Raster;
import toybench.ui.text.Words;
import toybench.ui.widget.CardFace;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** Offers a game's templates, and copies of its built-in levels. */
public final class NewLevelDialog {
  private static final int PICTURE_COLUMNS = 28;
  private static final int PICTURE_ROWS = 14;

  private final LevelGame game;
  private final Words words;
  private final Dialogs dialogs;
  private final Consumer<TileLevel> begin;
  private final VBox card;

  public NewLevelDialog(LevelGame game, Dialogs dialogs, Consumer<TileLevel> begin) {
    this.game = game;
    this.dialogs = dialogs;
    this.begin = begin;
    words = game.words();
    card = Dialogs.card("new-level-dialog", words.text("new", words.get("game.title")));
  }

  public void open() {
    FlowPane templates = Widgets.styled(new FlowPane(), "starts");
    game.format()
        .templates()
        .forEach((id, level) ->
            templates
                .getChildren()
                .add(
                    choice(
                        "template-" + id,
                        words.get("template." + id),
                        words.get("template." + id + ".tip"),
                        level)));
    FlowPane copies = Widgets.styled(new FlowPane(), "starts");
    game.builtInLevels()
        .forEach((id, level) ->
            copies
                .getChildren()
                .add(
                    choice(
                        "copy-" + id,
                        game.title(level),
                        words.get("size", level.width(), level.height()),
                        game.retitled(level, words.get("new.copyOf", game.title(level))))));
    card.getChildren()
        .addAll(
            templates,
            Widgets.paragraph(words.text("new.copy"), "strong"),
            copies,
            Widgets.button("new-cancel", words.text("cancel"), () -> dialogs.close(card), "quiet"));
    dialogs.openWide(card);
  }

  private Button choice(String id, String name, String tip, TileLevel level) {
    Runnable choose =
        () -> {
          dialogs.close(card);
          begin.accept(level);
        };
    ImageView picture = new ImageView(picture(level));
    picture.setFitWidth(PICTURE_COLUMNS * 6);
    picture.setPreserveRatio(true);
    VBox face =
        new CardFace(
            "start-face",
            picture,
            Widgets.paragraph(new SimpleStringProperty(name), "strong"),
            Widgets.paragraph(new SimpleStringProperty(tip), "soft"));
    Button button =
        Widgets.button(id, new SimpleStringProperty(name), choose, "start", Dialogs.FIRST_FOCUS);
    button.setGraphic(face);
    return button;
  }

  /** The screen round its start. */
  private Image picture(TileLevel level) {
    Cell focus =
        game.format().palette(game.content()).stream()
            .flatMap(swatch ->
                swatch instanceof Swatch.OfTile tile && tile.role() == Swatch.Role.START
                    ? level.layers().get(tile.layer()).placesOf(tile.symbol()).stream()
                    : Stream.empty())
            .findFirst()
            .orElse(new Cell(0, 0));
    Area area =
        new Area(
            Math.max(0, Math.min(focus.x() - 4, level.width() - PICTURE_COLUMNS)),
            Math.max(0, Math.min(focus.y() - PICTURE_ROWS + 4, level.height() - PICTURE_ROWS)),
            PICTURE_COLUMNS,
            PICTURE_ROWS);
    int tileSize = game.format().tileSize();
    Raster picture =
        game.art().backdrop(level).cut(0, 0, area.width() * tileSize, area.height() * tileSize);
    picture.draw(game.art().tiles(level, area.within(level.bounds())), 0, 0);
    level.entities().stream()
        .filter(entity -> entity.body().overlaps(area))
        .flatMap(entity -> game.art().figure(level, entity).stream())
        .forEach(figure ->
            picture.draw(
                figure.picture(),
                figure.left() - area.x() * tileSize,
                figure.top() - area.y() * tileSize));
    return PixelCanvas.enlarged(picture, 1);
  }
}
