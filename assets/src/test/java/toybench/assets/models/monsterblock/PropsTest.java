package toybench.assets.models.monsterblock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.assets.models.Catalogue;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;

class PropsTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      textBlock =
          """
          # name,          most x, y,   z,    triangles
          car-red,         1.9,  1,    0.95, 900
          car-blue,        1.9,  1,    0.95, 900
          car-cream,       1.9,  1,    0.95, 900
          car-teal,        1.9,  1,    0.95, 900
          car-tripo,       1.9,  1,    0.95, 1200
          tree-round,      1.3,  1.7,  1.3,  250
          tree-tall,       1,    2,    1,    250
          tree-bush,       1.4,  1.1,  1.2,  250
          lamp,            0.7,  3,    0.7,  400
          sign-hotel,      2.6,  1.8,  0.8,  1000
          sign-noods,      2.6,  2.1,  0.8,  1000
          sign-tripo,      3,    1.3,  0.8,  1000
          sculpture-tripo, 3.2,  1.3,  1.1,  1000
          workshop-tripo,  2.8,  1,    0.18, 1000
          roof-tank,       1.1,  1.5,  1.1,  250
          roof-vent,       1.2,  0.8,  0.8,  250
          roof-antenna,    0.9,  1.7,  0.6,  250
          roof-hut,        1.25, 1,    1.1,  250
          """)
  void aPropStandsCentredOnTheGroundAndFillsItsRoom(
      String name, float x, float y, float z, int triangles) {
    Model model = Catalogue.named(name).build();
    Bounds bounds = new Pose(model).bounds();
    assertThat(model.skinned()).isFalse();
    assertThat(model.triangleCount()).isLessThan(triangles);
    assertThat(bounds.minY()).isCloseTo(0, within(0.01f));
    assertThat(Math.hypot(bounds.centre().x, bounds.centre().z)).isLessThan(0.1);
    assertThat(bounds.width()).isBetween(0.85f * x, x + 0.001f);
    assertThat(bounds.height()).isBetween(0.85f * y, y + 0.001f);
    assertThat(bounds.depth()).isBetween(0.85f * z, z + 0.001f);
  }

  @Test
  void theWorkshopsBackIsOnTheWall() {
    assertThat(new Pose(TripoWorkshop.model()).bounds().minZ()).isCloseTo(0, within(1e-4f));
  }
}
