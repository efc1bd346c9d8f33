package toybench.engine.model.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.model.Model;
import toybench.engine.model.Pixels;

class AreaFilterTest {
  @Test
  void fineStripesBecomeTheirMeanLightWhenAFileIsRead() {
    int[] stripes =
        IntStream.range(0, 4096).map(x -> x % 2 == 0 ? 0xffffffff : 0xff000000).toArray();
    Model model = GlbSketch.triangle().textured(GlbSketch.png(4096, stripes)).read();
    assertThat(model.parts().getFirst().surface().texture().argb())
        .hasSize(2048)
        .containsOnly(0xffb4b4b4);
  }

  @ParameterizedTest
  @ValueSource(ints = {0xff3070c0, 0x803070c0, 0x003070c0})
  void oneColourStaysTheSameAtAnyRatio(int colour) {
    int[] argb = new int[37 * 23];
    Arrays.fill(argb, colour);
    assertThat(AreaFilter.shrink(new Pixels(37, 23, argb), 10).argb())
        .hasSize(100)
        .containsOnly(colour);
  }

  @Test
  void aTransparentPixelDoesNotDarkenItsNeighbour() {
    Pixels edge = new Pixels(2, 1, new int[] {0xffff0000, 0});
    assertThat(AreaFilter.shrink(edge, 1).argb()[0] & 0xffffff).isEqualTo(0xff0000);
  }
}
