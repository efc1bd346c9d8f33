package toybench.engine.model.gltf;

/** Arithmetic on sRGB colours packed as ARGB, channel by channel. */
final class Argb {
  static final int WHITE = 0xffffffff;
  static final int ALPHA = 0xff000000;

  private Argb() {}

  /** Converts glTF's linear red, green, blue and alpha, found at an offset in an array. */
  static int fromLinear(float[] rgba, int at) {
    return toByte(rgba[at + 3]) << 24
        | encode(rgba[at]) << 16
        | encode(rgba[at + 1]) << 8
        | encode(rgba[at + 2]);
  }

  static int multiply(int first, int second) {
    int result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      result |= ((channel(first, shift) * channel(second, shift) + 127) / 255) << shift;
    }
    return result;
  }

  /** Adds light to a colour, and keeps its alpha. Squares stand in for linear values. */
  static int brighten(int colour, int light) {
    int result = colour & ALPHA;
    for (int shift = 0; shift < 24; shift += 8) {
      int base = channel(colour, shift);
      int added = channel(light, shift);
      result |= Math.min(255, (int) Math.sqrt(base * base + added * added)) << shift;
    }
    return result;
  }

  /** The colour {@code s} of the way from the first to the second and {@code t} to the third. */
  static int mix(int first, int second, int third, float s, float t) {
    int result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      int base = channel(first, shift);
      float value = base + s * (channel(second, shift) - base) + t * (channel(third, shift) - base);
      result |= Math.clamp(Math.round(value), 0, 255) << shift;
    }
    return result;
  }

  private static int channel(int colour, int shift) {
    return colour >>> shift & 0xff;
  }

  private static int encode(float linear) {
    return toByte(
        linear <= 0.0031308 ? linear * 12.92 : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055);
  }

  private static int toByte(double value) {
    return Math.clamp(Math.round(value * 255), 0, 255);
  }
}
