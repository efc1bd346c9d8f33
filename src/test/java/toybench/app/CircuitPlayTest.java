package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TouchPoint;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.Outcome;
import toybench.games.circuitpuzzle.progress.Logbook;
import toybench.games.circuitpuzzle.rules.Happening;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.ui.fx.FxThread;
import toybench.ui.input.CommonAction;

/** Circuit Puzzle, played with a real mouse, real keys and fingers. */
class CircuitPlayTest extends WindowTest {
  private static final double UNTIL_THE_RESULT = 3;

  private final CircuitWindow game = new CircuitWindow(this);

  @Test
  void aSloppyDragSolvesTheFirstLevelWhoseBoardCanBeExported() throws IOException {
    click("#game-circuit-puzzle");
    click("#play");
    game.settle();
    game.drag(3.3, 2.5, 8.5, 3.4);
    assertThat(game.attempt().board().wireDrawn()).isEqualTo(6);
    run(0.5);
    assertThat(text("#status")).isEqualTo("Testing row 1 of 1");
    run(UNTIL_THE_RESULT);
    assertThat(text("#verdict")).isEqualTo("Solved");

    click("#export-svg");
    assertThat(Files.readString(home().exports().resolve("circuit-first-light.svg")))
        .contains("<svg", "First light");
    tap(KeyCode.ESCAPE);
    click("#next");
    assertThat(session().setup().level()).isEqualTo("the-long-way");
    interact(session()::leave);
    try (Logbook logbook = new Logbook(home().gameData("circuit-puzzle"), _ -> {})) {
      assertThat(logbook.progress().best("first-light").orElseThrow().stars()).isEqualTo(3);
    }
  }

  @Test
  void fingersDragTapAndPinchWithNoStickOnTheScreen() {
    game.open("two-keys");
    touch(find("#stock-0"), 1, TouchPoint.State.PRESSED, 0);
    touch(find("#stock-0"), 1, TouchPoint.State.RELEASED, 0);
    game.tap(11, 4);
    assertThat(shows("#touch-stick")).isFalse();
    assertThat(shows("#gate-table")).isTrue();

    game.touch(1, TouchPoint.State.PRESSED, 6, 2);
    game.touch(1, TouchPoint.State.MOVED, 8, 3);
    game.touch(1, TouchPoint.State.RELEASED, 9.6, 2.8);
    game.tap(6, 6);
    game.tap(10, 5);

    double scale = game.canvas().scale();
    game.touch(1, TouchPoint.State.PRESSED, 12, 7);
    game.touch(2, TouchPoint.State.PRESSED, 14, 7);
    game.touch(2, TouchPoint.State.MOVED, 15, 7);
    game.touch(1, TouchPoint.State.RELEASED, 12, 7);
    game.touch(2, TouchPoint.State.RELEASED, 14, 7);
    assertThat(game.canvas().scale()).isGreaterThan(1.4 * scale);
    assertThat(game.puzzle().count(Happening.Kind.CONNECTED)).isEqualTo(2);

    game.tap(13, 4);
    game.tap(17, 4);
    run(UNTIL_THE_RESULT);
    assertThat(game.puzzle().outcome()).isEqualTo(Outcome.WON);
  }

  @Test
  void keysAloneSolveALevelAfterTheKonamiCodeHasColouredIt() {
    game.open("first-light");
    tap(KeyCode.X);
    assertThat(text("#status")).isEqualTo("There is nothing of yours to erase there.");
    tap(KeyCode.SPACE);
    assertThat(text("#prompt")).isEqualTo("[Space] end the wire here  [X] cancel");
    hold(0.3, KeyCode.RIGHT);
    tap(KeyCode.SPACE);
    assertThat(game.attempt().board().wires()).hasSize(1);

    int plain = huesOnTheBoard();
    List.of(
            KeyCode.UP,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.B,
            KeyCode.A)
        .forEach(this::tap);
    assertThat(huesOnTheBoard()).isGreaterThan(plain);

    tap(KeyCode.ENTER);
    hold(0.8, KeyCode.D);
    game.keys(CommonAction.LEFT, 3);
    tap(KeyCode.ENTER);
    run(UNTIL_THE_RESULT);
    assertThat(shows("#result-screen")).isTrue();
  }

  @Test
  void aBoardLeftInMidPuzzleIsFoundWithItsClockAndItsHistory() {
    game.open("two-keys");
    game.drag("#stock-0", 10, 4);
    game.drag(6, 2, 9, 3);
    game.drag(10.4, 4, 12.4, 4);
    game.click(5, 6, MouseButton.PRIMARY);
    game.click(12, 4, MouseButton.SECONDARY);
    assertThat(game.attempt().board().partsPlaced()).isZero();
    delivered(2, () -> push(KeyCode.SHORTCUT, KeyCode.Z));
    run(1);
    assertThat(game.attempt().board().partAt(new Spot(13, 4))).isPresent();
    assertThat(game.attempt().settled().setting()).isEqualTo(1);
    String before = session().playback().run().hash();
    int ticks = session().playback().run().tick();

    restartApp();
    click("#game-circuit-puzzle");
    assertThat(text("#due")).isEqualTo("Two keys");
    click("#play");
    assertThat(session().playback().run().tick()).isEqualTo(ticks);
    assertThat(session().playback().run().script().play().hash()).isEqualTo(before);
    assertThat(game.attempt().canRedo()).isTrue();

    tap(KeyCode.ESCAPE);
    click("#restart");
    run(0);
    game.open("two-keys");
    assertThat(game.attempt().canUndo()).isFalse();
  }

  @Test
  void theMeterFindsABreakThatSolderThenRepairs() {
    game.open("hairline-crack");
    game.click(9, 3, MouseButton.PRIMARY);
    assertThat(game.reading()).isEqualTo("5.000 V");
    game.drag(9, 3, 9, 7);
    assertThat(game.reading()).isEqualTo("0.000 V");
    click("#meter-ohms");
    game.drag("#probe-black", 12, 7);
    assertThat(game.reading()).isEqualTo("0.30 Ω");
    game.click(9, 2, MouseButton.SECONDARY);
    assertThat(game.reading()).isEqualTo("OL Ω");

    click("#tool-solder");
    game.click(5, 2, MouseButton.PRIMARY);
    assertThat(text("#status")).isEqualTo("Nothing was wrong there. Spare repairs: 1");
    game.click(9, 5, MouseButton.PRIMARY);
    run(UNTIL_THE_RESULT);
    assertThat(text("#verdict")).isEqualTo("Solved");
  }

  /** How many of twelve hues a good many of the board's pixels have. */
  private int huesOnTheBoard() {
    run(0.3);
    WritableImage picture = FxThread.call(() -> game.canvas().snapshot(null, null));
    int[] pixels = new int[12];
    for (int y = 0; y < picture.getHeight(); y++) {
      for (int x = 0; x < picture.getWidth(); x++) {
        Color colour = picture.getPixelReader().getColor(x, y);
        if (colour.getBrightness() > 0.8 && colour.getSaturation() > 0.5) {
          pixels[(int) (colour.getHue() / 30) % pixels.length]++;
        }
      }
    }
    return (int) IntStream.of(pixels).filter(count -> count > 20).count();
  }
}
