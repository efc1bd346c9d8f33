package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.Journey;
import toybench.launcher.store.Home;
import toybench.launcher.store.Settings;
import toybench.ui.input.CommonAction;
import toybench.ui.input.Device;
import toybench.ui.text.Language;

/** Every screen of Lightkeeper has whole, readable text in each language and size. */
class LightkeeperScreensTest {
  /** The longest frame that the shell plays in full. Fewer frames make for a quicker test. */
  private static final double FRAME_SECONDS = 12 * Ticks.SECONDS;

  @TempDir private Path folder;
  private ScreenTour tour;

  @ParameterizedTest
  @CsvSource({
    "ENGLISH,1280,720",
    "JAPANESE,1280,720",
    "ENGLISH,568,320",
    "JAPANESE,568,320",
    "ENGLISH,320,568",
    "CHINESE,800,600"
  })
  void noTextIsClippedOrOverlaps(Language language, int width, int height) {
    TinyStory files = new TinyStory(new Home(folder));
    files.won("forest");
    tour = new ScreenTour(folder, "light", language, width, height);
    tour.visit(this::visitMenus);
    files.lair("lair");
    files.walk("walk", "factory");
    files.walk("stroll", "sky");
    files.order("walk", "stroll");
    tour.visit(this::visitPlay);
    tour.visit(this::visitResults);
    assertThat(tour.finish()).isEmpty();
  }

  private void visitMenus() {
    tour.fire("#game-lightkeeper");
    run(0.4);
    look("title", "#title-screen");
    for (String page : List.of("levels", "palette", "achievements")) {
      tour.fire("#" + page);
      look(page, "#" + page + "-screen");
      tour.fire("#back");
    }
    tour.fire("#settings");
    look("settings", "#settings-dialog");
    tour.fire("#settings-keys");
    tour.look("keys");
    tour.session().leave();
  }

  private void visitPlay() {
    tour.fire("#game-lightkeeper");
    tour.fire("#levels");
    assertThat(tour.shell().scene().lookup(".notice")).as("a warning about the pack").isNull();
    tour.fire("#level-lair");
    run(0.8);
    look("tip", "#hud-tip");
    run(2);
    runRightUntil(() -> journey().fighting());
    run(1);
    look("boss", "#hud-boss");
    touch(Settings.Switch.ON);
    look("touch", "#touch-stick");
    touch(Settings.Switch.OFF);
    tour.fire("#pause");
    look("pause", "#pause-dialog");
    tour.fire("#resume");
    tour.session().toggleTuner();
    run(0.2);
    look("tuner", ".tuner");
    tour.session().toggleTuner();
    tour.fire("#pause");
    tour.fire("#level-select");
  }

  private void visitResults() {
    tour.fire("#level-walk");
    for (String result : List.of("result", "ending")) {
      runRightUntil(() -> journey().outcome() == Outcome.WON);
      run(2.4);
      look(result, "#result-screen");
      tour.fire("#onward");
    }
  }

  private void look(String screen, String shown) {
    tour.look(screen);
    assertThat(tour.shell().scene().lookup(shown).isVisible()).as(shown).isTrue();
  }

  private void run(double seconds) {
    for (double passed = 0; passed < seconds; passed += FRAME_SECONDS) {
      tour.shell().frame(FRAME_SECONDS);
    }
  }

  private void runRightUntil(BooleanSupplier condition) {
    tour.session().press(Device.KEYBOARD, this, CommonAction.RIGHT);
    while (!condition.getAsBoolean()) {
      assertThat(journey().seconds()).isLessThan(10);
      run(FRAME_SECONDS);
    }
    tour.session().controls().release(this);
  }

  private void touch(Settings.Switch shown) {
    tour.shell().studio().preferences().touchControls().set(shown);
    tour.shell().frame(0);
  }

  private Journey journey() {
    return (Journey) tour.session().playback().run().simulation();
  }
}
