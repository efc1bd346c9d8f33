package toybench.assets.sprites;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import toybench.assets.sprites.figures.Figures;
import toybench.assets.sprites.zones.Zones;
import toybench.engine.document.UserFiles;
import toybench.ui.pixel.Raster;

/** All the pixel art, and its baking, which needs no display. */
public final class Sprites {
  public static final List<SpriteSource> ALL =
      Stream.concat(Figures.ALL.stream(), Zones.ALL.stream()).toList();

  private Sprites() {}

  /** Rewrites every PNG under a repository's root. */
  public static void bake(Path root) {
    for (SpriteSource source : ALL) {
      UserFiles.save(root.resolve(source.file()), encode(source.maker().get()));
    }
    System.out.printf("%d sprites%n", ALL.size());
  }

  // Not by way of a JavaFX image, which would round the colours of see-through pixels.
  private static byte[] encode(Raster picture) {
    int width = picture.width();
    BufferedImage image = new BufferedImage(width, picture.height(), BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, width, picture.height(), picture.pixels().argb(), 0, width);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", bytes);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return bytes.toByteArray();
  }
}
