package toybench.engine.model.gltf;

import static toybench.engine.model.gltf.Checks.require;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import toybench.engine.BadInputException;
import toybench.engine.model.Pixels;

/**
 * Decodes a PNG, JPEG or WebP image, checking its stated size first.
 *
 * @param keptSide a longer image is thinned to this while it is read
 */
record ImageDecoder(String what, int keptSide, Budget budget) {
  static final int MAX_SIDE = 8192;

  /** The WebP decoder holds the whole image in memory, however little of it is kept. */
  static final int MAX_WEBP_SIDE = 4096;

  Pixels decode(byte[] bytes) {
    // Files often state the wrong MIME type, so the first byte decides.
    String format =
        switch (bytes.length == 0 ? 0 : Byte.toUnsignedInt(bytes[0])) {
          case 0x89 -> "png";
          case 0xff -> "jpeg";
          case 'R' -> "webp";
          default -> throw new BadInputException(what + " is not a PNG, JPEG or WebP image");
        };
    Iterator<ImageReader> readers = ImageIO.getImageReadersByFormatName(format);
    require(readers.hasNext(), "%s needs the %s decoder, which is not installed", what, format);
    ImageReader reader = readers.next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
      reader.setInput(in, true, true);
      return pixels(read(reader, format.equals("webp") ? MAX_WEBP_SIDE : MAX_SIDE));
    } catch (BadInputException e) {
      throw e;
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      // The decoders report bad data in many ways, among them asking for an impossible array.
      throw new BadInputException(what + " is damaged and cannot be decoded", e);
    } finally {
      reader.dispose();
    }
  }

  private BufferedImage read(ImageReader reader, int maxSide) throws IOException {
    int width = reader.getWidth(0);
    int height = reader.getHeight(0);
    require(
        width <= maxSide && height <= maxSide,
        "%s is %d x %d pixels; the limit is %d a side",
        what,
        width,
        height,
        maxSide);
    budget.pixels((long) width * height);
    ImageReadParam thinning = reader.getDefaultReadParam();
    thinning.setSourceSubsampling(
        Math.ceilDiv(width, keptSide), Math.ceilDiv(height, keptSide), 0, 0);
    return reader.read(0, thinning);
  }

  private Pixels pixels(BufferedImage image) {
    int width = image.getWidth();
    int[] argb = budget.ints((long) width * image.getHeight());
    if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
      copyGrey(image, argb);
    } else {
      image.getRGB(0, 0, width, image.getHeight(), argb, 0, width);
    }
    return new Pixels(width, image.getHeight(), argb);
  }

  /** Java takes grey for linear light, and getRGB would wash it out. */
  private static void copyGrey(BufferedImage image, int[] argb) {
    ColorModel model = image.getColorModel();
    Raster raster = image.getRaster();
    int largest = (1 << model.getComponentSize(0)) - 1;
    for (int at = 0; at < argb.length; at++) {
      int x = at % image.getWidth();
      int y = at / image.getWidth();
      int grey = raster.getSample(x, y, 0) * 255 / largest;
      int alpha = model.hasAlpha() ? raster.getSample(x, y, 1) * 255 / largest : 255;
      argb[at] = alpha << 24 | grey * 0x010101;
    }
  }
}
