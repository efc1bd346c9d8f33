package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.document.Document;
import toybench.engine.run.Run;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.spec.ChunkSpec;

/** A run stays ranked when other levels are changed, so it must not depend on them. */
class SeparateLevelsTest {
  private static final int TICKS = Ticks.of(3);

  @ParameterizedTest
  @ValueSource(strings = {"lightkeeper", "mouse-house", "circuit-puzzle", "monster-block"})
  void eachLevelPlaysTheSameAndUntunedWithoutTheOthers(String id) {
    Game<?> game = Games.installed().named(id);
    Content builtIn = game.content().builtIn();
    ContentKind<?> kind = game.separateLevels().orElseThrow();
    for (String level : game.levels(builtIn)) {
      RunSetup setup = RunSetup.choose(game, builtIn, 11, level, Map.of());
      Map<String, Document<?>> own = new HashMap<>(builtIn.documents());
      own.keySet().retainAll(Set.of(kind.file(level)));
      Run<?> alone = played(game, builtIn.replacing(List.of(kind), own), setup);

      assertThat(alone.hash()).as(level).isEqualTo(played(game, builtIn, setup).hash());
      assertThat(alone.everOverrode(builtIn)).as(level).isFalse();
    }
  }

  @Test
  void aMissingChunkTunesTheEndlessTrack() {
    Game<?> game = Games.installed().named("bison-launch");
    Content builtIn = game.content().builtIn();
    Map<String, Document<?>> chunks = new HashMap<>(builtIn.documents());
    chunks.remove(ChunkSpec.KIND.file(builtIn.all(ChunkSpec.KIND).firstKey()));
    RunSetup setup = RunSetup.choose(game, builtIn, 11, null, Map.of());
    assertThat(
            played(game, builtIn.replacing(List.of(ChunkSpec.KIND), chunks), setup)
                .everOverrode(builtIn))
        .isTrue();
  }

  private static <S extends Simulation<S>> Run<S> played(
      Game<S> game, Content content, RunSetup setup) {
    Run<S> run = new Run<>(game, content, setup);
    while (!run.finished() && run.tick() < TICKS) {
      run.step(InputFrame.NONE);
    }
    return run;
  }
}
