package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.control.ScrollPane;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.document.UserFiles;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Phase;
import toybench.launcher.store.Home;
import toybench.ui.text.Language;

/** Every screen of Ragdoll Volleyball has whole, readable text in each language and size. */
class RagdollVolleyballScreensTest {
  private static final String ONE_POINT =
      """
      {"format": "toybench/ragdoll-volleyball/game", "version": 1,
       "match": {"points": 1, "touches": 1}, "serve": {"drop": 2}}
      """;

  @TempDir private Path folder;
  private ScreenTour tour;

  @ParameterizedTest
  @CsvSource({
    "ENGLISH,1280,720",
    "JAPANESE,1280,720",
    "CHINESE,1280,720",
    "ENGLISH,568,320",
    "JAPANESE,568,320",
    "CHINESE,568,320",
    "JAPANESE,320,568"
  })
  void noTextIsClippedOrOverlaps(Language language, int width, int height) {
    UserFiles.save(
        new Home(folder).pack().resolve("ragdoll-volleyball/game.json"),
        ONE_POINT.getBytes(StandardCharsets.UTF_8));
    tour = new ScreenTour(folder, "volley", language, width, height);
    tour.visit(() -> tour.fire("#game-ragdoll-volleyball"));
    tour.visit(this::visitTitle);
    tour.visit(this::visitMatch);
    assertThat(tour.finish()).isEmpty();
  }

  private void visitTitle() {
    tour.fire("#opponent-human");
    tour.run(0.1);
    tour.look("title");
    tour.fire("#opponent-middle");
    tour.fire("#how-to-play");
    tour.look("guide");
    tour.fire("#guide-close");
    tour.fire("#play");
  }

  private void visitMatch() {
    tour.run(0.4);
    tour.look("serve");
    for (String id : List.of("#pause", "#reset")) {
      Bounds size = tour.shell().scene().lookup(id).getLayoutBounds();
      assertThat(Math.min(size.getWidth(), size.getHeight())).as(id).isGreaterThanOrEqualTo(44);
    }
    finishMatch();
    tour.look("point");
    tour.run(2);
    assertThat(tour.shell().scene().lookup("#result-screen")).isNotNull();
    tour.look("result");
    ScrollPane sheet = (ScrollPane) tour.shell().scene().lookup(".result-card .scroll-pane");
    assertThat(sheet.lookup(".remark")).isNotNull();
    assertThat(sheet.getContent().getLayoutBounds().getHeight())
        .as("the card fits without scrolling")
        .isLessThanOrEqualTo(sheet.getViewportBounds().getHeight());
  }

  private void finishMatch() {
    Match match = (Match) tour.session().playback().run().simulation();
    for (int step = 0; step < 100 && match.phase() != Phase.OVER; step++) {
      tour.run(1);
    }
    assertThat(match.phase()).isEqualTo(Phase.OVER);
  }
}
