package toybench.launcher.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.IntSummaryStatistics;
import java.util.Optional;
import javafx.event.Event;
import javafx.geometry.Dimension2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.InputEvent;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.engine.run.Run;
import toybench.engine.sim.Game;
import toybench.engine.sim.Ticks;
import toybench.launcher.session.GameSession;
import toybench.launcher.store.Home;
import toybench.launcher.studio.Outside;
import toybench.launcher.window.Shell;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Quality;
import toybench.ui.fx.Toolkit;
import toybench.ui.game.GameFront;
import toybench.ui.image.Offscreen;
import toybench.ui.sound.Mixer;

/**
 * A scene in the real shell, in a window that is really drawn. Every frame plays one tick however
 * long it takes, so each machine draws the same frames. Use it from any thread but JavaFX's.
 */
public final class BenchWindow implements AutoCloseable {
  private static final Dimension2D SIZE = new Dimension2D(1280, 720);

  /** Drawn but not timed, while shaders compile and meshes and textures are uploaded. */
  private static final int WARM_UP_FRAMES = 15;

  private final Trial<?> trial;
  private final Shell shell;
  private final GameSession<?> session;
  private final Stage stage = new Stage(StageStyle.UNDECORATED);
  private final IntSummaryStatistics entities = new IntSummaryStatistics();

  private BenchWindow(Home home, Trial<?> trial) {
    this.trial = trial;
    Outside outside = new Outside(new Mixer(), new NoDesktop(), (_, _) -> {}, false);
    shell = new Shell(home, Shell.installedGames(), outside, SIZE);
    session = shell.open(trial.game().id(), trial.opening());
    stage.setTitle("Toybench");
    stage.setResizable(false);
    // A stray key or click would pause the run.
    stage.addEventFilter(InputEvent.ANY, Event::consume);
  }

  /** Starts JavaFX with no cap on the frame rate, and says what keeps it from drawing, if any. */
  public static Optional<String> startToolkit() {
    // Under a cap, every scene that keeps up with the display would seem to cost the same.
    System.getProperties().putIfAbsent("javafx.animation.fullspeed", "true");
    try {
      Toolkit.start();
      return Optional.empty();
    } catch (BadInputException noDisplay) {
      return Optional.of(String.valueOf(noDisplay.getMessage()));
    }
  }

  /** What keeps a running JavaFX from showing a game, if anything does. */
  public static Optional<String> obstacleTo(Game<?> game) {
    Optional<GameFront<?>> front =
        Shell.installedGames().stream()
            .filter(each -> each.game().id().equals(game.id()))
            .findFirst();
    if (front.isEmpty()) {
      return Optional.of("the game has no view.");
    }
    return front.get().needs3d() && !FxThread.call(Toolkit::has3d)
        ? Optional.of("JavaFX has no 3D here.")
        : Optional.empty();
  }

  public static BenchWindow open(Home home, Trial<?> trial) {
    return FxThread.call(() -> new BenchWindow(home, trial));
  }

  /** Times so many frames of the game from its moment on, and as many of an empty scene. */
  public FrameFigures measure(int frames) {
    FxThread.waitWhile(session::loading);
    int warmUp = Math.min(WARM_UP_FRAMES, trial.moment());
    FxThread.run(() -> playUnseen(trial.moment() - warmUp));
    double emptyBefore = emptyFrameMs(Math.ceilDiv(frames, 2));
    FrameMeter.Reading busy = time(shell.scene(), this::playTick, warmUp, frames);
    MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
    memory.gc();
    double heapMb = (double) memory.getHeapMemoryUsage().getUsed() / UserFiles.MEGABYTE;
    // The quicker half counts, since an empty scene that was disturbed would flatter the game.
    double empty = Math.min(emptyBefore, emptyFrameMs(Math.ceilDiv(frames, 2)));
    return new FrameFigures(busy.frameMs(), empty, busy.workMsP99(), heapMb, entities.getAverage());
  }

  /** The last frame that was timed. */
  public Image picture() {
    return FxThread.call(() -> shell.scene().snapshot(null));
  }

  @Override
  public void close() {
    FxThread.run(() -> {
      stage.close();
      shell.close();
    });
  }

  /**
   * The view and its layout follow every tick, as in play, so it is warm and holds all that the run
   * has left lying.
   */
  private void playUnseen(int ticks) {
    Offscreen.layOut(shell.scene());
    for (int tick = 0; tick < ticks; tick++) {
      session.frame(Ticks.SECONDS);
      if (tick % Ticks.PER_SECOND == 0) {
        shell.scene().getRoot().applyCss();
      }
      shell.scene().getRoot().layout();
    }
  }

  private double emptyFrameMs(int frames) {
    EmptyScene empty =
        FxThread.call(
            () -> session.front().needs3d() ? EmptyScene.in3d(SIZE) : EmptyScene.in2d(SIZE));
    return time(empty.scene(), empty.redraw(), WARM_UP_FRAMES, frames).frameMs();
  }

  private FrameMeter.Reading time(Scene scene, Runnable update, int warmUp, int frames) {
    FxThread.run(() -> {
      Quality.of(scene).set(Quality.HIGH.withoutAntialiasing());
      stage.setScene(scene);
      stage.show();
    });
    Runnable checked =
        () -> {
          requireWholeWindow(scene);
          update.run();
        };
    return FrameMeter.measure(scene, checked, warmUp, frames);
  }

  private void playTick() {
    Run<?> run = session.playback().run();
    int before = run.tick();
    shell.studio().notices().advance(Ticks.SECONDS);
    session.frame(Ticks.SECONDS);
    if (run.tick() != before + 1) {
      throw new IllegalStateException("the run stood still at tick " + before);
    }
    if (before >= trial.moment()) {
      entities.accept(run.simulation().entityCount());
    }
  }

  private void requireWholeWindow(Scene scene) {
    boolean resized =
        Math.abs(scene.getWidth() - SIZE.getWidth()) > 1
            || Math.abs(scene.getHeight() - SIZE.getHeight()) > 1;
    if (resized || !stage.isShowing() || stage.isIconified()) {
      throw new BadInputException("the window was closed, minimised or resized while it was timed");
    }
  }
}
