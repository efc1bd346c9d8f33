package toybench.ui.fx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CommissionTest {
  private final Commission<String> commission = new Commission<>();

  @Test
  void theLastOrderComesOnceOnItsThirdFrame() {
    commission.order(() -> "first");
    commission.collect(false);
    commission.order(() -> "second");
    assertThat(Stream.generate(() -> commission.collect(false).orElse("")).limit(4))
        .containsExactly("", "", "second", "");
  }

  @Test
  void aHurryGetsItAtOnceUnlessItWasCancelled() {
    commission.order(() -> "made");
    assertThat(commission.collect(true)).contains("made");
    commission.order(() -> "made");
    commission.cancel();
    assertThat(commission.collect(true)).isEmpty();
  }
}
