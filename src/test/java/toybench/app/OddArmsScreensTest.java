package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.Fight;
import toybench.launcher.store.Settings;
import toybench.ui.text.Language;

/** Every screen of ODD ARMS has whole, readable text in each language and size. */
class OddArmsScreensTest {
  @TempDir private Path folder;
  private ScreenTour tour;

  @ParameterizedTest
  @CsvSource({
    "ENGLISH,1280,720",
    "JAPANESE,1280,720",
    "ENGLISH,320,568",
    "JAPANESE,320,568",
    "ENGLISH,568,320",
    "JAPANESE,568,320",
    "CHINESE,800,600"
  })
  void noTextIsClippedOrOverlaps(Language language, int width, int height) {
    tour = new ScreenTour(folder, "odd", language, width, height);
    tour.visit(() -> tour.fire("#game-odd-arms"));
    tour.visit(this::visitOnboarding);
    tour.visit(this::visitFight);
    assertThat(tour.finish()).isEmpty();
  }

  private void visitOnboarding() {
    tour.run(1);
    tour.look("character");
    tour.fire("#hero-capybara");
    tour.fire("#step-next");
    tour.fire("#returning-croissant");
    tour.run(1);
    tour.look("loadout");
    tour.fire("#step-next");
    tour.run(1);
    tour.look("ready");
  }

  private void visitFight() {
    tour.session().playback().setBot(BotSkill.IDLE);
    tour.fire("#play");
    tour.run(1);
    tour.look("opening");
    for (String offer : List.of("orbit", "upgrade")) {
      runUntil(() -> !fight().levels().offer().isEmpty());
      tour.session().playback().setBot(BotSkill.IDLE);
      tour.run(0.4);
      tour.look(offer + "-cards");
      touch(Settings.Switch.ON);
      tour.look(offer + "-touch");
      touch(Settings.Switch.OFF);
      runUntil(() -> fight().levels().offer().isEmpty());
    }
    tour.fire("#pause");
    tour.look("pause");
    tour.fire("#resume");
    tour.session().playback().setBot(BotSkill.IDLE);
    while (fight().outcome() == Outcome.RUNNING) {
      tour.run(1);
    }
    tour.run(3);
    tour.look("result");
    tour.fire("#run-it-back");
    tour.session().toggleTuner();
    tour.run(2);
    tour.look("tuner");
  }

  /** Lets the expert play until something is so. */
  private void runUntil(BooleanSupplier condition) {
    tour.session().playback().setBot(BotSkill.EXPERT);
    while (!condition.getAsBoolean()) {
      assertThat(fight().outcome()).isEqualTo(Outcome.RUNNING);
      tour.shell().frame(Ticks.SECONDS);
    }
  }

  private void touch(Settings.Switch shown) {
    tour.shell().studio().preferences().touchControls().set(shown);
    tour.run(0.05);
  }

  private Fight fight() {
    return (Fight) tour.session().playback().run().simulation();
  }
}
