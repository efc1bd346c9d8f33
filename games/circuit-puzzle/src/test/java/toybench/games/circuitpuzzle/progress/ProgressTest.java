package toybench.games.circuitpuzzle.progress;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Edition;
import toybench.games.circuitpuzzle.CircuitPuzzle;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;

class ProgressTest {
  private static final String LEVEL = "first-light";
  private final Content before = new CircuitPuzzle().content().builtIn();
  private final Content edited = widened(before);

  @Test
  void anEditSetsStarsAndScoreAsideUntilTheLevelIsSolvedAgain() {
    Progress progress = Progress.NONE.withSolved(LEVEL, on(before, 3, 1900));
    assertThat(progress.best(LEVEL, before)).contains(on(before, 3, 1900));
    assertThat(progress.best(LEVEL, edited)).isEmpty();
    assertThat(progress.withSolved(LEVEL, on(edited, 1, 500)).best(LEVEL, edited))
        .contains(on(edited, 1, 500));
  }

  @Test
  void aBestThatNamesNoEditionStandsAndTakesThatOfTheNextWin() {
    Progress old = Progress.NONE.withSolved(LEVEL, new Progress.Best(3, 1900));
    assertThat(old.best(LEVEL, edited)).isPresent();
    assertThat(old.withSolved(LEVEL, on(before, 1, 1950)).best(LEVEL, before))
        .contains(on(before, 3, 1950));
  }

  private static Progress.Best on(Content content, int stars, long score) {
    return new Progress.Best(stars, score, Edition.of(content, LEVEL));
  }

  private static Content widened(Content content) {
    String file = LevelSpec.KIND.file(LEVEL);
    ObjectNode level = content.documents().get(file).toJson();
    level.put("width", level.get("width").asInt() + 1);
    return content.withDocument(file, JsonSource.of(file, level));
  }
}
