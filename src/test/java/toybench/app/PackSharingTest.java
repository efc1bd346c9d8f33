package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import toybench.launcher.share.PackSharing;
import toybench.launcher.store.Home;

class PackSharingTest extends WindowTest {
  private String user = "ann";

  @Override
  Home home() {
    return new Home(folder.resolve(user));
  }

  @Test
  void aLevelExportedFromOneHomeIsInTheLevelSelectOfAnother() {
    new TinyStory(home()).walk("walk", "forest");
    interact(() -> sharing().export(stage));
    await("the export", () -> shows("#pack-exported"));

    user = "bob";
    new TinyStory(home()).walk("walk", "cave");
    restartApp();
    fileToOpen = folder.resolve("toybench-pack.zip");
    interact(() -> sharing().chooseAndOpen(stage));
    await("the offer", () -> shows("#pack-offer"));
    assertThat(text(".pack-summary")).isEqualTo("1 level");
    click("#pack-add");
    click("#pack-close");

    click("#game-lightkeeper");
    awaitGame();
    click("#levels");
    await("both levels", () -> shows("#level-walk") && shows("#level-walk-2"));
  }

  private PackSharing sharing() {
    return new PackSharing(shell.studio(), games());
  }
}
