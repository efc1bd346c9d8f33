package toybench.games.mousehouse.progress;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import toybench.games.mousehouse.rules.spec.Mode;

class ProgressTest {
  @Test
  void eachBestIsKeptFromTheRaceThatSetIt() {
    Progress progress =
        Progress.NONE
            .with("kitchen", Mode.RACE, new Best(70, 1, 3))
            .with("kitchen", Mode.RACE, new Best(65, 2, 1))
            .with("kitchen", Mode.RACE, new Best(120, 5, 9));

    assertThat(progress.best("kitchen", Mode.RACE)).contains(new Best(65, 1, 9));
    assertThat(progress.best("kitchen", Mode.ONE_LIFE)).isEmpty();
    assertThat(progress.best("lounge", Mode.RACE)).isEmpty();
  }
}
