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
 * @param keptSide a longer image is shrunk to this
 */
record ImageDecoder(String what, int keptSide, Budget budget) {
  static final int MAX_SIDE = 8192;

  /** The WebP decoder holds the whole image in memory, however little of it is kept. */
  static final int MAX_WEBP_SIDE = 4096;

  /** Refuses an image that would have to be shrunk. */
  Pixels decodeUnshrunk(byte[] bytes) {
    return decode(bytes, Math.min(keptSide, MAX_SIDE));
  }

  Pixels decode(byte[] bytes) {
    return decode(bytes, MAX_SIDE);
  }

  private Pixels decode(byte[] bytes, int maxSide) {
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
      return pixels(
          read(reader, format.equals("webp") ? Math.min(maxSide, MAX_WEBP_SIDE) : maxSide));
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
    // Skipping pixels saves memory, but only down to twice the size kept: the rest is filtered.
    thinning.setSourceSubsampling(
        Math.ceilDiv(width, 2 * keptSide), Math.ceilDiv(height, 2 * keptSide), 0, 0);
    return reader.read(0, thinning);
  }

  private Pixels pixels(BufferedImage image) {
    int width = Math.min(image.getWidth(), keptSide);
    int height = Math.min(image.getHeight(), keptSide);
    Pixels kept = new Pixels(width, height, budget.ints((long) width * height));
    AreaFilter.Rows rows = rows(image);
    if (width < image.getWidth() || height < image.getHeight()) {
      AreaFilter.shrink(rows, image.getWidth(), image.getHeight(), kept);
      return kept;
    }
    int[] row = new int[width];
    for (int y = 0; y < height; y++) {
      rows.read(y, row);
      System.arraycopy(row, 0, kept.argb(), y * width, width);
    }
    return kept;
  }

  private static AreaFilter.Rows rows(BufferedImage image) {
    if (image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
      return (y, argb) -> copyGrey(image, y, argb);
    }
    if (image.getType() == BufferedImage.TYPE_3BYTE_BGR) {
      return (y, argb) -> copyRgb(image.getRaster(), y, argb);
    }
    return (y, argb) -> image.getRGB(0, y, argb.length, 1, argb, 0, argb.length);
  }

  /** The layout of nearly every large texture, which getRGB takes several times as long over. */
  private static void copyRgb(Raster raster, int y, int[] argb) {
    byte[] rgb = (byte[]) raster.getDataElements(0, y, argb.length, 1, null);
    for (int x = 0; x < argb.length; x++) {
      argb[x] =
          Argb.ALPHA
              | (rgb[x * 3] & 0xff) << 16
              | (rgb[x * 3 + 1] & 0xff) << 8
              | (rgb[x * 3 + 2] & 0xff);
    }
  }

  /** Java takes grey for linear light, and getRGB would wash it out. */
  private static void copyGrey(BufferedImage image, int y, int[] argb) {
    ColorModel model = image.getColorModel();
    Raster raster = image.getRaster();
    int largest = (1 << model.getComponentSize(0)) - 1;
    for (int x = 0; x < argb.length; x++) {
      int grey = raster.getSample(x, y, 0) * 255 / largest;
      int alpha = model.hasAlpha() ? raster.getSample(x, y, 1) * 255 / largest : 255;
      argb[x] = alpha << 24 | grey * 0x010101;
    }
  }
}
