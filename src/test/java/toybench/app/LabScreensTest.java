package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.event.ActionEvent;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.ui.fx.FxThread;
import toybench.ui.image.Offscreen;
import toybench.ui.text.Language;

/** The Balance lab has whole, readable text on each page, with and without results. */
class LabScreensTest {
  @ParameterizedTest
  @CsvSource({"ENGLISH,1280,720", "JAPANESE,320,568", "CHINESE,900,640"})
  void noTextIsClippedOrOverlaps(Language language, int width, int height, @TempDir Path home) {
    ScreenTour tour = new ScreenTour(home, "lab", language, width, height);
    tour.visit(() -> {
      tour.look("launcher");
      tour.fire("#create-lab");
      tour.fire("#lab-change");
      enter(tour, "#tuner-search", "stomp cooldown");
      enter(tour, "#value-stomp-cooldown", "0.5");
      tour.look("values");
      tour.fire("#lab-values-done");
      tour.look("setup");
      tour.fire("#lab-show-results");
      tour.look("empty");
      enter(tour, "#lab-runs", "6");
    });
    study(tour, "compare");
    tour.visit(() -> {
      tour.fire("#lab-tab-heat");
      enter(tour, "#lab-runs", "2");
    });
    study(tour, "heat");
    tour.visit(() -> {
      tour.fire("#lab-cell-0-0");
      tour.look("runs");
      tour.fire("#lab-runs-close");
      tour.fire("#lab-tab-sweep");
      tour.fire("#lab-number");
      tour.look("numbers");
      tour.fire("#lab-number-cancel");
      enter(tour, "#lab-runs", "2");
      enter(tour, "#lab-steps", "3");
    });
    study(tour, "sweep");
    tour.visit(() -> {
      enter(tour, "#lab-runs", "3");
      tour.run(0.1);
      tour.look("stale");
      tour.fire("#lab-tab-levels");
      tour.look("no-levels");
    });
    assertThat(tour.finish()).isEmpty();
  }

  private static void study(ScreenTour tour, String name) {
    tour.visit(() -> {
      tour.fire("#lab-run");
      tour.look(name + "-busy");
    });
    FxThread.waitWhile(() -> tour.shell().scene().lookup("#lab-progress").isVisible());
    tour.visit(() -> {
      assertThat(tour.shell().scene().lookup("#lab-empty")).as("no result yet").isNull();
      tour.look(name);
    });
  }

  private static void enter(ScreenTour tour, String query, String text) {
    Offscreen.layOut(tour.shell().scene());
    TextField field = (TextField) tour.shell().scene().lookup(query);
    field.setText(text);
    field.fireEvent(new ActionEvent());
  }
}
