package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.view.play.Command;
import toybench.ui.image.Offscreen;
import toybench.ui.input.Device;
import toybench.ui.text.Language;

/** Every screen of Circuit Puzzle has whole, readable text in each language and size. */
class CircuitScreensTest {
  /** The longest frame that the shell plays in full. Fewer frames make for a quicker test. */
  private static final double FRAME_SECONDS = 12 * Ticks.SECONDS;

  @TempDir private Path folder;
  private ScreenTour tour;

  @ParameterizedTest
  @CsvSource({"ENGLISH,320,568", "JAPANESE,568,320", "CHINESE,800,600"})
  void noTextIsClippedOrOverlaps(Language language, int width, int height) {
    tour = new ScreenTour(folder, "circuit", language, width, height);
    tour.visit(this::visitMenus);
    tour.visit(this::visitPlay);
    tour.visit(this::visitResults);
    assertThat(tour.finish()).isEmpty();
  }

  private void visitMenus() {
    tour.fire("#game-circuit-puzzle");
    look("title", "#title-screen");
    for (String page : List.of("levels", "endless")) {
      tour.fire("#" + page);
      look(page, "#" + page + "-screen");
      tour.fire("#back");
    }
    tour.fire("#settings");
    look("settings", "#settings-dialog");
    tour.fire("#settings-keys");
    tour.look("keys");
    tour.session().play();
  }

  private void visitPlay() {
    play("full-adder");
    look("play", "#goal");
    tour.fire("#pause");
    look("pause", "#pause-dialog");
    tour.fire("#resume");

    play("burning-smell");
    press(Command.ACT);
    press(Command.NEXT_TOOL);
    look("meter", "#meter");
  }

  private void visitResults() {
    tour.session().playback().setBot(BotSkill.EXPERT);
    play("half-adder");
    runUntil(() -> attempt().held() > 0.3);
    look("testing", "#status");
    runUntil(() -> tour.shell().scene().lookup("#result-screen") != null);
    look("result", "#next");

    tour.session().playback().setBot(null);
    play("buzz-saw");
    while (!tour.session().playback().over()) {
      tour.session().playback().run().step(InputFrame.NONE);
    }
    runUntil(() -> tour.shell().scene().lookup("#result-screen") != null);
    look("lost", "#reason");
  }

  private void play(String level) {
    tour.session().choose(tour.session().setup().withLevel(level));
    tour.session().play();
  }

  private void press(Command command) {
    tour.session().press(Device.KEYBOARD, this, command);
    tour.session().controls().release(this);
    tour.shell().frame(FRAME_SECONDS);
  }

  /** The board is drawn at the size that the last layout gave it. */
  private void look(String screen, String shown) {
    for (int pass = 0; pass < 2; pass++) {
      tour.shell().frame(0);
      Offscreen.layOut(tour.shell().scene());
    }
    tour.look(screen);
    assertThat(tour.shell().scene().lookup(shown).isVisible()).as(shown).isTrue();
  }

  private void runUntil(BooleanSupplier condition) {
    for (int frames = 0; !condition.getAsBoolean(); frames++) {
      assertThat(frames).isLessThan(600);
      tour.shell().frame(FRAME_SECONDS);
    }
  }

  private Attempt attempt() {
    return ((Puzzle) tour.session().playback().run().simulation()).attempt();
  }
}
