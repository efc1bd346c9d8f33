package toybench.launcher.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import javafx.scene.control.Control;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.LiveContent;
import toybench.engine.run.Playback;
import toybench.engine.run.Replay;
import toybench.engine.run.Rewind;
import toybench.engine.run.Script;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.launcher.studio.Studio;
import toybench.launcher.usage.Usage;
import toybench.ui.game.GameFlow;
import toybench.ui.game.GameFront;
import toybench.ui.game.GameView;
import toybench.ui.game.RunKind;
import toybench.ui.game.RunResult;
import toybench.ui.input.CommonAction;
import toybench.ui.input.Controls;
import toybench.ui.input.Device;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** One open game, from its title through its runs and their results. */
public final class GameSession<S extends Simulation<S>> implements GameFlow, AutoCloseable {
  private enum Phase {
    TITLE,
    PLAY,
    RESULT
  }

  /** After a stall, effects go on from where they were instead of jumping to their end. */
  private static final double LONGEST_EFFECT_STEP = 0.25;

  private final Studio studio;
  private final GameFront<S> front;
  private final SessionHost host;
  private final RunUsage usage;
  private final TrialEnd trialEnd;
  private final RunChoice<S> choice;
  private final LiveContent content;
  private final Playback<S> playback;
  private final RunArchive<S> archive;
  private final PackReloading reloading;
  private final TunerSeat tuner;
  private final PlayOverlay overlay;
  private final ViewSeat<S> seat;
  private final Afterplay afterplay = new Afterplay();
  private final StackPane root;
  private final Exits exits;
  private Phase phase = Phase.TITLE;

