package toybench.editors.level;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.image.ImageView;
import toybench.editors.frame.StartsDialog;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.ui.game.TileArt.Figure;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.pixel.Raster;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;

/** Offers a game's templates, and copies of its built-in levels. */
public final class NewLevelDialog {
  private static final int PICTURE_COLUMNS = 28;
  private static final int PICTURE_ROWS = 14;
  private static final int GROUND_ROWS = 2;

  /** Over the scenery, which is the same in every picture, so that what differs stands out. */
  private static final int SHADE = 0xa01c1033;

  private final LevelGame game;
  private final Words words;
  private final Dialogs dialogs;
  private final Consumer<TileLevel> begin;

  /** At a pixel to a world unit. */
  private final Optional<Figure> horizon;

  public NewLevelDialog(LevelGame game, Dialogs dialogs, Consumer<TileLevel> begin) {
    this.game = game;
    this.dialogs = dialogs;
    this.begin = begin;
    words = game.words();
    int detail = game.art().detail();
    horizon =
        game.art()
            .horizon()
            .map(strip ->
                new Figure(
                    strip.picture().shrunk(detail), strip.left() / detail, strip.top() / detail));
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
    ImageView picture =
        new ImageView(
            PixelCanvas.enlarged(
                horizon.map(strip -> onHorizon(level, strip)).orElseGet(() -> picture(level)), 1));
    picture.setFitWidth(StartsDialog.PICTURE_WIDTH);
    picture.setPreserveRatio(true);
    return new StartsDialog.Start<>(id, name, tip, picture, level);
  }

  /** Its left end, and a little of the ground. */
  private Raster onHorizon(TileLevel level, Figure strip) {
    int tileSize = game.format().tileSize();
    Area area =
        new Area(0, level.height() + GROUND_ROWS - PICTURE_ROWS, PICTURE_COLUMNS, PICTURE_ROWS);
    Raster picture = new Raster(area.width() * tileSize, area.height() * tileSize);
    for (int left = strip.left(); left < picture.width(); left += strip.picture().width()) {
      picture.draw(strip.picture(), left, (PICTURE_ROWS - GROUND_ROWS) * tileSize + strip.top());
    }
    picture.fill(0, 0, picture.width(), picture.height(), SHADE);
    Area shown = area.within(level.bounds());
    picture.draw(
        game.art().tiles(level, shown).shrunk(game.art().detail()),
        0,
        (shown.y() - area.y()) * tileSize);
    return picture;
  }

  /** The screen round its start. */
  private Raster picture(TileLevel level) {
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
    return picture;
  }
}
