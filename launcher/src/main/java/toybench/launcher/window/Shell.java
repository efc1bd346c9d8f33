package toybench.launcher.window;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Dimension2D;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import toybench.editors.Workshop;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorFrame;
import toybench.editors.frame.TrialRun;
import toybench.engine.BadInputException;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.document.SaveFile;
import toybench.engine.run.Replay;
import toybench.engine.sim.Games;
import toybench.launcher.session.Exits;
import toybench.launcher.session.GameSession;
import toybench.launcher.session.Opening;
import toybench.launcher.settings.Preferences;
import toybench.launcher.settings.SettingsDialog;
import toybench.launcher.share.PackSharing;
import toybench.launcher.store.Bests;
import toybench.launcher.store.Home;
import toybench.launcher.store.Settings;
import toybench.launcher.studio.Dock;
import toybench.launcher.studio.Outside;
import toybench.launcher.studio.Studio;
import toybench.launcher.usage.Usage;
import toybench.launcher.usage.UsageLog;
import toybench.ui.fx.Toolkit;
import toybench.ui.game.GameFront;
import toybench.ui.sound.Mixer;
import toybench.ui.text.Words;
import toybench.ui.theme.Theme;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.DragEnds;
import toybench.ui.widget.Notices;
import toybench.ui.widget.Responsive;
import toybench.ui.widget.Widgets;

/**
 * The app's one scene: the launcher, a game or an editor. It has no clock of its own, so that a
 * window, a picture and a test can each drive it with {@link #frame}.
 */
public final class Shell implements AutoCloseable {
  private final List<GameFront<?>> fronts;
  private final ScreenSlot screen = new ScreenSlot();
  private final Scene scene;
  private final Studio studio;
  private final Covers covers;
  private final BusySign busy;
  private final Keyboard keyboard;
  private final EditorSeat editors;
  private final Workshop workshop;
  private final LabSeat lab;
  private final PackSharing packs;
  private final ChallengeLinks links;
  private final QualityControl quality;
  private @Nullable GameSession<?> session;

  /** Builds the scene, showing the launcher. */
  public Shell(Home home, List<GameFront<?>> fronts, Outside outside, Dimension2D size) {
    Mixer mixer = outside.mixer();
    this.fronts = fronts;
    covers = new Covers(fronts);
    Notices notices =
        new Notices(() -> mixer.play(MenuSounds.NOTICE), () -> mixer.play(MenuSounds.ERROR));
    Preferences preferences =
        new Preferences(
            new SaveFile<>(home.settings(), Settings.TYPE, Settings.DEFAULTS, notices::warn));
    SaveFile<Bests> bests = new SaveFile<>(home.bests(), Bests.TYPE, Bests.NONE, notices::warn);
    Dialogs dialogs = new Dialogs(screen.node());
    Words words = new Words(preferences.language()).with("toybench.launcher.words");
    busy = new BusySign(words);
    Rectangle paper = Widgets.styled(new Rectangle(), "scene-paper");
    StackPane area =
        Widgets.styled(new StackPane(paper, dialogs.node(), notices.node(), busy.node()), "area");
    Responsive.track(area);
    Dock dock = new Dock(area, dialogs.showing());

    UsageLog usage = new UsageLog(outside.attended() ? home.usageLog() : null, preferences::usage);
    studio =
        new Studio(
            home,
            preferences,
            bests,
            words,
            dialogs,
            notices,
            dock,
            usage,
            outside,
            replay -> HiddenWindow.playing(home, replay));

    scene = new Scene(new Responsive(dock), size.getWidth(), size.getHeight());
    // Clearing the window to a colour costs far less than painting the root in it.
    scene.getRoot().setId("shell");
    scene.fillProperty().bind(paper.fillProperty());
    Theme.apply(scene);
    quality = new QualityControl(scene, preferences.graphics(), outside.attended());
    preferences.language().subscribe(language -> Theme.setLanguage(scene, language));
    scene.getStylesheets().add(Theme.resource(Shell.class, "shell.css"));
    scene.getStylesheets().add(EditorFrame.stylesheet());

    keyboard = new Keyboard(this, scene);
    DragEnds.completeIn(scene.getRoot());
    editors = new EditorSeat(this, studio, busy);
    workshop = new Workshop(editors, fronts);
    lab = new LabSeat(this, studio, editors, fronts);
    packs = new PackSharing(studio, fronts);
    links = new ChallengeLinks(this, studio, fronts);
    FileDrops.install(this, workshop, packs);
    MenuSounds.install(scene, mixer, preferences);
    showLauncher();
  }

  /** The games that are installed, in the order of their cards. */
  public static List<GameFront<?>> installedGames() {
    List<GameFront<?>> fronts = new ArrayList<>();
    for (GameFront<?> front : ServiceLoader.load(GameFront.class)) {
      fronts.add(front);
    }
    fronts.sort(Comparator.comparing(GameFront::game, Games.ORDER));
    return fronts;
  }

  public Scene scene() {
    return scene;
  }

  public Studio studio() {
    return studio;
  }

  public Optional<GameSession<?>> session() {
    return Optional.ofNullable(session);
  }

  /** The open editor, also while its trial run is on screen. */
  public Optional<Editor> editor() {
    return editors.editor();
  }

  public Workshop workshop() {
    return workshop;
  }

  /** Advances everything by some real time. */
  public void frame(double seconds) {
    studio.notices().advance(seconds);
    quality.afterFrame(seconds, session != null && session.running());
    try {
      if (session != null) {
        session.frame(seconds);
      } else {
        editor().ifPresent(editor -> editor.frame(seconds));
      }
    } catch (RuntimeException failure) {
      fail(failure);
    }
  }

