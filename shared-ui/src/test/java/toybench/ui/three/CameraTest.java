package toybench.ui.three;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import javafx.geometry.Rectangle2D;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.ui.fx.Toolkit;

class CameraTest {
  private static final List<Vector3dc> CORE =
      List.of(new Vector3d(-3, 0, 3), new Vector3d(3, 2, -3));
  private static final List<Vector3dc> WHOLE =
      List.of(new Vector3d(-30, 0, 0), new Vector3d(30, 0, 0));

  private final Lens lens = new Lens();
  private final FollowCamera camera = new FollowCamera(lens);

  @BeforeAll
  static void startJavaFx() {
    Toolkit.start();
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 30, 60, 144, 240})
  void itFollowsAtTheSamePaceAtAnyFrameRate(int rate) {
    camera.follow(over(0), 0.5, 0);
    for (int frame = 0; frame < rate / 2; frame++) {
      camera.follow(over(10), 0.5, 1.0 / rate);
    }
    assertThat(lens.eye().x()).isCloseTo(10 * (1 - Math.exp(-1)), within(1e-9));
  }

  @Test
  void aMoveStartsGentlyAndArrivesOnTime() {
    camera.follow(over(0), 0.5, 0);
    camera.beginMove(1);
    camera.follow(over(10), 0.5, 0.1);
    assertThat(lens.eye().x()).isBetween(0.01, 0.5);
    camera.follow(over(10), 0.5, 0.9);
    assertThat(lens.eye().x()).isCloseTo(10, within(1e-9));
  }

  @Test
  void aShakeGoesOneWayAndDiesOut() {
    camera.shake(0.3, 0, 0);
    camera.shake(0, 0.1, 0);
    camera.follow(over(0), 0.5, 1);
    assertThat(lens.eye()).isEqualTo(new Vector3d(0.3, 20, 20));
    camera.follow(over(0), 0.5, 1);
    assertThat(lens.eye()).isEqualTo(over(0).eye());
  }

  @Test
  void aViewThatAlreadyHoldsTheEssentialsIsLeftAlone() {
    Viewpoint viewpoint = over(0);
    new Framing(CORE, WHOLE).fit(viewpoint, 1, new Rectangle2D(0, 0, 1, 1));
    assertThat(viewpoint.eye().distance(over(0).eye())).isLessThan(1e-9);
  }

  @Test
  void theSubjectMayRunOffTheViewButNotUnderAMenu() {
    Viewpoint viewpoint = over(0);
    new Framing(CORE, WHOLE).fit(viewpoint, 1, new Rectangle2D(0.4, 0, 0.6, 1));
    camera.follow(viewpoint, 0, 0);
    assertThat(CORE).allSatisfy(point -> assertThat(across(point)).isBetween(40.0, 100.001));
    assertThat(across(WHOLE.getFirst())).isCloseTo(40, within(0.001));
    assertThat(across(WHOLE.getLast())).isGreaterThan(100);
  }

  private double across(Vector3dc point) {
    Vector2d pixel = new Vector2d();
    assertThat(lens.project(point.x(), point.y(), point.z(), 100, 100, pixel)).isTrue();
    return pixel.x;
  }

  private static Viewpoint over(double x) {
    Viewpoint viewpoint = new Viewpoint();
    viewpoint.eye().set(x, 20, 20);
    viewpoint.target().set(x, 0, 0);
    return viewpoint;
  }
}
