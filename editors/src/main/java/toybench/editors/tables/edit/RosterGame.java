package toybench.editors.tables.edit;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import toybench.editors.document.Draft;
import toybench.editors.document.Storage;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.Openings;
import toybench.editors.frame.Setting;
import toybench.editors.frame.Subject;
import toybench.editors.frame.TrialRun;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.content.Pack;
import toybench.engine.content.PackWatcher;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;
import toybench.engine.tables.Tryout;
import toybench.ui.game.GameFront;
import toybench.ui.text.Words;

/** A game's tables in one pack, as the editors' frame and the Loadout editor need to know them. */
public final class RosterGame implements Subject<Roster> {
  public static final String KIND = "tables";

  private static final String SCREEN_WORDS = "toybench.editors.tables.words";

  /** Makes the editor's window. */
  @FunctionalInterface
  public interface Screen {
    /** {@code first} is the cell to begin at; null for any. */
    Editor open(Setting<Roster> setting, RosterGame game, @Nullable Place first);
  }

  private final GameFront<?> front;
  private final Words words;
  private final Screen screen;
  private final Schema schema;
  private final Pack pack;
  private final boolean usersOwn;

  /** Files of the pack that loading it has passed over, since no playable row named them. */
  private final Map<String, Optional<Asset>> spare = new ConcurrentHashMap<>();

  /** Read by the thread that reviews. */
  private volatile Content below;

  /** The tables in the user's own pack. The game must have some. */
  public RosterGame(GameFront<?> front, Words shared, Path usersPack, Screen screen) {
    this(front, shared, usersPack, usersPack, screen);
  }

  RosterGame(GameFront<?> front, Words shared, Path usersPack, Path editedPack, Screen screen) {
    this.front = front;
    this.screen = screen;
    words =
        shared.with(front.words()).with(EditorFrame.WORDS).with(Roster.WORDS).with(SCREEN_WORDS);
    Content builtIn = front.game().content().builtIn();
    schema = Schema.of(front.game().tables().orElseThrow(), builtIn);
    pack = Pack.in(editedPack, builtIn);
    usersOwn = absolute(pack.folder()).equals(absolute(Pack.in(usersPack, builtIn).folder()));
    below = pack.load().content();
  }

  public GameFront<?> front() {
    return front;
  }

  /** The game's, the frame's and the roster's. */
  public Words words() {
    return words;
  }

  /**
   * The rows as they are in the pack.
   *
   * @throws BadInputException if its folder cannot be read
   */
  public Draft<Roster> open() {
    return Draft.open(this, pack.folder());
  }

  /** What a roster amounts to with the rest of the pack. It may have fatal flaws. Any thread. */
  public Content content(Roster roster) {
    return over(roster, below);
  }

  /** Call it from any thread. */
  public List<Trouble> troubles(Roster roster) {
    return roster.troubles(content(roster), words);
  }

  /** The run that shows a row best, saved or not. The roster must not be {@link #unplayable}. */
  public TrialRun trial(Roster roster, Table table, @Nullable String id) {
    Tryout tryout =
        id != null && roster.has(table, id)
            ? schema.format().tryout(table.kind(), id, content(roster))
            : Tryout.USUAL;
    return new TrialRun(
        front.game().id(),
        played -> tryout.staging().apply(over(roster, usersOwn ? played : below)),
        tryout.level(),
        tryout.options(),
        null);
  }

  /**
   * Follows the pack until the result is closed. {@code changed} is run on the JavaFX thread when
   * {@link #content} may give something else.
   */
  public PackWatcher watch(Runnable changed) {
    PackWatcher watcher =
        new PackWatcher(
            pack,
            loaded -> {
              below = loaded.content();
              spare.clear();
              Platform.runLater(changed);
            });
    watcher.start();
    return watcher;
  }

  @Override
  public Pack pack() {
    return pack;
  }

  @Override
  public Roster read(JsonSource source) {
    return RosterCopy.TYPE.read(source).value().toRoster(schema);
  }

  @Override
  public Document<?> write(Roster roster) {
    return RosterCopy.TYPE.of(RosterCopy.of(roster));
  }

  @Override
  public Storage<Roster> storage() {
    return new RosterFiles(schema, pack);
  }

  @Override
  public String title(Roster roster) {
    return words.get("game.title");
  }

  @Override
  public boolean unplayable(Roster roster) {
    return content(roster).fatalFlaw().isPresent();
  }

  @Override
  public String savedNotice(Roster roster, Path folder, Words shown) {
    if (unplayable(roster)) {
      return words.get("tables.saved.unplayable");
    }
    int marked = roster.rows().values().stream().mapToInt(row -> row.refused().size()).sum();
    if (marked > 0) {
      return words.get("tables.saved.marked", marked);
    }
    return usersOwn ? words.get("tables.saved") : words.get("saved", folder);
  }

  @Override
  public String kindId() {
    return KIND;
  }

  @Override
  public Editor edit(EditorHost host, Openings openings, Draft<Roster> draft, Path recoverySlot) {
    return editAt(null, host, openings, draft, recoverySlot);
  }

  Editor editAt(
      @Nullable Place first, EditorHost host, Openings openings, Draft<Roster> draft, Path slot) {
    return screen.open(new Setting<>(host, openings, words, this, draft, slot), this, first);
  }

  static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private Content over(Roster roster, Content rest) {
    Content content = roster.over(rest);
    for (String name : roster.namedFiles()) {
      if (!content.assets().containsKey(name)) {
        Asset file = spare.computeIfAbsent(name, _ -> fileOf(pack, name)).orElse(null);
        content = file == null ? content : content.withAsset(name, file);
      }
    }
    return content;
  }

  /** Empty if it cannot be had, which the content's own check then reports. */
  static Optional<Asset> fileOf(Pack pack, String name) {
    try {
      return pack.file(name).map(_ -> new Asset(pack.read(name)));
    } catch (BadInputException unreadable) {
      return Optional.empty();
    }
  }
}
