package toybench.games.mousehouse.view.world;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.space.Vec3;

class FixturesTest {
  @ParameterizedTest
  @CsvSource({
    "just passed, 0, 0, 3, 1",
    "ahead, 0, 0, -3, 0",
    "to one side, 4, 0, 3, 0",
    "on a shelf below, 0, -8, 3, 0",
    "on a shelf above, 0, 8, 3, 0",
    "behind the camera, 0, 0, 10, 0"
  })
  void aFlagDucksOnlyWhereItWouldHideTheMouse(
      String where, double x, double y, double z, double expected) {
    assertThat(Fixtures.inTheWay(new Vec3(x, y, z), 3, new Vector3d(), new Vector3d(0, 4, 7)))
        .as(where)
        .isEqualTo(expected);
  }
}
