package toybench.games.bisonlaunch.view.world;

import java.util.List;
import toybench.engine.model.kit.Timing;
import toybench.ui.three.Rgb;

/**
 * The land's colours, as RGB, which change along the road.
 *
 * @param haze the sky at the horizon, which far things fade into
 * @param light what the scenery's own colours are multiplied by
 */
record Climate(int zenith, int sky, int haze, int sand, int light) {
  private static final List<Climate> IN_TURN =
      List.of(
          new Climate(0x8F5FE0, 0xFF86B4, 0xFFD596, 0xFFC47A, 0xFFFFFF),
          new Climate(0x2D9BF0, 0x7FDDF2, 0xFFF3C4, 0xFFDD8A, 0xFFFFFF),
          new Climate(0xF0508C, 0xFF9470, 0xFFE27A, 0xF7A668, 0xFFEBDC),
          new Climate(0x2B2380, 0x7A4CC9, 0xFF9CC8, 0xD691C4, 0xD6C4F5),
          new Climate(0x2AA9B8, 0x8CE8C8, 0xFFE6EC, 0xFFB9C4, 0xF5FFFA));

  private static final double METRES_EACH = 550;

  /** The share of each stretch, at its end, in which it turns into the next. */
  private static final double TURNING = 0.4;

  private static final int STEPS = 96;

  /** It changes in small steps, so that most frames have nothing to repaint. */
  static Climate at(double metres) {
    double place = Math.max(0, metres) / METRES_EACH;
    Climate from = IN_TURN.get((int) place % IN_TURN.size());
    Climate to = IN_TURN.get((int) (place + 1) % IN_TURN.size());
    double share = Math.rint(STEPS * Timing.ease(place % 1, 1 - TURNING, 1)) / STEPS;
    return new Climate(
        Rgb.mix(from.zenith, to.zenith, share),
        Rgb.mix(from.sky, to.sky, share),
        Rgb.mix(from.haze, to.haze, share),
        Rgb.mix(from.sand, to.sand, share),
        Rgb.mix(from.light, to.light, share));
  }
}
