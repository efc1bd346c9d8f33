package toybench.games.circuitpuzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.content.Content;
import toybench.games.circuitpuzzle.rules.LevelCheck;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

/** The levels that come with the game. */
class CourseTest {
  private static final Content CONTENT = new CircuitPuzzle().content().builtIn();

  static List<String> course() {
    return CONTENT.get(Tuning.KIND).course();
  }

  @Test
  void theCourseHasEveryLevelStageByStage() {
    assertThat(course()).containsExactlyInAnyOrderElementsOf(CONTENT.all(LevelSpec.KIND).keySet());
    List<LevelSpec.Stage> stages = course().stream().map(id -> level(id).stage()).toList();
    assertThat(stages).isSorted();
    assertThat(Collections.frequency(stages, LevelSpec.Stage.TUTORIAL)).isGreaterThanOrEqualTo(6);
    assertThat(Collections.frequency(stages, LevelSpec.Stage.MIDDLE)).isGreaterThanOrEqualTo(12);
    assertThat(Collections.frequency(stages, LevelSpec.Stage.CHALLENGE)).isGreaterThanOrEqualTo(6);
  }

  @ParameterizedTest
  @MethodSource("course")
  void aLevelPassesTheCheckAndKeepsItsSolutionToItself(String id) {
    LevelSpec level = level(id);
    assertThat(LevelCheck.findings(level, CONTENT.get(Tuning.KIND))).isEmpty();
    assertThat(Board.drawn(level)).isEqualTo(Board.atStart(level));
    assertThat(level.hint()).isNotNull();
    assertThat(level.par()).isNotNull();
  }

  @Test
  void aChallengeHasObstaclesAndHalfAsMuchTimeAgainAsItsPar() {
    assertThat(CONTENT.all(LevelSpec.KIND).values())
        .filteredOn(level -> level.stage() == LevelSpec.Stage.CHALLENGE)
        .allSatisfy(level -> {
          assertThat(level.movers()).isNotEmpty();
          assertThat(level.timeLimit())
              .isGreaterThanOrEqualTo(1.5 * Objects.requireNonNull(level.par()).seconds());
        });
  }

  @ParameterizedTest
  @MethodSource("course")
  void aLevelsFileIsWhatSavingItWouldWrite(String id) throws IOException {
    try (InputStream file =
        CircuitPuzzle.class.getResourceAsStream("content/" + LevelSpec.KIND.file(id))) {
      assertThat(file).hasBinaryContent(LevelSpec.KIND.type().of(level(id)).toBytes());
    }
  }

  private static LevelSpec level(String id) {
    return Objects.requireNonNull(CONTENT.all(LevelSpec.KIND).get(id));
  }
}
