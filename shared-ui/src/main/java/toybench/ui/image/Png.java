package toybench.ui.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.image.Image;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import toybench.engine.model.Pixels;

/** Writes images as PNG files. */
public final class Png {
  private Png() {}

  /** Writes the image with its alpha, making the file's folder if need be. */
  public static void write(Image image, Path file) throws IOException {
    Path folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Files.write(file, encode(image));
  }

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
