package toybench.games.circuitpuzzle.view.play;

import java.util.Locale;
import java.util.OptionalDouble;

/**
 * What the multimeter shows: four digits, in the range that suits them.
 *
 * @param continuity whether the resistance is as low as a wire's
 */
record Reading(String digits, String unit, boolean continuity) {
  private static final double CONTINUITY_OHMS = 30;

  static Reading ofVolts(double volts) {
    double size = Math.abs(volts);
    if (size < 0.00005) {
      return new Reading("0.000", "V", false);
    }
    return size < 0.09995
        ? new Reading(format(volts * 1e3, 1), "mV", false)
        : new Reading(format(volts, 3), "V", false);
  }

  /** An open circuit reads OL. */
  static Reading ofOhms(OptionalDouble resistance) {
    if (resistance.isEmpty() || resistance.getAsDouble() >= 999.95e6) {
      return new Reading("OL", "Ω", false);
    }
    double ohms = Math.abs(resistance.getAsDouble());
    if (ohms < 999.95) {
      return new Reading(format(ohms, 2), "Ω", ohms < CONTINUITY_OHMS);
    }
    return ohms < 999.95e3
        ? new Reading(format(ohms / 1e3, 3), "kΩ", false)
        : new Reading(format(ohms / 1e6, 3), "MΩ", false);
  }

  private static String format(double value, int mostDecimals) {
    double size = Math.abs(value);
    int whole = size < 9.9995 ? 1 : size < 99.995 ? 2 : 3;
    return String.format(Locale.ROOT, "%." + Math.min(mostDecimals, 4 - whole) + "f", value);
  }
}
