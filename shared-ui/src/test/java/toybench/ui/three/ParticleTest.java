package toybench.ui.three;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ParticleTest {
  private static final Particle.Physics DEBRIS = Particle.Physics.DEBRIS;

  @Test
  void debrisBouncesAndNeverSinksThroughTheFloor() {
    Particle chunk = thrown();
    int bounces = 0;
    boolean falling = false;
    while (chunk.alive()) {
      double before = chunk.position().y;
      chunk.advance(1.0 / 60, DEBRIS, 0);
      bounces += falling && chunk.position().y > before ? 1 : 0;
      falling = chunk.position().y < before;
      assertThat(chunk.position().y).isGreaterThanOrEqualTo(0);
    }
    assertThat(bounces).isGreaterThanOrEqualTo(2);
  }

  @Test
  void oneLongFrameTakesItWhereManyShortOnesDo() {
    Particle once = thrown();
    Particle often = thrown();
    once.advance(1, DEBRIS, 0);
    for (int frame = 0; frame < 60; frame++) {
      often.advance(1.0 / 60, DEBRIS, 0);
    }
    assertThat(once.position().distance(often.position())).isLessThan(0.01);
  }

  @Test
  void itShrinksAwayRatherThanVanishing() {
    Particle chunk = thrown();
    assertThat(chunk.size(DEBRIS)).isEqualTo(0.5);
    chunk.advance(1.97, DEBRIS, 0);
    assertThat(chunk.size(DEBRIS)).isBetween(0.0, 0.02);
  }

  private static Particle thrown() {
    Particle particle = new Particle();
    particle.start(0.5, 2);
    return particle.at(0, 3, 0).moving(4, 5, 0).spinning(6);
  }
}
