package toybench.ui.three;

import javafx.scene.paint.Color;

/** Colours written as 0xRRGGBB. */
public final class Rgb {
  private Rgb() {}

  /** A colour that is a share of the way from one to another. */
  public static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      double channel = (from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share;
      mixed |= (int) Math.round(channel) << shift;
    }
    return mixed;
  }

  public static Color colour(int rgb) {
    return Color.rgb(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF);
  }
}
