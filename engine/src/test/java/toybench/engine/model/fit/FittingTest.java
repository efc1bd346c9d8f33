package toybench.engine.model.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;

class FittingTest {
  private static final Model SWORDSMAN =
      new ModelBuilder()
          .add(0xffffff, Shapes.box(1, 2, 1).at(5, 7, 5))
          .add(0xffffff, Shapes.box(0.02, 0.02, 3).at(5, 7, 7))
          .build();

  @Test
  void aThingIsCentredOnItsBox() {
    Bounds box = new Pose(Fitting.fit(SWORDSMAN, 2, 10)).bounds();
    assertThat(box.minZ()).isCloseTo(-2, within(1e-4f));
  }

  @Test
  void aFigureStandsWithItsBodyOnTheSpotWhateverItHoldsOut() {
    Bounds box = new Pose(Fitting.fitFigure(SWORDSMAN, 2, 10)).bounds();
    assertThat(box.minZ()).isCloseTo(-0.5f, within(0.06f));
    assertThat(box.minX()).isCloseTo(-0.5f, within(1e-4f));
    assertThat(box.minY()).isCloseTo(0, within(1e-4f));
  }
}