  /** Makes the game's screen. Call {@link #begin} once that is in the window. */
  public GameSession(Studio studio, GameFront<S> front, Opening opening, Exits exits) {
    this.studio = studio;
    this.front = front;
    this.exits = exits;
    content = opening.content();
    choice = new RunChoice<>(studio, front.game(), opening);
    playback = new Playback<>(choice.firstRun());
    playback.setBot(opening.bot());
    archive = new RunArchive<>(studio, front, content.pack().builtIn());
    host = new SessionHost(studio, front, this, playback, content.pack());
    reloading = new PackReloading(content, studio.notices(), host.words());
    usage = new RunUsage(host, playback);
    trialEnd = new TrialEnd(host);
    overlay = new PlayOverlay(host, !front.namesItsOwnKeys());
    seat = new ViewSeat<>(() -> front.createView(host));
    tuner = new TunerSeat(studio, this, host.words(), content, seat, exits);
    root = new StackPane(seat.node(), overlay.node());
    root.setMinSize(0, 0);
    root.setOnMousePressed(_ -> focusGame());
    root.addEventFilter(TouchEvent.TOUCH_PRESSED, _ -> controls().device().set(Device.TOUCH));
    root.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        press -> {
          if (overlay.touching() && meantForPlay(Device.TOUCH)) {
            press.consume();
          }
        });
    content.onChange(this::contentChanged);
  }

  public void begin(boolean skipTitle) {
    reloading.start();
    if (skipTitle) {
      resume();
    } else {
      home();
    }
  }

  /**
   * Begins an editor's run, which has no title and no result: each way out of it leaves the game.
   */
  public void beginTrial(@Nullable Replay recording) {
    archive.holdTrials();
    overlay.labelAsTrial();
    begin(true);
    if (recording != null) {
      watch(recording);
    }
  }

  public Region node() {
    return root;
  }

  public GameFront<S> front() {
    return front;
  }

  public Playback<S> playback() {
    return playback;
  }

  public Controls controls() {
    return host.controls();
  }

  public boolean loading() {
    return seat.view().loading();
  }

  /** Whether the devices are working the game, as opposed to a menu or the tuner. */
  public boolean takesInput() {
    return running() && !tuner.hasFocus();
  }

  public void frame(double realSeconds) {
    if (host.sharing().filming()) {
      return;
    }
    playback.work(TimeSlice.ofFrame(realSeconds));
    if (phase == Phase.RESULT && !playback.over()) {
      enter(Phase.PLAY, GameView::enterPlay);
    }
    double seconds = Math.min(realSeconds, LONGEST_EFFECT_STEP);
    afterplay.advance(seconds);
    if (!takesInput()) {
      controls().clear();
    }
    if (running() && !loading()) {
      seconds =
          playback.advance(
              seconds, this::playersInput, () -> present(view -> view.onTick(state())));
    }
    boolean paused = phase == Phase.PLAY && !running();
    double effectSeconds = paused ? 0 : seconds;
    host.jukebox().update(paused);
    Rewind<S> rewind = playback.rewind();
    seat.makeRoomFor(rewind, phase == Phase.PLAY && playback.frozen());
    present(view -> view.draw(state(), playback.betweenTicks(), effectSeconds));
    seat.showTrails(
        phase == Phase.PLAY ? rewind.predictedTrail() : List.of(), rewind.recordedTrail());
    if (phase == Phase.PLAY) {
      overlay.update(kind(), rewind.rewound(), takesInput());
      Widgets.mark(root, "touch", overlay.touching());
      if (playback.over() && !playback.parked()) {
        end(effectSeconds);
      }
    }
    tuner.frame(realSeconds);
  }

  /** Holds an action down for a key or a pad's button, until the controls are told its release. */
  public void press(Device device, Object source, Enum<?> action) {
    if (action == CommonAction.PAUSE) {
      pause();
    } else {
      controls().press(device, source, action);
    }
  }

  /** Notes a press outside play, and says whether it is left over from the run that has ended. */
  public boolean meantForPlay(Object button) {
    return phase == Phase.RESULT
        && !tuner.hasFocus()
        && !studio.dialogs().showing().get()
        && afterplay.claims(button, root.getScene().getFocusOwner() instanceof Control);
  }

  /** Pauses a running game; does nothing otherwise. */
  public void pause() {
    controls().clear();
    if (running()) {
      PauseDialog.open(studio.dialogs(), host, seat.view().pauseCard(), archive.holdsTrials());
    }
  }

  /** What Esc does when no dialog is open: one step back. */
  public void back() {
    if (tuner.hasFocus()) {
      focusGame();
      return;
    }
    switch (phase) {
      case TITLE -> {
        if (!seat.view().back()) {
          leave();
        }
      }
      case PLAY -> {
        if (archive.holdsTrials()) {
          leave();
        } else {
          pause();
        }
      }
      case RESULT -> home();
    }
  }

  public void toggleTuner() {
    tuner.toggle();
  }

  /** Gives an open tuner a key, and says whether it was one of the tuner's. */
  public boolean pressInTuner(KeyEvent key, boolean repeat) {
    return tuner.press(key, repeat);
  }

  /** Runs an action that leaves the game, once the tuner's changes are kept or reverted. */
  public void beforeLeaving(Runnable leave) {
    tuner.beforeLeaving(leave);
  }

  public void watch(Replay replay) {
    watch(archive.scriptOf(replay));
  }

  /** Keeps the run in which the game threw, and says where. */
  public Path keepFailedRun() {
    return archive.keepAsFailed(playback.run());
  }

  @Override
  public RunSetup setup() {
    return playback.run().setup();
  }

  @Override
  public boolean levelGiven() {
    return choice.levelGiven();
  }

  @Override
  public OptionalLong givenSeed() {
    return choice.givenSeed();
  }

  @Override
  public void choose(RunSetup setup) {
    choice.remember(setup);
    prepare(setup);
    seat.sync(playback.run());
  }

  @Override
  public RunKind kind() {
    return archive.kindOf(playback);
  }

  @Override
  public long best() {
    return archive.best(playback.run().content(), setup());
  }

  @Override
  public OptionalLong scoreToBeat() {
    return choice.scoreToBeat(setup());
  }

  @Override
  public void play() {
    prepare(nextSetup());
    start();
  }

  @Override
  public void resume() {
    prepare(nextSetup());
    if (leavesTraces() && !playback.hasBot()) {
      seat.sync(playback.run());
      seat.view().savedInputs().forEach(playback.run()::step);
    }
    start();
  }

  @Override
  public Optional<List<InputFrame>> inputsToSave() {
    return leavesTraces() ? Optional.of(playback.run().script().inputs()) : Optional.empty();
  }

  @Override
  public void home() {
    if (archive.holdsTrials()) {
      leave();
      return;
    }
    prepare(nextSetup());
    enter(Phase.TITLE, GameView::enterTitle);
  }

  @Override
  public void leave() {
    beforeLeaving(exits.leave());
  }

  @Override
  public boolean hasLastRun() {
    return archive.hasLast();
  }

  @Override
  public void watchLastRun() {
    archive.last().ifPresent(this::watch);
  }

  @Override
  public void watchAgain() {
    watch(playback.run().script());
  }

  @Override
  public void close() {
    reloading.close();
    tuner.close();
    seat.view().close();
    host.close();
    keepUnfinishedRun();
  }

  boolean tunerHasFocus() {
    return tuner.hasFocus();
  }

  private void start() {
    usage.started(phase != Phase.TITLE);
    enter(Phase.PLAY, GameView::enterPlay);
  }

  private void end(double seconds) {
    if (!archive.holdsTrials()) {
      archive.keepAsLast(playback);
      RunResult result = archive.enter(playback);
      usage.ended(result.kind());
      afterplay.begin();
      enter(Phase.RESULT, view -> view.enterResult(result));
    } else if (!tuner.isOpen()) {
      // With the tuner open a trial waits at its end, to be wound back.
      trialEnd.advance(seconds, playback.run());
    }
  }

  private S state() {
    return playback.run().simulation();
  }

  private boolean leavesTraces() {
    return studio.outside().attended() && kind() == RunKind.RANKED;
  }

  /** Usage goes by the game's own buttons, which a game played by pointing has only afterwards. */
  private InputFrame playersInput() {
    InputFrame held = controls().nextFrame();
    return front.playedByPointing()
        ? usage.watch(seat.view().interpret(held))
        : seat.view().interpret(usage.watch(held));
  }

  public boolean running() {
    return phase == Phase.PLAY && !studio.dialogs().showing().get();
  }

  private void watch(Script<S> script) {
    playback.watch(script);
    enter(Phase.PLAY, GameView::enterPlay);
  }

  private RunSetup nextSetup() {
    return choice.after(setup(), seat.view(), archive.holdsTrials());
  }

  private void prepare(RunSetup wanted) {
    keepUnfinishedRun();
    playback.play(choice.runOn(wanted));
  }

  private void keepUnfinishedRun() {
    if (phase == Phase.PLAY) {
      archive.keepAsLast(playback);
    }
  }

  private void enter(Phase next, Consumer<GameView<S>> entry) {
    phase = next;
    host.note(new Usage.ScreenView(Words.keyOf(next)));
    controls().clear();
    studio.dialogs().closeAll();
    overlay.node().setVisible(next == Phase.PLAY);
    // A round that ends or is wound back must not take the keys from a tester's field or slider.
    if (!tuner.hasFocus() || (next != Phase.RESULT && !playback.parked())) {
      root.requestFocus();
    }
    seat.enter(playback.run(), entry);
  }

  private void present(Consumer<GameView<S>> work) {
    seat.present(playback.run(), work)
        .ifPresent(failure -> {
          studio.log(failure);
          studio.notices().warn(host.words().get("view.rebuilt"));
          pause();
        });
  }

  void focusGame() {
    if (tuner.hasFocus() || phase == Phase.PLAY) {
      root.requestFocus();
    }
  }

  private void contentChanged() {
    if (playback.watching() || playback.rewind().length() > 0 || phase == Phase.RESULT) {
      playback.retune(content.current());
    } else {
      prepare(setup());
    }
    tuner.contentChanged();
  }
}
