package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import toybench.launcher.store.Settings;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Quality;

class QualityTest extends WindowTest {
  @Override
  Optional<Settings.Graphics> graphics() {
    return Optional.empty();
  }

  @Override
  boolean painted() {
    return true;
  }

  @Test
  void longFramesLowerItUnlessTheSettingsFixIt() {
    openGame();
    startRound();
    crawl();
    assertThat(quality().resolution()).isLessThan(1);

    tap(KeyCode.ESCAPE);
    assertThat(quality().antialiased()).as("smooth edges while paused").isTrue();
    interact(() -> shell.studio().preferences().graphics().set(Settings.Graphics.MEDIUM));
    tap(KeyCode.ESCAPE);
    crawl();
    assertThat(quality()).isEqualTo(Quality.MEDIUM);
  }

  @Test
  void aFixedQualityIsKept() {
    click("#settings");
    click("#quality-low");
    restartApp();
    assertThat(quality()).isEqualTo(Quality.LOW);
  }

  private void crawl() {
    interact(() -> {
      for (int frame = 0; frame < 40; frame++) {
        shell.frame(0.1);
      }
    });
  }

  private Quality quality() {
    return FxThread.call(Quality.of(shell.scene())::get);
  }
}
