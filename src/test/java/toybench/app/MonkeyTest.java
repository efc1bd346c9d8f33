package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.document.UserFiles;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;
import toybench.launcher.session.GameSession;
import toybench.launcher.session.Opening;
import toybench.launcher.window.Shell;
import toybench.ui.fx.FxThread;

/**
 * Random keys, clicks, drags, resizes and changes of focus, all over the app, throw nothing. {@code
 * -Dtoybench.monkey.minutes=20} makes it long, and {@code -Dtoybench.monkey.seed} another one.
 */
class MonkeyTest extends WindowTest {
  private static final Duration LONG_RUN =
      Duration.ofMinutes(Integer.getInteger("toybench.monkey.minutes", 0));
  private static final int FEWEST_ACTS = 120;
  private static final int ACTS_IN_A_PLACE = 60;
  private static final List<KeyCode> KEYS =
      Stream.of(
              "W A S D W A S D Q E R F G Z Y X C V B L M N O P T UP DOWN LEFT RIGHT SPACE SPACE ENTER ENTER TAB ESCAPE DELETE BACK_SPACE HOME END PAGE_UP PAGE_DOWN"
                  .split(" "),
              "F1 F1 F2 F3 F4 F5 F6 DIGIT0 DIGIT1 DIGIT2 DIGIT9 MINUS EQUALS COMMA PERIOD"
                  .split(" "))
          .flatMap(Stream::of)
          .map(KeyCode::valueOf)
          .toList();

  private final Random random = new Random(Long.getLong("toybench.monkey.seed", 1));
  private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
  private final List<String> faults = new CopyOnWriteArrayList<>();
  private Robot robot;
  private Stage other;
  private String place = "";

  @Override
  boolean painted() {
    return true;
  }

  @Test
  void nothingThrowsAndTheWindowGoesOnAnswering() {
    List<Map.Entry<String, Consumer<Shell>>> places =
        new ArrayList<>(Places.all(folder).entrySet());
    places.removeIf(
        each -> !each.getKey().contains(System.getProperty("toybench.monkey.places", "")));
    Collections.shuffle(places, random);
    FxThread.run(this::setUp);
    Instant end = Instant.now().plus(LONG_RUN);
    Duration longest = Duration.ZERO;
    int acts = 0;
    for (; acts < FEWEST_ACTS || Instant.now().isBefore(end); acts++) {
      Instant began = Instant.now();
      if (acts % ACTS_IN_A_PLACE == 0) {
        Map.Entry<String, Consumer<Shell>> next =
            places.get(acts / ACTS_IN_A_PLACE % places.size());
        place = next.getKey();
        FxThread.run(() -> goTo(next.getValue()));
      }
      act();
      FxThread.run(this::frame);
      longest = Collections.max(List.of(longest, Duration.between(began, Instant.now())));
    }
    FxThread.run(this::tearDown);
    if (LONG_RUN.isPositive()) {
      System.out.printf("%d acts; the longest took %d ms%n", acts, longest.toMillis());
    }
    assertThat(faults).isEmpty();
  }

  private void setUp() {
    robot = new Robot();
    other = new Stage();
    other.setScene(new Scene(new Pane(), 40, 40));
    other.setX(0);
    other.setY(0);
    Thread.currentThread().setUncaughtExceptionHandler((_, thrown) -> note(thrown));
  }

  private void tearDown() {
    held.forEach(robot::keyRelease);
    other.close();
    shell.studio().preferences().fullScreen().set(false);
    Thread.currentThread().setUncaughtExceptionHandler(null);
  }

  /** Opening a game closes whatever is open, with no question. */
  private void goTo(Consumer<Shell> enter) {
    Game<?> game = Games.installed().named("circuit-puzzle");
    Pack pack = Pack.in(home().pack(), game.content().builtIn());
    shell.open(game.id(), Opening.atTitle(new LiveContent(pack, pack.builtIn(), Map.of()))).leave();
    enter.accept(shell);
    if (random.nextBoolean()) {
      shell.session().ifPresent(GameSession::play);
    }
  }

