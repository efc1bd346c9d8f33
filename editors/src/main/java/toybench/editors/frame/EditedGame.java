package toybench.editors.frame;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import toybench.editors.document.Codec;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Pack;
import toybench.engine.content.PackWatcher;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Verdict;
import toybench.engine.prove.Watcher;
import toybench.engine.run.Replay;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;

/** A game with the user's pack as it now is, and the ways to try a level that is not saved. */
public final class EditedGame {
  private final Game<?> game;
  private final ContentKind<?> kind;
  private final Pack pack;

  /** Read by the threads that review and prove. */
  private volatile Content content;

  /** {@code kind} is that of its levels. */
  public EditedGame(Game<?> game, ContentKind<?> kind, Path packRoot) {
    this.game = game;
    this.kind = kind;
    pack = Pack.in(packRoot, game.content().builtIn());
    content = pack.load().content();
  }

  public Pack pack() {
    return pack;
  }

  /** That of its levels. */
  public ContentKind<?> kind() {
    return kind;
  }

  public Content content() {
    return content;
  }

  /** Whether the pack changes any built-in file that is not a level. */
  public boolean tuned() {
    return pack.builtIn().documents().keySet().stream()
        .anyMatch(file -> !isLevel(file) && !content.sameValue(file, pack.builtIn()));
  }

  /** Whether its levels have a win to search for. */
  public boolean provable() {
    Content builtIn = pack.builtIn();
    RunSetup setup = RunSetup.choose(game, builtIn, 1, game.levels(builtIn).getFirst(), Map.of());
    return !game.quests(builtIn, setup).isEmpty();
  }

  /** Whether an id is that of a level that the game makes up, with no file. */
  public boolean generates(String id) {
    return game.levels(pack.builtIn()).contains(id)
        && !pack.builtIn().documents().containsKey(kind.file(id));
  }

  /** The levels that ship with the game, by id, in its order. A generated one has no file. */
  public <D> SequencedMap<String, D> builtInLevels(Codec<D> codec) {
    SequencedMap<String, D> levels = new LinkedHashMap<>();
    for (String id : game.levels(pack.builtIn())) {
      Document<?> document = pack.builtIn().documents().get(kind.file(id));
      if (document != null) {
        levels.put(id, codec.read(JsonSource.of(id, document.toJson())));
      }
    }
    return levels;
  }

  /**
   * Follows the pack until the result is closed. {@code rulesChanged} is run on the JavaFX thread
   * when anything but its levels has changed.
   */
  public PackWatcher watch(Runnable rulesChanged) {
    PackWatcher watcher =
        new PackWatcher(
            pack,
            loaded ->
                Platform.runLater(() -> {
                  if (reload(loaded.content())) {
                    rulesChanged.run();
                  }
                }));
    watcher.start();
    return watcher;
  }

  /** Lays a level over the game's content, under an id that no saved level has. */
  public TrialRun trial(Document<?> level, @Nullable Replay recording) {
    String file = kind.file(TrialRun.LEVEL);
    JsonSource source = JsonSource.of(file, level.toJson());
    return new TrialRun(game.id(), below -> below.withDocument(file, source), recording);
  }

  /** Searches a level that the game can run, on any thread. */
  public Verdict search(Document<?> level, Budget budget, Watcher watcher) {
    Content staged = trial(level, null).overlay().apply(content);
    return Proving.searchForWin(game, pack.builtIn(), staged, TrialRun.LEVEL, budget, watcher);
  }

  private boolean reload(Content loaded) {
    Content before = content;
    content = loaded;
    return Stream.concat(before.documents().keySet().stream(), loaded.documents().keySet().stream())
        .anyMatch(file -> !isLevel(file) && !before.sameValue(file, loaded));
  }

  private boolean isLevel(String file) {
    return file.startsWith(kind.location());
  }
}
