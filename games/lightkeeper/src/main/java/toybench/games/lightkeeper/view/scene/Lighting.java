package toybench.games.lightkeeper.view.scene;

/** What light does to a colour under one ambient light, as a table for each channel. */
final class Lighting {
  /** A pixel's three channels of light have ten bits each, and this much is full daylight. */
  static final int FULL = 128;

  private static final int CHANNEL = 0x1ff;

  /** More light than this changes nothing. */
  private static final int MOST = 2 * FULL;

  private final byte[] reds = new byte[(MOST + 1) << 8];
  private final byte[] greens = new byte[reds.length];
  private final byte[] blues = new byte[reds.length];
  private int ambient;
  private int haze = -1;

  /**
   * @param colour that of the light where there is no other
   * @param glow how much the air itself glows, from 0 to 255
   */
  void set(int colour, int glow) {
    if (colour != ambient || glow != haze) {
      ambient = colour;
      haze = glow;
      fill(reds, Colours.red(colour));
      fill(greens, Colours.green(colour));
      fill(blues, Colours.blue(colour));
    }
  }

  int of(int colour, int light) {
    int red = (Math.min(MOST, light >> 20) << 8) | Colours.red(colour);
    int green = (Math.min(MOST, (light >> 10) & CHANNEL) << 8) | Colours.green(colour);
    int blue = (Math.min(MOST, light & CHANNEL) << 8) | Colours.blue(colour);
    return Colours.of(reds[red] & 0xff, greens[green] & 0xff, blues[blue] & 0xff);
  }

  /** Beyond daylight a channel only nears white, so that a bright backdrop does not burn out. */
  private void fill(byte[] table, int ambientChannel) {
    for (int extra = 0; extra <= MOST; extra++) {
      int total = ambientChannel / 2 + 1 + extra;
      int upToDay = Math.min(FULL, total);
      int beyond = Math.clamp((long) total - FULL, 0, FULL);
      int hazy = Math.min(FULL, extra) * haze;
      for (int channel = 0; channel < 256; channel++) {
        int plain = (channel * upToDay) >> 7;
        int glow = Math.min(200, (plain * beyond + hazy) >> 7);
        table[(extra << 8) | channel] = (byte) (plain + (((255 - plain) * glow) >> 8));
      }
    }
  }
}
