package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.input.TouchPoint;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.Motion;
import toybench.engine.document.UserFiles;
import toybench.engine.sim.Ticks;
import toybench.games.monsterblock.rules.Round;
import toybench.launcher.session.GameSession;
import toybench.launcher.store.Home;
import toybench.launcher.store.Settings;
import toybench.launcher.studio.Desktop;
import toybench.launcher.studio.Outside;
import toybench.launcher.window.AppWindow;
import toybench.launcher.window.Shell;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.game.GameFront;
import toybench.ui.image.Offscreen;
import toybench.ui.sound.Mixer;

/** A real window with real keys and clicks, whose time passes only when a test says so. */
abstract class WindowTest extends ApplicationTest {
  private static final int POLL_MILLIS = 10;
  private static final int MOST_WAITS = 6000;

  /** What the app asked the desktop to open. */
  final List<URI> shown = new ArrayList<>();

  final Mixer mixer = newMixer();
  private final AtomicInteger releasesHeard = new AtomicInteger();
  private final Set<KeyCode> keysDown = EnumSet.noneOf(KeyCode.class);
  @TempDir Path folder;

  /** What the user picks when the app asks for a file; null to cancel. */
  Path fileToOpen;

  /** False for a desktop with no browser and no file manager. */
  boolean desktopOpens = true;

  Stage stage;
  Shell shell;

  @Override
  public void start(Stage primary) throws Exception {
    assertThat(Toolkit.has3d()).as("3D is on").isTrue();
    if (keepsContent()) {
      Shipped.keep();
    }
    stage = new Stage();
    openShell();
  }

  @Override
  public void stop() throws Exception {
    shell.close();
    stage.close();
  }

  boolean keepsContent() {
    return true;
  }

  Home home() {
    return new Home(folder.resolve("home"));
  }

  Dimension2D size() {
    return new Dimension2D(900, 640);
  }

  /**
   * Whether its pixels are drawn. Software OpenGL would take over half of a test's time, and a
   * clear window is styled, laid out and clicked just the same.
   */
  boolean painted() {
    return false;
  }

  /** Software OpenGL takes most of a test's time at any higher quality. */
  Optional<Settings.Graphics> graphics() {
    return Optional.of(Settings.Graphics.LOW);
  }

  List<GameFront<?>> games() {
    return Shell.installedGames();
  }

  /** Silent, unless a test that listens gives a real one. */
  Mixer newMixer() {
    return Mixer.silent();
  }

  void rumble(double strength, double seconds) {}

  /** Once for each tick of a frame, before the shell's turn. */
  void beforeFrame() {}

  @BeforeEach
  void awaitWindow() {
    await("the window to have the focus", () -> stage.isFocused());
  }

  /** Quits and starts again on the same home folder. */
  void restartApp() {
    interact(() -> {
      shell.close();
      stage.close();
      stage = new Stage();
      openShell();
    });
    awaitWindow();
  }

  void run(double seconds) {
    interact(() -> Frames.split(Math.max(1, Ticks.of(seconds)), this::frame));
  }

  /** Waits for another thread or for the display, without letting game time pass. */
  void await(String what, BooleanSupplier condition) {
    // It is not asked again once it holds, since asking may let a frame pass.
    boolean holds = FxThread.call(condition::getAsBoolean);
    for (int wait = 0; wait < MOST_WAITS && !holds; wait++) {
      sleep(POLL_MILLIS);
      holds = FxThread.call(condition::getAsBoolean);
    }
    assertThat(holds).as(what).isTrue();
  }

  /** Clicks a control once it has been laid out. */
  void click(String query) {
    await(query, () -> shows(query));
    interact(() -> scrollTo(find(query)));
    delivered(1, () -> clickOn((Node) find(query), Motion.DIRECT));
  }

  /** Does something with the real mouse or keys, and waits until the window has heard all of it. */
  void delivered(int releases, Runnable gesture) {
    int wanted = releasesHeard.get() + releases;
    gesture.run();
    await("the input to arrive", () -> releasesHeard.get() >= wanted);
  }

  void holdDown(KeyCode... keys) {
    press(keys);
    await("the keys to go down", () -> keysDown.containsAll(List.of(keys)));
  }

  void openGame() {
    click("#game-monster-block");
    awaitGame();
  }

