package toybench.engine.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class LineupTest {
  @Test
  void namedItemsComeFirstAndOnceAndMissingOnesNotAtAll() {
    assertThat(Lineup.order(List.of("c", "gone", "a", "c"), List.of("a", "b", "c", "d")))
        .containsExactly("c", "a", "b", "d");
  }
}
