package toybench.assets.sprites;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import toybench.ui.pixel.Raster;

class BakedSpritesTest {
  private static final Path ROOT = Path.of(System.getProperty("toybench.root"));
  private static final String STALE = "the PNG against its source; run ./studio bake --sprites";

  @ParameterizedTest
  @FieldSource("toybench.assets.sprites.Sprites#ALL")
  void theBakedFileMatchesItsSource(SpriteSource source) throws IOException {
    Raster fresh = source.maker().get();
    Path file = ROOT.resolve(source.file());
    assertThat(file).as(STALE).exists();
    BufferedImage baked = ImageIO.read(file.toFile());
    assertThat(baked.getWidth()).as(STALE).isEqualTo(fresh.width());
    assertThat(baked.getRGB(0, 0, baked.getWidth(), baked.getHeight(), null, 0, baked.getWidth()))
        .as(STALE)
        .isEqualTo(fresh.pixels().argb());
  }

  @Test
  void everyBakedFileHasExactlyOneSource() throws IOException {
    List<Path> listed = Sprites.ALL.stream().map(source -> ROOT.resolve(source.file())).toList();
    for (Path folder : listed.stream().map(Path::getParent).distinct().toList()) {
      try (Stream<Path> files = Files.list(folder)) {
        assertThat(files.filter(file -> file.toString().endsWith(".png")).toList())
            .isSubsetOf(listed);
      }
    }
    assertThat(listed).doesNotHaveDuplicates();
  }
}
