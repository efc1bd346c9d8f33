package toybench.editors.level;

import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import toybench.editors.frame.StartsDialog;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.pixel.Raster;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;

/** Offers a game's templates, and copies of its built-in levels. */
public final class NewLevelDialog {
  private static final int PICTURE_COLUMNS = 28;
  private static final int PICTURE_ROWS = 14;

  private final LevelGame game;
  private final Words words;
  private final Dialogs dialogs;
  private final Consumer<TileLevel> begin;

  public NewLevelDialog(LevelGame game, Dialogs dialogs, Consumer<TileLevel> begin) {
    this.game = game;
    this.dialogs = dialogs;
    this.begin = begin;
    words = game.words();
  }

  public void open() {
    new StartsDialog<>(
            "new-level-dialog", words.text("new", words.get("game.title")), words, dialogs, begin)
        .open(
            game.format().templates().entrySet().stream()
                .map(each ->
                    start(
                        each.getKey(),
                        words.get("template." + each.getKey()),
                        words.get("template." + each.getKey() + ".tip"),
                        each.getValue()))
                .toList(),
            game.builtInLevels().entrySet().stream()
                .map(each -> copy(each.getKey(), each.getValue()))
                .toList());
  }

  private StartsDialog.Start<TileLevel> copy(String id, TileLevel level) {
    String title = game.title(level);
    return start(
        id,
        title,
        words.get("size", level.width(), level.height()),
        game.retitled(level, words.get("new.copyOf", title)));
  }

  private StartsDialog.Start<TileLevel> start(String id, String name, String tip, TileLevel level) {
    ImageView picture = new ImageView(picture(level));
    picture.setFitWidth(StartsDialog.PICTURE_WIDTH);
    picture.setPreserveRatio(true);
    return new StartsDialog.Start<>(id, name, tip, picture, level);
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