  private void act() {
    int roll = random.nextInt(100);
    if (roll < 30) {
      FxThread.run(this::tapKey);
    } else if (roll < 42) {
      FxThread.run(this::holdOrLetGo);
    } else if (roll < 68) {
      FxThread.run(() -> clickAt(anyControl()));
    } else if (roll < 80) {
      FxThread.run(() -> clickAt(anywhere()));
    } else if (roll < 90) {
      drag();
    } else if (roll < 94) {
      FxThread.run(() -> robot.mouseWheel(random.nextInt(-3, 4)));
    } else if (roll < 97) {
      FxThread.run(this::resize);
    } else {
      loseFocus();
    }
  }

  private void tapKey() {
    List<KeyCode> keys = new ArrayList<>();
    if (random.nextInt(4) == 0) {
      keys.add(random.nextInt(4) == 0 ? KeyCode.SHIFT : KeyCode.CONTROL);
    }
    keys.add(pick(KEYS));
    keys.forEach(robot::keyPress);
    keys.reversed().forEach(robot::keyRelease);
  }

  private void holdOrLetGo() {
    if (held.size() > 1) {
      held.forEach(robot::keyRelease);
      held.clear();
    } else {
      KeyCode key = pick(List.of(KeyCode.W, KeyCode.A, KeyCode.S, KeyCode.D, KeyCode.RIGHT));
      held.add(key);
      robot.keyPress(key);
    }
  }

  private void clickAt(Point2D point) {
    robot.mouseMove(point);
    robot.mouseClick(random.nextInt(10) == 0 ? MouseButton.SECONDARY : MouseButton.PRIMARY);
  }

  private void drag() {
    MouseButton button =
        pick(List.of(MouseButton.PRIMARY, MouseButton.PRIMARY, MouseButton.SECONDARY));
    FxThread.run(() -> {
      robot.mouseMove(random.nextBoolean() ? anyControl() : anywhere());
      robot.mousePress(button);
    });
    for (int leg = 0; leg < 2; leg++) {
      FxThread.run(() -> robot.mouseMove(anywhere()));
      FxThread.run(this::frame);
    }
    FxThread.run(() -> robot.mouseRelease(button));
  }

  private void resize() {
    stage.setWidth(random.nextInt(320, 1280));
    stage.setHeight(random.nextInt(320, 720));
    stage.setX(50);
    stage.setY(50);
  }

  private void loseFocus() {
    FxThread.run(() -> {
      other.show();
      other.requestFocus();
    });
    FxThread.run(this::frame);
    FxThread.run(() -> {
      other.hide();
      stage.requestFocus();
    });
  }

  /** The shell catches what a game or an editor throws, and logs it. */
  private void frame() {
    shell.frame(random.nextDouble(0.02, 0.25));
    if (home().errorLog().toFile().exists()) {
      faults.add(
          place + ": " + new String(UserFiles.read(home().errorLog(), 1), StandardCharsets.UTF_8));
      assertThat(home().errorLog().toFile().delete()).isTrue();
    }
  }

  private void note(Throwable thrown) {
    StringWriter trace = new StringWriter();
    thrown.printStackTrace(new PrintWriter(trace));
    faults.add(place + ": " + trace);
  }

  /** In an open menu, or else in the window. */
  private Point2D anyControl() {
    Scene top = Window.getWindows().getLast().getScene();
    List<Point2D> controls =
        top
            .getRoot()
            .lookupAll(
                ".button, .toggle-button, .menu, .menu-item, .slider, .text-field, .combo-box, .list-cell")
            .stream()
            .filter(node ->
                Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
            .map(EditorTest::middleOf)
            .filter(point -> point != null && onScreen(top.getWindow()).contains(point))
            .sorted(Comparator.comparingDouble(Point2D::getY).thenComparingDouble(Point2D::getX))
            .toList();
    return controls.isEmpty() ? anywhere() : pick(controls);
  }

  private Point2D anywhere() {
    return new Point2D(
        stage.getX() + random.nextDouble() * stage.getWidth(),
        stage.getY() + random.nextDouble() * stage.getHeight());
  }

  private static Rectangle2D onScreen(Window window) {
    return new Rectangle2D(window.getX(), window.getY(), window.getWidth(), window.getHeight());
  }

  private <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
