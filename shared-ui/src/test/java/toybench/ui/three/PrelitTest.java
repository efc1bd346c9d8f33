package toybench.ui.three;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point3D;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;

class PrelitTest {
  private final LightRig noon =
      new LightRig(
          new Point3D(0, -1, 0), Color.gray(0.4), Color.gray(0.4), Color.BLACK, Color.BLACK);

  @Test
  void squareFacesTakeTheirLightIntoTheirPaint() {
    Model box = new ModelBuilder().add(0xffffff, Shapes.box(1, 1, 1)).build();
    Prelit split = Prelit.of(box, noon);
    assertThat(split.rest().parts()).isEmpty();
    assertThat(split.painted().parts())
        .extracting(part -> part.surface().tint() & 0xff)
        .containsExactlyInAnyOrder(204, 102, 102, 102, 102, 102);
  }

  @Test
  void turnedFacesAreLeftToTheLights() {
    Model box = new ModelBuilder().add(0xffffff, Shapes.box(1, 1, 1).turnedY(30)).build();
    Prelit split = Prelit.of(box, noon);
    assertThat(split.painted().triangleCount()).isEqualTo(4);
    assertThat(split.rest().triangleCount()).isEqualTo(8);
  }
}
