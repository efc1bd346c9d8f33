package toybench.app;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.event.EventHandler;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.robot.Robot;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.BeforeEach;
import toybench.engine.document.Document;
import toybench.engine.document.DocumentType;
import toybench.engine.document.UserFiles;
import toybench.engine.json.JsonSource;
import toybench.ui.fx.FxThread;
import toybench.ui.image.Offscreen;

/** The hands of someone at any editor: the real mouse, shortcuts, typing and menus. */
abstract class EditorTest extends WindowTest {
  private static final double NEAR_ENOUGH = 2.5;

  private Robot robot;
  private Point2D pointerHeardAt = Point2D.ZERO;

  @Override
  Dimension2D size() {
    return new Dimension2D(1280, 720);
  }

  @BeforeEach
  void takeTheMouse() {
    robot = FxThread.call(Robot::new);
  }

  /** Lets a frame pass, and lays out what it has changed. */
  void settle() {
    FxThread.run(() -> {
      Offscreen.layOut(shell.scene());
      shell.frame(0);
      Offscreen.layOut(shell.scene());
    });
  }

  /** Moves the mouse to a point of the screen in the main window, and waits until that is heard. */
  void pointAt(Point2D point) {
    EventHandler<MouseEvent> listener = this::hear;
    FxThread.run(() -> {
      pointerHeardAt = Point2D.ZERO;
      stage.addEventFilter(MouseEvent.ANY, listener);
      robot.mouseMove(point);
    });
    await("the mouse to arrive", () -> arrivedOrNudged(point));
    FxThread.run(() -> stage.removeEventFilter(MouseEvent.ANY, listener));
  }

  /** Presses at the first point of the screen, and lets go at the last. One point is a click. */
  void stroke(MouseButton button, Point2D... points) {
    pointAt(points[0]);
    FxThread.run(() -> robot.mousePress(button));
    Stream.of(points).skip(1).forEach(this::pointAt);
    delivered(1, () -> FxThread.run(() -> robot.mouseRelease(button)));
    settle();
  }

  void holding(KeyCode key, Runnable meanwhile) {
    FxThread.run(() -> robot.keyPress(key));
    try {
      meanwhile.run();
    } finally {
      FxThread.run(() -> robot.keyRelease(key));
    }
  }

  /** Clicks a control of the main window. Unlike TestFX's, this mouse does not travel there. */
  @Override
  void click(String query) {
    await(query, () -> shows(query));
    settle();
    FxThread.run(() -> robot.mouseMove(middleOf(find(query))));
    delivered(1, () -> FxThread.run(() -> robot.mouseClick(MouseButton.PRIMARY)));
    settle();
  }

  /** Presses keys together, in their order. */
  void keys(KeyCode... together) {
    delivered(
        together.length,
        () ->
            FxThread.run(() -> {
              List.of(together).forEach(robot::keyPress);
              List.of(together).reversed().forEach(robot::keyRelease);
            }));
    settle();
  }

  void shortcut(KeyCode key) {
    keys(KeyCode.CONTROL, key);
  }

  /** Types small letters, digits, spaces and commas over a field's text. */
  void typeIn(String field, String text) {
    click(field);
    shortcut(KeyCode.A);
    typeKeys(text);
  }

  void typeKeys(String text) {
    for (char each : text.toCharArray()) {
      keys(
          Stream.of(KeyCode.values())
              .filter(key -> key.getCode() == Character.toUpperCase(each))
              .findFirst()
              .orElseThrow());
    }
  }

  String typed(String field) {
    return this.<TextField>find(field).getText();
  }

  /** Clicks a menu in the bar, and then an item in it and in each submenu. */
  void menu(String... ids) {
    click("#menu-" + ids[0]);
    for (String id : List.of(ids).subList(1, ids.length)) {
      await(id, () -> lookup("#menu-" + id).tryQuery().filter(Node::isVisible).isPresent());
      clickOn("#menu-" + id);
    }
    await("the menu to close", () -> listWindows().size() == 1);
    settle();
  }

  MenuItem menuItem(String id) {
    return this.<MenuBar>find(".menu-bar").getMenus().stream()
        .flatMap(menu -> menu.getItems().stream())
        .filter(item -> ("menu-" + id).equals(item.getId()))
        .findFirst()
        .orElseThrow();
  }

  /** With no window manager there is no close button, so this sends what one would. */
  void askWindowToClose() {
    interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
  }

  /** As {@link #crashAndRecover()}, once the copy holds this state: an older one may come first. */
  void crashAndRecover(Document<?> latest) throws IOException {
    JsonNode wanted = JsonSource.parse("the work", latest.toBytes()).root();
    await(
        "a copy of the last edit",
        () ->
            recoveryCopies().stream()
                .map(copy ->
                    JsonSource.parse(
                        "the copy", UserFiles.read(copy.toPath(), DocumentType.MAX_MEGABYTES)))
                .anyMatch(copy -> copy.root().path("document").equals(wanted)));
    crashAndRecover();
  }

  /** A crash leaves only what was on the disk before it, so what closing writes is taken back. */
  void crashAndRecover() throws IOException {
    await("the recovery copy", () -> recoveryCopies().size() == 1);
    Path copy = recoveryCopies().getFirst().toPath();
    byte[] left = Files.readAllBytes(copy);
    restartApp();
    Files.write(copy, left);
    interact(() -> shell.workshop().offerRecovery(() -> {}));
    click("#answer-recover");
  }

  List<File> recoveryCopies() {
    File[] copies = home().recovery().toFile().listFiles((_, name) -> name.endsWith(".json"));
    return copies == null ? List.of() : List.of(copies);
  }

  static Point2D middleOf(Node node) {
    return node.localToScreen(
        node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY());
  }

  /** X11 drops some moves, and a mouse that is there already makes none. */
  private boolean arrivedOrNudged(Point2D point) {
    if (pointerHeardAt.distance(point) < NEAR_ENOUGH) {
      return true;
    }
    robot.mouseMove(point.add(robot.getMouseX() == (int) point.getX() ? 1 : 0, 0));
    return false;
  }

  private void hear(MouseEvent event) {
    pointerHeardAt = new Point2D(event.getScreenX(), event.getScreenY());
  }
}
