package toybench.editors;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Date;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import toybench.editors.circuit.CircuitGame;
import toybench.editors.document.Draft;
import toybench.editors.document.Recovery;
import toybench.editors.document.RecoveryCopy;
import toybench.editors.frame.DocumentKind;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.FileSubject;
import toybench.editors.frame.Openings;
import toybench.editors.frame.Question;
import toybench.editors.frame.Subject;
import toybench.editors.importing.ImportDialog;
import toybench.editors.level.LevelGame;
import toybench.editors.scene.SceneGame;
import toybench.editors.tables.TableEditor;
import toybench.editors.tables.edit.RosterGame;
import toybench.editors.tables.edit.Rosters;
import toybench.engine.BadInputException;
import toybench.engine.document.DocumentType;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;
import toybench.engine.sim.Game;
import toybench.engine.tiles.TileFormat;
import toybench.ui.game.GameFront;
import toybench.ui.text.Words;

/** Opens the right editor: for a file, a template, another tool's map or a recovery copy. */
public final class Workshop implements Openings {
  private static final int MAX_MEGABYTES = 64;
  private static final int MOST_PROBLEMS_SHOWN = 5;

  /** Each editor, by what it makes of a game. */
  private static final List<Function<Game<?>, Optional<DocumentKind>>> EDITORS =
      List.of(LevelGame::kindOf, CircuitGame::kindOf, SceneGame::kindOf);

  /** A kind of document, and the game that it is for. */
  private record Installed(DocumentKind kind, GameFront<?> front) {}

  private final EditorHost host;
  private final List<Installed> installed;
  private final Words words;
  private final Rosters rosters;

  public Workshop(EditorHost host, List<GameFront<?>> fronts) {
    this.host = host;
    installed =
        EDITORS.stream()
            .flatMap(editor ->
                fronts.stream()
                    .flatMap(front ->
                        editor
                            .apply(front.game())
                            .map(kind -> new Installed(kind, front))
                            .stream()))
            .toList();
    words = host.words().with(EditorFrame.WORDS);
    rosters = new Rosters(fronts, host.words(), host.packRoot(), TableEditor::new);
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
    for (Game<?> game : games) {
      if (Rosters.formatsOf(game).contains(DocumentType.formatOf(source))) {
        Rosters.requireRow(game, file, source);
        return;
      }
    }
    List<DocumentKind> kinds =
        EDITORS.stream()
            .flatMap(editor -> games.stream().flatMap(game -> editor.apply(game).stream()))
            .toList();
    kinds.get(indexOf(source, kinds, games)).check().accept(source);
  }

  /** Whether any installed game has levels that a map can be imported as. */
  public boolean importsMaps() {
    return tiled().isPresent();
  }

  @Override
  public List<String> kinds() {
    Stream<String> tables = rosters.fronts().stream().map(_ -> RosterGame.KIND);
    return Stream.concat(installed.stream().map(each -> each.kind().id()), tables)
        .distinct()
        .toList();
  }

  /** What a button that begins a document of a kind says. */
  public ObservableValue<String> nameOfNew(String kind) {
    return words.text("new." + kind);
  }

  @Override
  public void begin(String kind) {
    if (kind.equals(RosterGame.KIND)) {
      askForTables();
    }
    installed.stream()
        .filter(each -> each.kind().id().equals(kind))
        .findFirst()
        .ifPresent(each -> opening(() -> askForStart(load(each))));
  }

  @Override
  public void open(Path file) {
    if (Files.isRegularFile(file) && ImportDialog.looksLikeMap(file)) {
      importMap(file);
      return;
    }
    opening(() -> {
      JsonSource source = sourceOf(file);
      rosters.open(file, source).ifPresentOrElse(this::show, () -> openAs(subjectOf(source), file));
      host.recent().update(recent -> recent.with(file));
    });
  }

  /** Opens the Loadout editor on a game's tables in the user's pack. */
  public void openTables(String gameId) {
    rosters.fronts().stream()
        .filter(front -> front.game().id().equals(gameId))
        .forEach(front -> opening(() -> show(rosters.open(front))));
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
    String title =
        rosters
            .frontOf(copy)
            .map(front -> titleOf(front).getValue())
            .or(() -> words.titleOf(copy.document().path("name")))
            .orElse(words.get("untitled"));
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
    JsonSource source = JsonSource.of(found.slot().toString(), found.copy().document());
    explainingFailure(() ->
        rosters
            .recover(found.copy())
            .ifPresentOrElse(
                tables -> host.show(() -> tables.edit(host, this, found.slot())),
                () -> recoverAs(subjectOf(source), found)));
  }

  private <D> void recoverAs(Subject<D> subject, Recovery.Found found) {
    show(subject, Draft.recover(subject, found.copy()), found.slot());
  }

  private <D> void openAs(Subject<D> subject, Path file) {
    show(subject, Draft.open(subject, file), host.recovery().newSlot());
  }

  private void askForTables() {
    Question which = new Question(words, host.dialogs(), "tables", words.get("tables.text"));
    for (GameFront<?> front : rosters.fronts()) {
      which.or(front.game().id(), titleOf(front), () -> openTables(front.game().id()));
    }
    which.ask();
  }

  private ObservableValue<String> titleOf(GameFront<?> front) {
    return host.words().with(front.words()).text("game.title");
  }

  private void show(Rosters.Opened tables) {
    host.show(() -> tables.edit(host, this, host.recovery().newSlot()));
  }

  private <D> void askForStart(FileSubject<D> subject) {
    subject.askForStart(
        host.dialogs(),
        start ->
            opening(() ->
                show(subject, Draft.fromTemplate(subject, start), host.recovery().newSlot())));
  }

  private void importMap(Path file) {
    LevelGame game = new LevelGame(tiled().orElseThrow(), host.words(), host.packRoot());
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

  private <D> void show(Subject<D> subject, Draft<D> draft, Path recoverySlot) {
    host.show(() -> subject.edit(host, this, draft, recoverySlot));
  }

  private void opening(Runnable work) {
    host.slowly(() -> explainingFailure(work));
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

  private Optional<GameFront<?>> tiled() {
    return installed.stream()
        .<GameFront<?>>map(Installed::front)
        .filter(front -> front.game().tileFormat().filter(TileFormat::holdsMaps).isPresent())
        .findFirst();
  }

  private Subject<?> subjectOf(JsonSource source) {
    List<DocumentKind> kinds = installed.stream().map(Installed::kind).toList();
    List<Game<?>> games = rosters.fronts().stream().<Game<?>>map(GameFront::game).toList();
    return load(installed.get(indexOf(source, kinds, games)));
  }

  private FileSubject<?> load(Installed each) {
    return each.kind().load().apply(each.front(), host);
  }

  private static JsonSource sourceOf(Path file) {
    return JsonSource.parse(file.toString(), UserFiles.read(file, MAX_MEGABYTES));
  }

  /** Which of some kinds a file is of. A refusal also lists the formats of the games' rows. */
  private static int indexOf(JsonSource source, List<DocumentKind> kinds, List<Game<?>> games) {
    List<String> formats = kinds.stream().map(DocumentKind::format).toList();
    String format = DocumentType.formatOf(source);
    if (!formats.contains(format)) {
      String what = format.isEmpty() ? "this key is missing" : "no editor opens \"" + format + "\"";
      String allowed =
          Stream.concat(
                  formats.stream(), games.stream().map(Rosters::formatsOf).flatMap(List::stream))
              .collect(Collectors.joining(", "));
      throw new InvalidDocumentException(source.problem("format", what + "; allowed: " + allowed));
    }
    return formats.indexOf(format);
  }
}
