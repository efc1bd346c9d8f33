package toybench.ui.fx;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class QualityGovernorTest {
  private final QualityGovernor governor = new QualityGovernor();

  @Test
  void aCrawlCostsResolutionSmoothEdgesDetailAndParticlesAndQuickFramesBringThemBack() {
    assertThat(run(8, 5, true)).isEqualTo(new Quality(0.75, false, false, 0.35));
    assertThat(run(60, 5, true).detailed()).isFalse();
    assertThat(run(60, 40, true)).isEqualTo(Quality.HIGH);
  }

  @Test
  void aDisplayOfThirtyHertzCostsOnlyTheExtraSharpness() {
    assertThat(run(30, 60, true)).isEqualTo(new Quality(1, true, true, 1));
  }

  @Test
  void oneStallChangesNothing() {
    governor.afterFrame(4, true);
    assertThat(run(60, 1, true)).isEqualTo(Quality.HIGH);
  }

  @Test
  void aPauseLooksItsBestAndPlayGoesOnWhereItWas() {
    Quality inPlay = run(20, 5, true);
    assertThat(run(5, 30, false)).isEqualTo(new Quality(1, true, true, 1));
    assertThat(governor.afterFrame(0, true)).isEqualTo(inPlay);
  }

  @Test
  void aSlowMenuDoesNotDecideForTheGame() {
    run(5, 30, false);
    assertThat(governor.afterFrame(0, true).antialiased()).isTrue();
  }

  @Test
  void itTriesAStepThatWasTooMuchLessAndLessOften() {
    Quality quality = Quality.HIGH;
    int changes = 0;
    for (double time = 0; time < 600; ) {
      double frame = quality.antialiased() ? 1.0 / 20 : 1.0 / 60;
      Quality next = governor.afterFrame(frame, true);
      changes += next.antialiased() == quality.antialiased() ? 0 : 1;
      quality = next;
      time += frame;
    }
    assertThat(changes).isBetween(3, 13);
  }

  private Quality run(int framesPerSecond, int seconds, boolean inPlay) {
    for (int frame = 0; frame < framesPerSecond * seconds; frame++) {
      governor.afterFrame(1.0 / framesPerSecond, inPlay);
    }
    return governor.afterFrame(0, inPlay);
  }
}
