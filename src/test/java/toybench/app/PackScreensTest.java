package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.launcher.share.PackSharing;
import toybench.launcher.store.Home;
import toybench.launcher.window.Shell;
import toybench.ui.fx.FxThread;
import toybench.ui.text.Language;

/** The dialogs about packs, in each language and on a narrow window. */
class PackScreensTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource({"ENGLISH, 1280, 900", "ENGLISH, 320, 568", "JAPANESE, 320, 568", "CHINESE, 320, 568"})
  void noTextIsCutOrOutOfPlace(Language language, int width, int height) throws IOException {
    Home ann = new Home(folder.resolve("ann"));
    Home bob = new Home(folder.resolve("bob"));
    new TinyStory(ann).walk("walk", "forest");
    new TinyStory(ann).walk("stroll", "forest");
    new TinyStory(ann).order("cave", "forest");
    Files.writeString(ann.pack().resolve("lightkeeper/levels/cut.json"), "{");
    Files.writeString(ann.pack().resolve("lightkeeper/README.txt"), "Have fun");
    Path zip = folder.resolve("from-ann.zip");
    Cli.run(ann.folder(), "pack", "export", zip);
    ScreenTour tour = new ScreenTour(bob.folder(), "packs", language, width, height);
    PackSharing sharing = new PackSharing(tour.shell().studio(), Shell.installedGames());

    look(tour, "refused", () -> sharing.export(null));
    new TinyStory(bob).walk("walk", "cave");
    look(tour, "offer", () -> sharing.open(zip));
    look(
        tour,
        "added",
        () -> {
          tour.fire("#pack-1-keep_mine");
          tour.fire("#pack-2-replace");
          tour.fire("#pack-add");
        });

    assertThat(tour.finish()).isEmpty();
    assertThat(bob.pack().resolve("lightkeeper/game.json")).doesNotExist();
    assertThat(bob.pack().resolve("lightkeeper/levels/walk.json.bak")).content().contains("cave");
  }

  private static void look(ScreenTour tour, String card, Runnable steps) {
    tour.visit(steps);
    FxThread.waitWhile(() -> tour.shell().scene().lookup("#pack-working") != null);
    tour.visit(() -> {
      assertThat(tour.shell().scene().lookup("#pack-" + card)).as(card).isNotNull();
      tour.look(card);
    });
  }
}
