package toybench.editors;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Date;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import toybench.editors.document.Draft;
import toybench.editors.document.Recovery;
import toybench.editors.document.RecoveryCopy;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.Openings;
import toybench.editors.frame.Question;
import toybench.editors.importing.ImportDialog;
import toybench.editors.level.LevelEditor;
import toybench.editors.level.LevelGame;
import toybench.editors.level.NewLevelDialog;
import toybench.engine.BadInputException;
import toybench.engine.document.DocumentType;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;
import toybench.engine.sim.Game;
import toybench.engine.tiles.TileLevel;
import toybench.ui.game.GameFront;
import toybench.ui.text.Words;

/** Opens the right editor: for a file, a template, another tool's map or a recovery copy. */
public final class Workshop implements Openings {
  private static final int MAX_MEGABYTES = 64;
  private static final int MOST_PROBLEMS_SHOWN = 5;

  private final EditorHost host;
  private final List<GameFront<?>> tiled;
  private final Words words;

  public Workshop(EditorHost host, List<GameFront<?>> fronts) {
    this.host = host;
    tiled = fronts.stream().filter(front -> front.game().tileFormat().isPresent()).toList();
    words = host.words().with(EditorFrame.WORDS);
  }

  /**
   * Checks, with no window, that a file would open.
   *
   * @throws BadInputException that says why it would not
   */
  public static void requireOpenable(Path file, List<Game<?>> games) {
    if (Files.isRegularFile(file) && ImportDialog.looksLikeMap(file)) {
      return;
    }
    JsonSource source = sourceOf(file);
    TileLevel.read(gameOf(source, games).tileFormat().orElseThrow(), source);
  }

  /** Whether any installed game has levels to edit. */
  public boolean editsLevels() {
    return !tiled.isEmpty();
  }

  @Override
  public void newLevel() {
    LevelGame game = levelGame(tiled.getFirst());
    new NewLevelDialog(
            game,
            host.dialogs(),
            level -> show(game, Draft.fromTemplate(game, level), host.recovery().newSlot()))
        .open();
  }

  @Override
  public void open(Path file) {
    if (Files.isRegularFile(file) && ImportDialog.looksLikeMap(file)) {
      importMap(file);
      return;
    }
    explainingFailure(() -> {
      LevelGame game = levelGameOf(sourceOf(file));
      show(game, Draft.open(game, file), host.recovery().newSlot());
      host.recent().update(recent -> recent.with(file));
    });
  }

  @Override
  public void chooseAndOpen() {
    List<String> extensions =
        Stream.concat(Stream.of("json"), ImportDialog.EXTENSIONS.stream()).distinct().toList();
    host.chooseOpenFile(words.get("choose.level"), extensions).ifPresent(this::open);
  }

  @Override
  public void chooseAndImport() {
    host.chooseOpenFile(words.get("choose.map"), ImportDialog.EXTENSIONS)
        .ifPresent(this::importMap);
  }

  /**
   * Asks what is to become of the work that a crash has left, a copy at a time. {@code otherwise}
   * is run if none is opened. Call it while no editor is open.
   */
  public void offerRecovery(Runnable otherwise) {
    offer(host.recovery().abandoned(host.notices()::warn), otherwise);
  }

  private void offer(List<Recovery.Found> copies, Runnable otherwise) {
    if (copies.isEmpty()) {
      otherwise.run();
      return;
    }
    Recovery.Found found = copies.getFirst();
    Runnable next = () -> offer(copies.subList(1, copies.size()), otherwise);
    RecoveryCopy copy = found.copy();
    String title = words.titleOf(copy.document().path("name")).orElse(words.get("untitled"));
    new Question(
            words,
            host.dialogs(),
            "recovery",
            words.get("recovery.text", title, Date.from(copy.made())))
        .or("recover", () -> recover(found))
        .or(
            "discard",
            () -> {
              explainingFailure(() -> Recovery.discard(found.slot()));
              next.run();
            })
        .ask("answer.later", next);
  }

  /** The editor takes over the copy's file, so that there is no moment without one. */
  private void recover(Recovery.Found found) {
    explainingFailure(() -> {
      LevelGame game = levelGameOf(JsonSource.of(found.slot().toString(), found.copy().document()));
      show(game, Draft.recover(game, found.copy()), found.slot());
    });
  }

  private void importMap(Path file) {
    LevelGame game = levelGame(tiled.getFirst());
    ImportDialog.open(
        game.words(),
        host.dialogs(),
        host.notices(),
        game.format(),
        game.art(),
        game.content(),
        file,
        level -> show(game, Draft.unsaved(game, level), host.recovery().newSlot()));
  }

  private void show(LevelGame game, Draft<TileLevel> draft, Path recoverySlot) {
    host.show(() -> new LevelEditor(host, this, game, draft, recoverySlot));
  }

  private void explainingFailure(Runnable work) {
    try {
      work.run();
    } catch (InvalidDocumentException invalid) {
      String problems =
          invalid.problems().stream()
              .limit(MOST_PROBLEMS_SHOWN)
              .map(Problem::plain)
              .collect(Collectors.joining("\n\n"));
      new Question(words, host.dialogs(), "notOpened", problems).ask();
    } catch (BadInputException unusable) {
      new Question(words, host.dialogs(), "notOpened", String.valueOf(unusable.getMessage())).ask();
    }
  }

  private LevelGame levelGameOf(JsonSource source) {
    String id = gameOf(source, tiled.stream().<Game<?>>map(GameFront::game).toList()).id();
    return levelGame(
        tiled.stream().filter(front -> front.game().id().equals(id)).findFirst().orElseThrow());
  }

  private LevelGame levelGame(GameFront<?> front) {
    return new LevelGame(front, host.words(), host.packRoot());
  }

  private static JsonSource sourceOf(Path file) {
    return JsonSource.parse(file.toString(), UserFiles.read(file, MAX_MEGABYTES));
  }

  private static Game<?> gameOf(JsonSource source, List<Game<?>> games) {
    SortedMap<String, Game<?>> byFormat = new TreeMap<>();
    games.forEach(game ->
        game.tileFormat().ifPresent(format -> byFormat.put(format.kind().type().format(), game)));
    String format = DocumentType.formatOf(source);
    Game<?> game = byFormat.get(format);
    if (game == null) {
      String what = format.isEmpty() ? "this key is missing" : "no editor opens \"" + format + "\"";
      throw new InvalidDocumentException(
          source.problem("format", what + "; allowed: " + String.join(", ", byFormat.keySet())));
    }
    return game;
  }
}
