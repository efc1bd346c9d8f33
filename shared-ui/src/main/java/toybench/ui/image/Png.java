package toybench.ui.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javafx.scene.image.Image;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import toybench.engine.model.Pixels;

/** Encodes images as PNG, with their alpha. */
public final class Png {
  private Png() {}

  public static byte[] encode(Image image) {
    Pixels pixels = Offscreen.pixels(image);
    BufferedImage copy =
        new BufferedImage(pixels.width(), pixels.height(), BufferedImage.TYPE_INT_ARGB);
    copy.getRaster().setDataElements(0, 0, pixels.width(), pixels.height(), pixels.argb());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(copy, "png", out);
    } catch (IOException impossibleInMemory) {
      throw new UncheckedIOException(impossibleInMemory);
    }
    return bytes.toByteArray();
  }
}
