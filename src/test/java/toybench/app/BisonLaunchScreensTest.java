package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.games.bisonlaunch.BisonLaunch;
import toybench.games.bisonlaunch.progress.Bank;
import toybench.games.bisonlaunch.rules.Action;
import toybench.launcher.session.Opening;
import toybench.launcher.store.Home;
import toybench.ui.input.Device;
import toybench.ui.text.Language;

/** Every screen of Bison Launch has whole, readable text in each language and size. */
class BisonLaunchScreensTest {
  private static final String GAME = "bison-launch";
  private static final double THUMB_HEIGHT = 60;

  @TempDir private Path folder;
  private ScreenTour tour;

  @ParameterizedTest
  @CsvSource({"568,320", "1280,720", "320,568"})
  void noTextIsClippedAndTheShopLiesUnderTheThumbs(int width, int height) {
    Bank bank = new Bank(new Home(folder).gameData(GAME), _ -> {});
    bank.credit(150, 40);
    bank.settle();
    tour = new ScreenTour(folder, "bison", Language.ENGLISH, width, height);
    Pack pack = Pack.in(new Home(folder).pack(), new BisonLaunch().content().builtIn());
    LiveContent content = new LiveContent(pack, pack.builtIn(), Map.of());
    tour.visit(
        () -> tour.shell().open(GAME, new Opening(content, 7L, null, Map.of(), false, null, null)));
    tour.visit(this::visitFlight);
    tour.visit(() -> visitShop(width, height));
    assertThat(tour.finish()).isEmpty();
  }

  private void visitFlight() {
    tour.run(0.1);
    look("title");
    tour.shell().scene().lookup("#full-screen").requestFocus();
    tour.fire("#full-screen");
    assertThat(tour.shell().scene().getFocusOwner().getId())
        .as("what Space presses")
        .isEqualTo("play");
    tour.fire("#play");
    tour.run(0.3);
    look("gauge");
    tour.session().press(Device.KEYBOARD, this, Action.SLAM);
    tour.session().controls().release(this);
    tour.run(0.25);
    look("launch");
    tour.run(1.6);
    look("flight");
    while (!tour.session().playback().over()) {
      tour.shell().frame(0.25);
    }
    for (int frame = 0; frame < 8; frame++) {
      tour.shell().frame(0.25);
    }
    look("result");
  }

  private void visitShop(int width, int height) {
    for (String id : List.of("buy-top-speed", "buy-glider", "buy-slam-power", "play-again")) {
      Node button = tour.shell().scene().lookup("#" + id);
      Bounds place = button.localToScene(button.getLayoutBounds());
      assertThat(place.getHeight()).as(id).isGreaterThanOrEqualTo(THUMB_HEIGHT);
      assertThat(place.getMaxY()).as(id).isBetween(height / 2.0, (double) height);
      assertThat(Math.min(place.getMinX(), width - place.getMaxX())).as(id).isBetween(0.0, 40.0);
    }
    tour.fire("#home");
    tour.fire("#shop");
    tour.run(0.35);
    tour.fire("#buy-glider");
    tour.run(0.1);
    look("shop");
  }

  /** Changing the language under a screen is far cheaper than flying again. */
  private void look(String screen) {
    for (Language language : Language.values()) {
      tour.shell().studio().preferences().language().set(language);
      tour.look(screen + "-" + language);
    }
    tour.shell().studio().preferences().language().set(Language.ENGLISH);
  }
}
