package toybench.ui.three;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import javafx.geometry.Point3D;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** Masks of 100 pixels over 10 units, so that x = 0 lies between columns 49 and 50. */
class ShadowMaskTest {
  private static final float[] SQUARE = {-1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1};
  private static final int[] TRIANGLES = {0, 1, 2, 0, 2, 3};

  private final ShadowMask mask = new ShadowMask(100, 10);

  @Test
  void aRaisedThingCastsItsShadowAlongTheLight() {
    mask.cast(SQUARE, TRIANGLES, new Matrix4f().translation(0, 3, 0), new Point3D(1, -1, -0.5));
    mask.settle(0.2, 0.4);
    assertThat(mask.shade(80, 35)).isCloseTo(0.4f, within(1e-4f));
    assertThat(mask.shade(50, 50)).isCloseTo(0, within(1e-4f));
  }

  @Test
  void blurringSoftensTheEdgeAndKeepsTheAmountOfShade() {
    castSquare(0.6, 1);
    assertThat(mask.shade(60, 50)).isBetween(0.3f, 0.7f);
    double total =
        IntStream.range(0, 100 * 100).mapToDouble(at -> mask.shade(at % 100, at / 100)).sum();
    assertThat(total).isCloseTo(20 * 20, within(0.1));
  }

  @Test
  void overlappingTrianglesShadeOnceButLayersDeepenEachOther() {
    mask.cast(SQUARE, TRIANGLES, new Matrix4f(), ShadowMask.OVERHEAD);
    castSquare(0.2, 0.5);
    assertThat(mask.shade(50, 50)).isCloseTo(0.5f, within(1e-4f));
    castSquare(0.2, 0.5);
    assertThat(mask.shade(50, 50)).isCloseTo(0.75f, within(1e-4f));
  }

  @Test
  void aTriangleThatFacesAwayOrOverhangsTheMaskStillCasts() {
    mask.cast(SQUARE, TRIANGLES, new Matrix4f().scaling(-50, 1, 50), ShadowMask.OVERHEAD);
    mask.settle(0.2, 1);
    assertThat(mask.shade(10, 90)).isCloseTo(1, within(1e-4f));
  }

  @Test
  void clearingLeavesNoShade() {
    castSquare(0.2, 1);
    mask.clear(10);
    assertThat(mask.shade(50, 50)).isZero();
  }

  private void castSquare(double softness, double strength) {
    mask.cast(SQUARE, TRIANGLES, new Matrix4f(), ShadowMask.OVERHEAD);
    mask.settle(softness, strength);
  }
}