  /**
   * Opens a game.
   *
   * @throws BadInputException if it cannot be played here
   */
  public GameSession<?> open(String gameId, Opening opening) {
    GameFront<?> front = front(gameId);
    GameSession<?> opened =
        seat(
            front,
            opening,
            new Exits(this::showLauncher, (content, played) -> lab.open(front, content, played)));
    editors.close();
    opened.begin(opening.skipTitle());
    return opened;
  }

  private GameSession<?> seat(GameFront<?> front, Opening opening, Exits exits) {
    if (front.needs3d() && !Toolkit.has3d()) {
      throw new BadInputException(studio.words().get("launcher.no3d"));
    }
    closeSession();
    GameSession<?> opened = new GameSession<>(studio, front, opening, exits);
    session = opened;
    screen.show(opened.node(), List.of(front.stylesheet()));
    return opened;
  }

  /**
   * Tells the user of an error that nothing else caught. An open game keeps its run, and closes.
   */
  public void fail(Throwable failure) {
    FailureReport report;
    try {
      report = FailureReport.write(studio, session, failure);
    } finally {
      // A game too broken even to record must still close, or it would fail in every frame.
      // An editor that has failed leaves its work as a recovery copy.
      if (session != null && editor().isPresent()) {
        showEditor();
      } else {
        showLauncher();
      }
    }
    report.show(() -> {
      if (editor().isEmpty()) {
        workshop.offerRecovery(() -> {});
      }
    });
  }

  /** The window lost the focus or was minimised, so no release of a key will arrive. */
  public void interrupt() {
    letGo();
    session().ifPresent(GameSession::pause);
  }

  /**
   * Runs an action that closes the window or the game, once nothing unsaved is left to ask about.
   */
  public void beforeClosing(Runnable close) {
    Runnable closeEditor =
        () ->
            editor()
                .ifPresentOrElse(
                    open -> {
                      if (session != null) {
                        showEditor();
                      }
                      open.beforeClosing(close);
                    },
                    close);
    session().ifPresentOrElse(open -> open.beforeLeaving(closeEditor), closeEditor);
  }

  /** Opens a replay's game, and plays it. */
  public GameSession<?> watch(Replay replay) {
    GameSession<?> opened =
        open(replay.game(), Opening.atTitle(studio.usersContent(front(replay.game()).game())));
    opened.watch(replay);
    return opened;
  }

  public ChallengeLinks links() {
    return links;
  }

  @Override
  public void close() {
    closeSession();
    editors.close();
    screen.clear();
    studio.preferences().save();
    studio.usage().close();
  }

  /** Starts on what could wait until the window was up. */
  public void drawn() {
    covers.load();
    busy.windowDrawn();
  }

  /** One step back: out of a dialog, into the pause, or up a screen. */
  void back() {
    studio.mixer().play(MenuSounds.BACK);
    if (!studio.dialogs().dismissTop()) {
      session().ifPresentOrElse(GameSession::back, () -> editor().ifPresent(Editor::back));
    }
  }

  /** Lets go of every key and button. One that is really still down comes back with its repeat. */
  void letGo() {
    keyboard.clear();
    session().ifPresent(open -> open.controls().clear());
  }

  void toggleFullScreen() {
    BooleanProperty fullScreen = studio.preferences().fullScreen();
    fullScreen.set(!fullScreen.get());
  }

  private GameFront<?> front(String gameId) {
    return fronts.stream()
        .filter(each -> each.game().id().equals(gameId))
        .findFirst()
        .orElseThrow();
  }

  /** Runs an editor's document over it, until the run is left. */
  void tryOut(TrialRun trial) {
    GameFront<?> front = front(trial.gameId());
    Pack pack = studio.packOf(front.game());
    LiveContent content = new LiveContent(pack, pack.load().content(), trial.overlay(), Map.of());
    Opening opening = new Opening(content, null, trial.level(), trial.options(), true, null, null);
    seat(front, opening, new Exits(this::showEditor, null)).beginTrial(trial.recording());
  }

  void showEditor() {
    closeSession();
    Editor editor = editor().orElseThrow();
    screen.show(editor.node(), editor.stylesheets());
    editor.shown();
  }

  void showLauncher() {
    closeSession();
    editors.close();
    Region create =
        CreateArea.create(
            studio.words(), workshop, editors.recent().value().present(), packs, lab::open);
    Region launcher =
        LauncherScreen.create(
            studio,
            covers,
            Toolkit.has3d(),
            create,
            this::openFromCard,
            links::paste,
            this::openSettings);
    studio.usage().note(new Usage.ScreenView("launcher"), null);
    screen.show(launcher, List.of());
    Dialogs.focusFirst(launcher);
  }

  void watchOverEditor(Replay replay) {
    GameFront<?> front = front(replay.game());
    seat(
            front,
            Opening.atTitle(studio.usersContent(front.game())),
            new Exits(this::showEditor, null))
        .beginTrial(replay);
  }

  private void openSettings() {
    studio.usage().note(new Usage.ScreenView("settings"), null);
    new SettingsDialog(studio.preferences(), studio.words()).open(studio.dialogs(), null);
  }

  private void openFromCard(GameFront<?> front) {
    busy.during(() -> open(front.game().id(), Opening.atTitle(studio.usersContent(front.game()))));
  }

  void closeSession() {
    studio.dialogs().closeAll();
    GameSession<?> closing = session;
    session = null;
    if (closing != null) {

      closing.close();
    }
  }
}
