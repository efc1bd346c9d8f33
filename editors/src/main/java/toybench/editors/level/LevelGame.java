package toybench.editors.level;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.Proving;
import toybench.editors.frame.Subject;
import toybench.editors.frame.TrialRun;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Pack;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Verdict;
import toybench.engine.prove.Watcher;
import toybench.engine.run.Replay;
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

/** A game whose levels can be edited, with the user's pack as it now is. */
public final class LevelGame implements Subject<TileLevel> {
  private static final String WORDS = "toybench.editors.level.words";
  static final String NAME = "name";

  private final GameFront<?> front;
  private final TileFormat format;
  private final Words words;
  private final Pack pack;
  private final TileArt art;

  /** Read by the threads that review and prove. */
  private volatile Content content;

  public LevelGame(GameFront<?> front, Words shared, Path packRoot) {
    this.front = front;
    format = front.game().tileFormat().orElseThrow();
    words = shared.with(front.words()).with(EditorFrame.WORDS).with(WORDS);
    pack = Pack.in(packRoot, front.game().content().builtIn());
    content = pack.load().content();
    art = front.tileArt(content).orElseThrow();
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
    return content;
  }

  @Override
  public Pack pack() {
    return pack;
  }

  @Override
  public ContentKind<?> kind() {
    return format.kind();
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
    return words.titleOf(level.settings().path(NAME)).orElse(words.get("untitled"));
  }

  /** The old title's translations would now be wrong, so they go. */
  @Override
  public TileLevel retitled(TileLevel level, String title) {
    ObjectNode settings = level.settings().deepCopy();
    settings.putObject(NAME).put(words.language().toString(), title);
    return level.withSettings(settings);
  }

  @Override
  public boolean unplayable(TileLevel level) {
    return review(level).stream().anyMatch(Finding::fatal);
  }

  /** The levels that ship with the game, by id, in its order. */
  public SequencedMap<String, TileLevel> builtInLevels() {
    SequencedMap<String, TileLevel> levels = new LinkedHashMap<>();
    for (String id : front.game().levels(pack.builtIn())) {
      Document<?> document =
          Objects.requireNonNull(pack.builtIn().documents().get(kind().file(id)));
      levels.put(id, read(JsonSource.of(id, document.toJson())));
    }
    return levels;
  }

  /** Whether the pack changes any built-in file that is not a level. */
  boolean tuned() {
    return pack.builtIn().documents().keySet().stream()
        .anyMatch(file -> !isLevel(file) && !content.sameValue(file, pack.builtIn()));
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
    return format.review(content, level);
  }

  /** Takes the pack as it now is, and says whether anything but its levels has changed. */
  boolean reload(Content loaded) {
    Content before = content;
    content = loaded;
    return Stream.concat(before.documents().keySet().stream(), loaded.documents().keySet().stream())
        .anyMatch(file -> !isLevel(file) && !before.sameValue(file, loaded));
  }

  /** Lays a level over the game's content, under an id that no saved level has. */
  TrialRun trial(TileLevel level, @Nullable Replay recording) {
    String file = kind().file(TrialRun.LEVEL);
    JsonSource source = JsonSource.of(file, level.toDocument().toJson());
    return new TrialRun(id(), below -> below.withDocument(file, source), recording);
  }

  Optional<Verdict> search(TileLevel level, Budget budget, Watcher watcher) {
    if (unplayable(level)) {
      return Optional.empty();
    }
    Content staged = trial(level, null).overlay().apply(content);
    return Optional.of(
        Proving.searchForWin(
            front.game(), pack.builtIn(), staged, TrialRun.LEVEL, budget, watcher));
  }

  /** A pack's own enemy has no words, and goes by its id. */
  String nameOf(Swatch swatch) {
    return words.find("swatch." + swatch.id()).orElse(swatch.id());
  }

  private boolean isLevel(String file) {
    return file.startsWith(kind().location());
  }
}
