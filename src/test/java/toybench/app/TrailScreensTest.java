package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.run.Playback;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.launcher.session.Opening;
import toybench.ui.text.Language;

/** Wound back, each game shows its hero's way ahead, beside a tuner whose text is whole. */
class TrailScreensTest {
  static Stream<String> games() {
    return Games.installed().all().stream().map(Game::id);
  }

  @ParameterizedTest
  @MethodSource("games")
  void theTrailStartsInSight(String id, @TempDir Path home) {
    ScreenTour tour = new ScreenTour(home, "trail-" + id, Language.ENGLISH, 1280, 720);
    Game<?> game = Games.installed().named(id);
    Pack pack = Pack.in(home, game.content().builtIn());
    LiveContent content = new LiveContent(pack, pack.builtIn(), Map.of());
    tour.visit(
        () -> tour.shell().open(id, new Opening(content, 7L, null, Map.of(), true, null, null)));
    tour.visit(() -> {
      tour.session().toggleTuner();
      Playback<?> playback = tour.session().playback();
      playback.setBot(BotSkill.CASUAL);
      while (!playback.over() && playback.run().tick() < Ticks.of(8)) {
        playback.advance(Ticks.SECONDS, () -> InputFrame.NONE, () -> {});
      }
      playback.seek(playback.run().tick() * 2 / 3);
      playback.work(() -> true);
      tour.run(0.5);
      tour.look("rewound");
      Node trail = tour.shell().scene().lookup("#predicted-trail");
      assertThat(trail.getParent().isVisible()).isTrue();
      assertThat(
              trail
                  .localToScene(trail.getLayoutBounds())
                  .intersects(tour.session().node().getLayoutBounds()))
          .isTrue();
    });
    assertThat(tour.finish()).isEmpty();
  }
}