  void awaitGame() {
    await("the game", () -> shell.session().filter(session -> !session.loading()).isPresent());
    run(0);
  }

  void startRound() {
    click("#play");
    await("the round", () -> shows("#hud") && !session().loading());
  }

  /** Plays to the end of the round, and on until its result shows. */
  void finishRound() {
    run(round().secondsLeft() + 2);
    assertThat(shows("#result-screen")).isTrue();
  }

  /** Holds keys for some game time. */
  void hold(double seconds, KeyCode... keys) {
    holdDown(keys);
    run(seconds);
    delivered(keys.length, () -> release(keys));
    run(0);
  }

  void tap(KeyCode key) {
    delivered(1, () -> type(key));
    run(2 * Ticks.SECONDS);
  }

  /** X11 gives JavaFX no touches, so the test fires the events that Windows would. */
  void touch(Node target, int finger, TouchPoint.State state, double down) {
    touch(target, finger, state, 0, down);
  }

  void touch(Node target, int finger, TouchPoint.State state, double right, double down) {
    Point2D at =
        target.localToScene(
            target.getLayoutBounds().getCenterX() + right,
            target.getLayoutBounds().getCenterY() + down);
    TouchPoint point = new TouchPoint(finger, state, at.getX(), at.getY(), 0, 0, target, null);
    EventType<TouchEvent> type =
        switch (state) {
          case PRESSED -> TouchEvent.TOUCH_PRESSED;
          case RELEASED -> TouchEvent.TOUCH_RELEASED;
          default -> TouchEvent.TOUCH_MOVED;
        };
    interact(() ->
        target.fireEvent(
            new TouchEvent(type, point, List.of(point), finger, false, false, false, false)));
  }

  GameSession<?> session() {
    return shell.session().orElseThrow();
  }

  Round round() {
    return (Round) session().playback().run().simulation();
  }

  <T extends Node> T find(String query) {
    return from(shell.scene().getRoot()).lookup(query).query();
  }

  boolean shows(String query) {
    Node node = shell.scene().lookup(query);
    return node != null
        && Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
  }

  String text(String query) {
    return this.<Labeled>find(query).getText();
  }

  List<String> notices() {
    return shell.scene().getRoot().lookupAll(".notice").stream()
        .map(node -> ((Label) node).getText())
        .toList();
  }

  /** Puts a partial game.json in the user's pack. */
  void writePack(String body) {
    String json = "{\"format\": \"toybench/monster-block/game\", \"version\": 1, " + body + "}";
    UserFiles.save(
        home().pack().resolve("monster-block/game.json"), json.getBytes(StandardCharsets.UTF_8));
  }

  private void frame(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      beforeFrame();
    }
    shell.frame(ticks * Ticks.SECONDS);
  }

  /** A scroller brings whatever has the focus into view. */
  private void scrollTo(Node node) {
    Offscreen.layOut(shell.scene());
    if (node.localToScene(node.getLayoutBounds()).getCenterY() > shell.scene().getHeight()) {
      node.requestFocus();
      Offscreen.layOut(shell.scene());
    }
  }

  private void openShell() {
    Desktop desktop =
        new Desktop() {
          @Override
          public void show(URI address, Runnable ifNothingOpens) {
            if (desktopOpens) {
              shown.add(address);
            } else {
              ifNothingOpens.run();
            }
          }

          @Override
          public Optional<Path> chooseSaveFile(Window owner, String suggestedName) {
            return Optional.of(folder.resolve(suggestedName));
          }

          @Override
          public Optional<Path> chooseOpenFile(
              Window owner, String description, String... extensions) {
            return Optional.ofNullable(fileToOpen);
          }
        };
    shell = new Shell(home(), games(), new Outside(mixer, desktop, this::rumble, true), size());

    graphics().ifPresent(shell.studio().preferences().graphics()::set);
    stage.addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> releasesHeard.incrementAndGet());
    stage.addEventFilter(KeyEvent.KEY_PRESSED, event -> keysDown.add(event.getCode()));
    stage.addEventFilter(
        KeyEvent.KEY_RELEASED,
        event -> {
          keysDown.remove(event.getCode());
          releasesHeard.incrementAndGet();
        });
    shell.scene().getRoot().setOpacity(painted() ? 1 : 0);
    AppWindow.show(shell, stage);
    stage.toFront();
    stage.requestFocus();
  }
}
