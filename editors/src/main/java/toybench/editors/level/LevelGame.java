package toybench.editors.level;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import toybench.editors.document.Draft;
import toybench.editors.frame.DocumentKind;
import toybench.editors.frame.EditedGame;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.LevelSubject;
import toybench.editors.frame.Openings;
import toybench.editors.frame.Titles;
import toybench.engine.content.Content;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Game;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileFormat;
import toybench.engine.tiles.TileLevel;
import toybench.ui.game.GameFront;
import toybench.ui.game.TileArt;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;

/** A game whose levels can be edited, with the user's pack as it now is. */
public final class LevelGame implements LevelSubject<TileLevel> {
  private static final String WORDS = "toybench.editors.level.words";

  private final GameFront<?> front;
  private final TileFormat format;
  private final Words words;
  private final EditedGame edited;
  private final TileArt art;

  public LevelGame(GameFront<?> front, Words shared, Path packRoot) {
    this.front = front;
    format = front.game().tileFormat().orElseThrow();
    Words usual = shared.with(front.words()).with(EditorFrame.WORDS).with(WORDS);
    words = format.words().map(usual::with).orElse(usual);
    edited = new EditedGame(front.game(), format.kind(), packRoot);
    art = front.tileArt(content()).orElseThrow();
  }

  /** Empty, for a game with no tiled levels. */
  public static Optional<DocumentKind> kindOf(Game<?> game) {
    return game.tileFormat()
        .map(format ->
            new DocumentKind(
                format.id(),
                format.kind().type().format(),
                source -> TileLevel.read(format, source),
                (front, host) -> new LevelGame(front, host.words(), host.packRoot())));
  }

  @Override
  public EditedGame edited() {
    return edited;
  }

  public String id() {
    return front.game().id();
  }

  public TileFormat format() {
    return format;
  }

  public Words words() {
    return words;
  }

  public TileArt art() {
    return art;
  }

  public Content content() {
    return edited.content();
  }

  @Override
  public TileLevel read(JsonSource source) {
    return TileLevel.read(format, source);
  }

  @Override
  public Document<?> write(TileLevel level) {
    return level.toDocument();
  }

  @Override
  public String title(TileLevel level) {
    return new Titles(words).of(level.settings());
  }

  @Override
  public TileLevel retitled(TileLevel level, String title) {
    return level.withSettings(new Titles(words).changed(level.settings(), title));
  }

  @Override
  public boolean unplayable(TileLevel level) {
    return review(level).stream().anyMatch(Finding::fatal);
  }

  @Override
  public String kindId() {
    return format.id();
  }

  @Override
  public void askForStart(Dialogs dialogs, Consumer<TileLevel> begin) {
    new NewLevelDialog(this, dialogs, begin).open();
  }

  @Override
  public Editor edit(
      EditorHost host, Openings openings, Draft<TileLevel> draft, Path recoverySlot) {
    return new LevelEditor(host, openings, this, draft, recoverySlot);
  }

  /** The levels that ship with the game, by id, in its order. */
  public SequencedMap<String, TileLevel> builtInLevels() {
    return edited.builtInLevels(this);
  }

  /** The tiles that an entity's picture covers. */
  Optional<Area> pictured(TileLevel level, Entity entity) {
    int size = format.tileSize();
    return art.figure(level, entity)
        .map(figure ->
            Area.between(
                new Cell(figure.left() / size, figure.top() / size),
                new Cell(
                    (figure.left() + figure.picture().width() - 1) / size,
                    (figure.top() + figure.picture().height() - 1) / size)));
  }

  List<Finding> review(TileLevel level) {
    return format.review(content(), level);
  }

  /** A pack's own enemy has no words, and goes by its id. */
  String nameOf(Swatch swatch) {
    return words.find("swatch." + swatch.id()).orElse(swatch.id());
  }
}
