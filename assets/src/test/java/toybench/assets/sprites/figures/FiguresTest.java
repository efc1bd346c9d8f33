package toybench.assets.sprites.figures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.assets.sprites.SpriteSource;
import toybench.ui.pixel.Raster;

class FiguresTest {
  static Stream<SpriteSource> heroStrips() {
    return Figures.ALL.stream().filter(source -> source.name().startsWith("figures/hero-"));
  }

  @ParameterizedTest
  @FieldSource("toybench.assets.sprites.figures.Figures#ALL")
  void aStripIsSquareFramesThatEachDifferFromTheLast(SpriteSource source) {
    Raster strip = source.maker().get();
    assertThat(strip.width() % strip.height()).isZero();
    int[] last = new int[strip.height() * strip.height()];
    for (Raster frame : strip.frames()) {
      assertThat(frame.pixels().argb()).isNotEqualTo(last);
      last = frame.pixels().argb();
    }
  }

  /** A blend of a key with anything else would keep its garish colour when the rest is replaced. */
  @ParameterizedTest
  @MethodSource("heroStrips")
  void theHeroShowsAllFivePartsAndNoBlendOfTheirKeys(SpriteSource source) {
    List<Integer> mids = List.of(0xff0080ff, 0xffff0000, 0xffffc000, 0xff00ff00, 0xffff00ff);
    List<Integer> darks = List.of(0xff00407f, 0xff7f0000, 0xff7f5f00, 0xff007f00, 0xff7f007f);
    List<Integer> lights = List.of(0xff80c0ff, 0xffff8080, 0xffffe080, 0xff80ff80, 0xffff80ff);
    List<Integer> fixed =
        List.of(
            0,
            Material.INK,
            Material.WHITE,
            Material.IRON.dark,
            Material.IRON.mid,
            Material.IRON.light,
            Material.PINK.dark,
            Material.PINK.mid);
    assertThat(Arrays.stream(source.maker().get().pixels().argb()).distinct().boxed().toList())
        .containsAll(mids)
        .isSubsetOf(Stream.of(mids, darks, lights, fixed).flatMap(List::stream).toList());
  }

  @Test
  void aGridWithAnUnknownLetterIsRefusedWithItsRow() {
    assertThatThrownBy(() -> Palette.of(Material.RED).part("1234\n12?4"))
        .hasMessageContaining("12?4");
  }
}
