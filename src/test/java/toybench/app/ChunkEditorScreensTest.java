package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.ui.text.Language;

/** The level editor has whole, readable text with a track chunk in it. */
class ChunkEditorScreensTest {
  @ParameterizedTest
  @CsvSource({"ENGLISH,1280,720", "JAPANESE,320,568"})
  void noTextIsClippedOrOverlaps(Language language, int width, int height, @TempDir Path home) {
    ScreenTour tour = new ScreenTour(home, "chunk", language, width, height);
    tour.visit(() -> {
      tour.look("launcher");
      tour.fire("#create-chunk");
      tour.look("new");
      tour.fire("#template-sky");
      tour.run(0.2);
      tour.look("map");
      tour.fire("#show-right");
      tour.look("details");
      tour.fire("#resize");
      tour.look("resize");
      assertThat(tour.shell().scene().getRoot().lookupAll(".anchor"))
          .as("the ground stays")
          .hasSize(3);
    });
    assertThat(tour.finish()).isEmpty();
  }
}
