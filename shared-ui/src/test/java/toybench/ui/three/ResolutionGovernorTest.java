package toybench.ui.three;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ResolutionGovernorTest {
  private final ResolutionGovernor governor = new ResolutionGovernor();

  @Test
  void longFramesDropItToOneAndQuickOnesBringItBack() {
    assertThat(run(30, 5)).isEqualTo(1);
    assertThat(run(60, 5)).isEqualTo(1);
    assertThat(run(60, 40)).isEqualTo(Viewport.FINEST);
  }

  @Test
  void oneStallChangesNothing() {
    governor.afterFrame(4);
    assertThat(run(60, 1)).isEqualTo(Viewport.FINEST);
  }

  @Test
  void steppingThroughAVideoIsNotACrawl() {
    run(24, 45);
    assertThat(governor.crawling()).isFalse();
  }

  @Test
  void aCrawlIsRememberedWhenFramesQuicken() {
    run(8, 3);
    run(60, 10);
    assertThat(governor.crawling()).isTrue();
  }

  private double run(int framesPerSecond, int seconds) {
    for (int frame = 0; frame < framesPerSecond * seconds; frame++) {
      governor.afterFrame(1.0 / framesPerSecond);
    }
    return governor.afterFrame(0);
  }
}
