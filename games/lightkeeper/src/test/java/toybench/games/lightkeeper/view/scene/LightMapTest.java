package toybench.games.lightkeeper.view.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

class LightMapTest {
  private static final Box VIEW = new Box(0, 0, Stage.WIDTH, Stage.HEIGHT);
  private static final int BLACK = 0xff000000;

  private final LightMap light = new LightMap();

  @Test
  void aWallIsLitOnItsFaceAndLeavesTheFarSideDark() {
    light.begin(VIEW, (column, _) -> column == 16);
    light.lamp(200, 120, 100, Colours.WHITE, 1);
    Raster frame = litWhite();

    assertThat(Colours.red(frame.get(16 * Tile.SIZE + 2, 120))).isGreaterThan(100);
    assertThat(Colours.red(frame.get(155, 120))).isGreaterThan(100);
    for (int y = 0; y < Stage.HEIGHT; y++) {
      assertThat(Colours.red(frame.get(245, y))).isLessThan(3);
    }
  }

  @Test
  void aShadowMovesWithItsLight() {
    Shadows.Walls pillar = (column, row) -> column == 16 && row == 8;
    light.begin(VIEW, pillar);
    light.lamp(200, 119, 120, Colours.WHITE, 1);
    assertThat(Colours.red(litWhite().get(260, 119))).isLessThan(3);

    light.begin(VIEW, pillar);
    light.lamp(200, 80, 120, Colours.WHITE, 1);
    assertThat(Colours.red(litWhite().get(260, 119))).isGreaterThan(50);
  }

  @Test
  void aHeapOfRedLightsSpillsIntoNoOtherColour() {
    light.begin(VIEW, (_, _) -> false);
    for (int lamp = 0; lamp < 40; lamp++) {
      light.lamp(200, 120, 40, 0xff0000, 1);
    }

    assertThat(litWhite().get(200, 120)).isEqualTo(0xffff0101);
  }

  private Raster litWhite() {
    Raster frame = new Raster(Stage.WIDTH, Stage.HEIGHT);
    frame.fill(0, 0, Stage.WIDTH, Stage.HEIGHT, Colours.WHITE);
    light.lightBehind(frame, new Raster(Stage.WIDTH, Stage.HEIGHT), BLACK, 0);
    return frame;
  }
}
