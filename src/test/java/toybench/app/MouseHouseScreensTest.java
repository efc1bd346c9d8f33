package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.launcher.store.Home;
import toybench.launcher.store.Settings;
import toybench.launcher.window.Shell;
import toybench.ui.input.CommonAction;
import toybench.ui.input.Device;
import toybench.ui.text.Language;

/** Every screen of Mouse House has whole, readable text in each language and size. */
class MouseHouseScreensTest {
  @TempDir private Path folder;

  private ScreenTour tour;

  @ParameterizedTest
  @CsvSource({"ENGLISH,1280,720", "JAPANESE,320,568", "CHINESE,568,320"})
  void noTextIsClippedOrOverlaps(Language language, int width, int height) {
    TinyCourses.writeDash(new Home(folder));
    TinyCourses.writeLedge(new Home(folder));
    tour = new ScreenTour(folder, "mouse", language, width, height);
    tour.visit(() -> tour.fire("#game-mouse-house"));
    tour.visit(this::visitFall);
    tour.visit(this::visitWin);
    tour.visit(this::visitLoss);
    assertThat(tour.finish()).isEmpty();
  }

  @Test
  void everyGamesCardIsInSightAtOnceInAnOrdinaryWindow() {
    tour = new ScreenTour(folder, "mouse", Language.JAPANESE, 1280, 720);
    tour.visit(() -> {
      tour.look("launcher");
      assertThat(tour.shell().scene().getRoot().lookupAll(".game-card"))
          .hasSameSizeAs(Shell.installedGames())
          .allMatch(card -> card.localToScene(card.getLayoutBounds()).getMaxY() < 720);
    });
    assertThat(tour.finish()).isEmpty();
  }

  private void visitFall() {
    tour.fire("#how-to-play");
    tour.look("guide");
    tour.fire("#guide-close");
    tour.fire("#course-ledge");
    tour.fire("#play");
    tour.run(0.4);
    tour.look("countdown");
    tour.shell().studio().preferences().touchControls().set(Settings.Switch.ON);
    hold(CommonAction.UP, 4);
    tour.look("fall");
    tour.session().home();
    tour.fire("#course-dash");
  }

  private void visitWin() {
    tour.fire("#play");
    hold(CommonAction.UP, 4.5);
    tour.look("goal");
    tour.run(1.5);
    tour.look("result");
    tour.fire("#share-card");
    tour.look("picture");
    tour.fire("#export-done");
    tour.fire("#home");
    tour.run(0.1);
    tour.look("title");
  }

  private void visitLoss() {
    tour.fire("#mode-one-life");
    tour.fire("#play");
    hold(CommonAction.DOWN, 5.5);
    assertThat(tour.shell().scene().lookup("#result-climbed")).isNotNull();
    tour.look("game-over");
  }

  private void hold(CommonAction direction, double seconds) {
    tour.session().press(Device.KEYBOARD, this, direction);
    tour.run(seconds);
    tour.session().controls().release(this);
  }
}
