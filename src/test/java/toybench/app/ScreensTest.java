package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Dimension2D;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Slider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.document.UserFiles;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Ticks;
import toybench.launcher.session.GameSession;
import toybench.launcher.store.Home;
import toybench.launcher.store.Settings;
import toybench.launcher.studio.Outside;
import toybench.launcher.window.Shell;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.image.Offscreen;
import toybench.ui.image.Png;
import toybench.ui.sound.Mixer;
import toybench.ui.text.Language;

/**
 * Visits every screen in each language and size, and finds text that is cut short, too small, off
 * the window or under other text. With {@code -Dtoybench.pictures=DIR} it also saves what it saw.
 */
class ScreensTest {
  private static final String PICTURES = System.getProperty("toybench.pictures");
  private static final String SAMPLE_MONSTER =
      "src/test/resources/formats/1/pack/monster-block/monsters/pip.json";

  private final List<String> faults = new ArrayList<>();
  @TempDir private Path folder;
  private Shell shell;
  private String prefix;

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
    prefix = language + "-" + width + "-";
    Toolkit.start();
    Outside outside = new Outside(new Mixer(), null, (_, _) -> {}, true);
    shell =
        FxThread.call(() ->
            new Shell(
                new Home(folder), Shell.installedGames(), outside, new Dimension2D(width, height)));
    FxThread.run(() -> {
      shell.studio().preferences().language().set(language);
      look("launcher");
      fire("#game-monster-block");
    });
    FxThread.waitWhile(() -> session().loading());
    FxThread.run(this::visitMenus);
    FxThread.waitWhile(() -> session().loading());
    FxThread.run(this::visitRound);
    FxThread.run(this::visitTuner);
    FxThread.run(shell::close);
    assertThat(faults).isEmpty();
  }

  private void visitMenus() {
    run(2);
    look("title");
    fire("#settings");
    look("settings");
    fire("#settings-keys");
    look("keys");
    fire("#key-claw-1");
    look("capture");
    shell.follow("toybench://monster-block?block=20261225&beat=12345");
  }

  private void visitRound() {
    run(2);
    look("challenge");
    session().playback().setBot(BotSkill.EXPERT);
    fire("#play");
    run(19);
    look("round");
    shell.studio().preferences().touchControls().set(Settings.Switch.ON);
    run(1);
    look("touch");
    fire("#pause");
    look("pause");
    fire("#resume");
    run(30);
    look("result");
    fire("#share-card");
    look("scorecard");
    fire("#export-done");
    fire("#share-video");
    look("video");
    fire("#video-cancel");
  }

  private void visitTuner() {
    fire("#play-again");
    session().toggleTuner();
    run(4);
    Offscreen.layOut(shell.scene());
    ((Slider) shell.scene().lookup("#slider-round-seconds")).setValue(0.5);
    run(0.1);
    look("tuner");
    fire("#tuner-tab-presets");
    look("presets");
    fire("#tuner-close");
    look("changes");
    fire("#changes-revert");
    Path monsters = folder.resolve("pack/monster-block/monsters");
    byte[] sample = UserFiles.read(Path.of(System.getProperty("toybench.root"), SAMPLE_MONSTER), 1);
    String renamed =
        new String(sample, StandardCharsets.UTF_8).replace("Pip", "Gnash the Terrible");
    List.of("a", "b", "c")
        .forEach(id ->
            UserFiles.save(
                monsters.resolve(id + ".json"), renamed.getBytes(StandardCharsets.UTF_8)));
    session().leave();
    fire("#game-monster-block");
    shell.studio().notices().inform(shell.studio().words().get("pack.reloaded"));
    run(1);
    look("own-monsters");
    shell.fail(new IllegalStateException("out of paint"));
    look("failure");
  }

  private GameSession<?> session() {
    return shell.session().orElseThrow();
  }

  private void fire(String query) {
    Offscreen.layOut(shell.scene());
    ((ButtonBase) shell.scene().lookup(query)).fire();
  }

  private void run(double seconds) {
    for (int tick = 0; tick < Ticks.of(seconds); tick++) {
      if (tick % Ticks.PER_SECOND == 0) {
        Offscreen.layOut(shell.scene());
      }
      shell.frame(Ticks.SECONDS);
    }
  }

  private void look(String screen) {
    Offscreen.layOut(shell.scene());
    new TextFaults(shell.scene()).find().forEach(fault -> faults.add(screen + ": " + fault));
    if (PICTURES != null) {
      UserFiles.save(
          Path.of(PICTURES, prefix + screen + ".png"), Png.encode(shell.scene().snapshot(null)));
    }
  }
}
