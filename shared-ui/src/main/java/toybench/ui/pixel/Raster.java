package toybench.ui.pixel;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import toybench.engine.model.Pixels;

/** A picture to draw on, as rows of ARGB values. Whatever falls outside it is left out. */
public final class Raster {
  private final int width;
  private final int height;
  private final int[] argb;

  /** It starts transparent. */
  public Raster(int width, int height) {
    this(new Pixels(width, height, new int[width * height]));
  }

  /** It draws on those very pixels. */
  public Raster(Pixels pixels) {
    width = pixels.width();
    height = pixels.height();
    argb = pixels.argb();
  }

  /** Reads a PNG that lies beside a class. */
  public static Raster load(Class<?> beside, String name) {
    try (InputStream file = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
      BufferedImage image = ImageIO.read(new MemoryCacheImageInputStream(file));
      return new Raster(new Pixels(image.getWidth(), image.getHeight(), argbOf(image)));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** The pixels themselves, not a copy. */
  public Pixels pixels() {
    return new Pixels(width, height, argb);
  }

  /** Transparent outside the picture. */
  public int get(int x, int y) {
    return holds(x, y) ? argb[y * width + x] : 0;
  }

  /** Replaces a pixel, alpha and all. */
  public void set(int x, int y, int colour) {
    if (holds(x, y)) {
      argb[y * width + x] = colour;
    }
  }

  /** Lays a colour over a pixel, by its alpha. */
  public void paint(int x, int y, int colour) {
    if (holds(x, y)) {
      argb[y * width + x] = over(colour, argb[y * width + x]);
    }
  }

  public void fill(int left, int top, int across, int down, int colour) {
    for (int y = Math.max(0, top); y < Math.min(height, top + down); y++) {
      for (int x = Math.max(0, left); x < Math.min(width, left + across); x++) {
        argb[y * width + x] = over(colour, argb[y * width + x]);
      }
    }
  }

  public void draw(Raster picture, int left, int top) {
    draw(picture, left, top, false);
  }

  /** Lays a picture over this one, mirrored left to right if asked. */
  public void draw(Raster picture, int left, int top, boolean mirrored) {
    int firstX = Math.max(0, left);
    int endX = Math.min(width, left + picture.width);
    for (int y = Math.max(0, top); y < Math.min(height, top + picture.height); y++) {
      int row = (y - top) * picture.width;
      for (int x = firstX; x < endX; x++) {
        int colour = picture.argb[row + (mirrored ? picture.width - 1 - (x - left) : x - left)];
        argb[y * width + x] = over(colour, argb[y * width + x]);
      }
    }
  }

  /** A copy of a part. */
  public Raster cut(int left, int top, int across, int down) {
    Raster part = new Raster(across, down);
    part.draw(this, -left, -top);
    return part;
  }

  /** With each pixel made a square. */
  public Raster enlarged(int times) {
    Raster large = new Raster(width() * times, height() * times);
    for (int y = 0; y < large.height(); y++) {
      for (int x = 0; x < large.width(); x++) {
        large.set(x, y, get(x / times, y / times));
      }
    }
    return large;
  }

  /** A copy with each square of some pixels a side averaged into one. */
  public Raster shrunk(int times) {
    Raster small = new Raster(width() / times, height() / times);
    for (int y = 0; y < small.height(); y++) {
      for (int x = 0; x < small.width(); x++) {
        small.set(x, y, average(x * times, y * times, times));
      }
    }
    return small;
  }

  /** The frames of an animation, which are square and lie side by side. */
  public List<Raster> frames() {
    return IntStream.range(0, width / height)
        .mapToObj(frame -> cut(frame * height, 0, height, height))
        .toList();
  }

  /** For the usual kind of PNG this skips {@code getRGB}, which takes far longer than decoding. */
  private static int[] argbOf(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    if (image.getType() != BufferedImage.TYPE_4BYTE_ABGR) {
      return image.getRGB(0, 0, width, height, null, 0, width);
    }
    ByteBuffer abgr =
        ByteBuffer.wrap(((DataBufferByte) image.getRaster().getDataBuffer()).getData());
    int[] argb = new int[width * height];
    for (int i = 0; i < argb.length; i++) {
      argb[i] = Integer.rotateRight(Integer.reverseBytes(abgr.getInt()), Byte.SIZE);
    }
    return argb;
  }

  private boolean holds(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height;
  }

  private static int over(int top, int under) {
    int alpha = top >>> 24;
    if (alpha == 0) {
      return under;
    }
    if (alpha == 0xff || under >>> 24 == 0) {
      return top;
    }
    int rest = 0xff - alpha;
    int redBlue = (((top & 0xff00ff) * alpha + (under & 0xff00ff) * rest) >>> 8) & 0xff00ff;
    int green = (((top & 0xff00) * alpha + (under & 0xff00) * rest) >>> 8) & 0xff00;
    return ((alpha + (under >>> 24) * rest / 0xff) << 24) | redBlue | green;
  }

  /** Each pixel's colour counts by its alpha, so that edges do not darken. */
  private int average(int left, int top, int side) {
    int alpha = 0;
    int red = 0;
    int green = 0;
    int blue = 0;
    for (int y = top; y < top + side; y++) {
      for (int x = left; x < left + side; x++) {
        int colour = get(x, y);
        int weight = colour >>> 24;
        alpha += weight;
        red += weight * (colour >> 16 & 0xff);
        green += weight * (colour >> 8 & 0xff);
        blue += weight * (colour & 0xff);
      }
    }
    return alpha == 0
        ? 0
        : (alpha / (side * side)) << 24
            | (red / alpha) << 16
            | (green / alpha) << 8
            | (blue / alpha);
  }
}
