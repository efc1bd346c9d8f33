package toybench.ui.three;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import toybench.ui.fx.Toolkit;

class QuadMeshTest {
  private final QuadMesh quads = new QuadMesh(100, new PhongMaterial());

  @BeforeAll
  static void startJavaFx() {
    Toolkit.start();
  }

  @Test
  void itChangesMeshesRatherThanTheFacesOfOne() {
    TriangleMesh small = draw(3);
    int[] faces = small.getFaces().toArray(null);
    assertThat(draw(60)).isNotSameAs(small);
    assertThat(draw(4)).isSameAs(small);
    assertThat(small.getFaces().toArray(null)).isEqualTo(faces);
  }

  @Test
  void whatDoesNotFitIsLeftOut() {
    assertThat(draw(500).getPoints().size()).isEqualTo(100 * 4 * 3);
  }

  @Test
  void itHidesWhenNothingIsDrawn() {
    draw(5);
    assertThat(quads.node().isVisible()).isTrue();
    draw(0);
    assertThat(quads.node().isVisible()).isFalse();
  }

  private TriangleMesh draw(int count) {
    for (int quad = 0; quad < count; quad++) {
      quads.corner(quad, 0, 0, 0, 0);
      quads.corner(quad, 0, 1, 0, 1);
      quads.corner(quad + 1, 0, 1, 1, 1);
      quads.corner(quad + 1, 0, 0, 1, 0);
    }
    quads.finish();
    return (TriangleMesh) ((MeshView) quads.node()).getMesh();
  }
}
