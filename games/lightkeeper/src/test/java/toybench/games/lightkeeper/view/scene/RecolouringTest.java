package toybench.games.lightkeeper.view.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.ui.pixel.Raster;

class RecolouringTest {
  private static final Palette PALETTE =
      new Palette(0x111213, 0x212223, 0x313233, 0x414243, 0x515253);

  private final Sprites sprites = new Sprites();

  @ParameterizedTest
  @ValueSource(strings = {"idle", "run", "jump", "fall", "slide", "dash", "hurt", "cheer"})
  void theHeroWearsThePaletteAndNoKeyColour(String animation) {
    int[] worn =
        sprites.hero(animation, PALETTE).stream()
            .flatMapToInt(frame -> Arrays.stream(frame.pixels().argb()))
            .distinct()
            .toArray();

    assertThat(worn)
        .contains(0xff111213, 0xff212223, 0xff313233, 0xff414243, 0xff515253)
        .doesNotContain(0xff0080ff, 0xffff0000, 0xffffc000, 0xff00ff00, 0xffff00ff);
  }

  @Test
  void aPartKeepsItsShadingAndOtherColoursStay() {
    Raster keys = new Raster(4, 1);
    keys.set(0, 0, 0xff7f0000);
    keys.set(1, 0, 0xffff0000);
    keys.set(2, 0, 0xffff8080);
    keys.set(3, 0, 0xff123456);

    Raster dressed = Sprites.dress(keys, Palette.DEFAULT);

    assertThat(Colours.green(dressed.get(1, 0)))
        .isStrictlyBetween(Colours.green(dressed.get(0, 0)), Colours.green(dressed.get(2, 0)));
    assertThat(dressed.get(3, 0)).isEqualTo(0xff123456);
  }

  @Test
  void anEnemyWithAnUnknownSpriteIsABeetle() {
    assertThat(sprites.enemy("dragon")).isSameAs(sprites.enemy("beetle"));
  }
}
