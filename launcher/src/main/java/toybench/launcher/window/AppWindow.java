package toybench.launcher.window;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import toybench.engine.json.Json;
import toybench.engine.sim.Games;
import toybench.launcher.store.Home;
import toybench.launcher.store.Settings;
import toybench.launcher.studio.Outside;
import toybench.ui.fx.FirstFrame;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.sound.Mixer;
import toybench.ui.sound.Speaker;
import toybench.ui.theme.Theme;

/** The shell in a real window, with a clock, a loudspeaker and gamepads. */
public final class AppWindow {
  private static final double WIDTH = 1280;
  private static final double HEIGHT = 720;
  private static final double SMALLEST_SIDE = 320;

  private final Mixer mixer = new Mixer();
  private final CompletableFuture<Void> drawn = new CompletableFuture<>();
  private final CompletableFuture<Void> closed = new CompletableFuture<>();

  private AppWindow() {}

  /** Opens the window, lets {@code begin} choose its first screen, and returns when it closes. */
  public static void run(Home home, Consumer<Shell> begin) {
    CompletableFuture<Shell> opened = new CompletableFuture<>();
    SystemLinks.listen(link -> {
      var _ = opened.thenAcceptAsync(shell -> shell.links().follow(link), Platform::runLater);
    });
    Thread.ofPlatform().name("warm-up").daemon().start(AppWindow::warmUp);
    Toolkit.start();
    Thread.ofPlatform().name("fonts").daemon().start(Theme::loadFonts);
    AppWindow window = new AppWindow();
    FxThread.run(() -> window.open(home, begin.andThen(opened::complete)));
    window.soundUntilClosed();
  }

  private void soundUntilClosed() {
    // Finding the sound device would take a core from the first frame.
    drawn.join();
    try (Speaker _ = Speaker.open(mixer)) {
      closed.join();
    }
  }

  /** Loads what the launcher needs and JavaFX does not, while JavaFX starts. */
  private static void warmUp() {
    Games.installed();
    Json.bind(Json.tree(Settings.DEFAULTS), Settings.class);
  }

  private void open(Home home, Consumer<Shell> begin) {
    PadSocket pads = new PadSocket();
    Shell shell =
        new Shell(
            home,
            Shell.installedGames(),
            new Outside(mixer, new SystemDesktop(), pads, true),
            firstSize());
    begin.accept(shell);

    Thread.currentThread().setUncaughtExceptionHandler((_, error) -> shell.fail(error));
    Stage stage = new Stage();

    AnimationTimer clock =
        clock(seconds -> {
          pads.frame(seconds, stage.isFocused());
          shell.frame(seconds);
        });
    stage.setOnHidden(_ -> {
      clock.stop();
      try {
        shell.close();
        pads.close();
      } finally {
        closed.complete(null);
      }
    });
    show(shell, stage);
    clock.start();
    FirstFrame.then(() -> {
      drawn.complete(null);
      shell.drawn();
      pads.open(shell);
    });
  }

  /** Puts a shell on a stage, and ties the two together. */
  public static void show(Shell shell, Stage stage) {
    stage.setScene(shell.scene());
    stage.setTitle("Toybench");
    stage.getIcons().add(new Image(Theme.resource(AppWindow.class, "icon.png")));
    stage.setMinWidth(SMALLEST_SIDE);
    stage.setMinHeight(SMALLEST_SIDE);
    stage.setOnCloseRequest(request -> {
      request.consume();
      shell.beforeClosing(stage::close);
    });
    stage.focusedProperty().addListener((_, _, focused) -> interruptIf(!focused, shell));
    stage.iconifiedProperty().addListener((_, _, minimised) -> interruptIf(minimised, shell));
    // Some systems deliver no release of a key while the window is being dragged.
    stage.xProperty().subscribe(shell::letGo);
    stage.yProperty().subscribe(shell::letGo);
    // Esc pauses; it must not also leave full screen.
    stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    BooleanProperty fullScreen = shell.studio().preferences().fullScreen();
    fullScreen.subscribe(stage::setFullScreen);
    stage
        .fullScreenProperty()
        .addListener((_, _, now) -> fullScreen.set(stage.isShowing() ? now : fullScreen.get()));
    stage.show();
  }

  private static void interruptIf(boolean condition, Shell shell) {
    if (condition) {
      shell.interrupt();
    }
  }

  private static Dimension2D firstSize() {
    Rectangle2D desktop = Screen.getPrimary().getVisualBounds();
    return new Dimension2D(
        Math.min(WIDTH, desktop.getWidth()), Math.min(HEIGHT, desktop.getHeight()));
  }

  private static AnimationTimer clock(DoubleConsumer frame) {
    return new AnimationTimer() {
      private long last;

      @Override
      public void handle(long now) {
        frame.accept(last == 0 ? 0 : (now - last) / 1e9);
        last = now;
      }
    };
  }
}
