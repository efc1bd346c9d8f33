package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.document.UserFiles;
import toybench.engine.sim.BotSkill;
import toybench.launcher.store.Settings;
import toybench.launcher.window.Shell;
import toybench.ui.image.Offscreen;
import toybench.ui.text.Language;

/** The shell's screens and Monster Block's have whole, readable text in each language and size. */
class ScreensTest {
  private static final String SAMPLE_MONSTER =
      "src/test/resources/formats/1/pack/monster-block/monsters/pip.json";

  @TempDir private Path folder;
  private Shell shell;
  private ScreenTour tour;

  @ParameterizedTest
  @CsvSource({
    "ENGLISH,320,568",
    "JAPANESE,320,568",
    "CHINESE,320,568",
    "ENGLISH,1280,720",
    "JAPANESE,1280,720",
    "ENGLISH,568,320",
    "CHINESE,800,600",
    "ENGLISH,3840,2160"
  })
  void noTextIsClippedOrOverlaps(Language language, int width, int height) {
    tour = new ScreenTour(folder, "block", language, width, height);
    shell = tour.shell();
    tour.visit(() -> {
      tour.look("launcher");
      tour.fire("#game-monster-block");
    });
    tour.visit(this::visitMenus);
    tour.visit(this::visitRound);
    tour.visit(this::visitTuner);
    assertThat(tour.finish()).isEmpty();
  }

  private void visitMenus() {
    tour.run(2);
    tour.look("title");
    tour.fire("#settings");
    tour.look("settings");
    tour.fire("#settings-keys");
    tour.look("keys");
    tour.fire("#key-claw-1");
    tour.look("capture");
    shell.links().follow("toybench://monster-block?block=20261225&beat=12345");
  }

  private void visitRound() {
    tour.run(2);
    tour.look("challenge");
    tour.session().playback().setBot(BotSkill.EXPERT);
    tour.fire("#play");
    tour.run(19);
    tour.look("round");
    shell.studio().preferences().touchControls().set(Settings.Switch.ON);
    tour.run(1);
    tour.look("touch");
    tour.fire("#pause");
    tour.look("pause");
    tour.fire("#resume");
    tour.run(30);
    tour.look("result");
    tour.fire("#share-card");
    tour.look("scorecard");
    tour.fire("#export-done");
    tour.fire("#share-video");
    tour.look("video");
    tour.fire("#video-cancel");
  }

  private void visitTuner() {
    tour.fire("#play-again");
    tour.session().toggleTuner();
    tour.run(4);
    Offscreen.layOut(shell.scene());
    ((Slider) shell.scene().lookup("#slider-round-seconds")).setValue(0.5);
    tour.run(0.1);
    tour.look("tuner");
    tour.fire("#tuner-tab-presets");
    tour.look("presets");
    tour.fire("#tuner-close");
    tour.look("changes");
    tour.fire("#changes-revert");
    Path monsters = folder.resolve("pack/monster-block/monsters");
    byte[] sample = UserFiles.read(Path.of(System.getProperty("toybench.root"), SAMPLE_MONSTER), 1);
    String renamed =
        new String(sample, StandardCharsets.UTF_8).replace("Pip", "Gnash the Terrible");
    List.of("a", "b", "c")
        .forEach(id ->
            UserFiles.save(
                monsters.resolve(id + ".json"), renamed.getBytes(StandardCharsets.UTF_8)));
    tour.session().leave();
    tour.fire("#game-monster-block");
    shell.studio().notices().inform(shell.studio().words().get("pack.reloaded"));
    tour.run(1);
    tour.look("own-monsters");
    shell.fail(new IllegalStateException("out of paint"));
    tour.look("failure");
  }
}
