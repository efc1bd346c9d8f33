package toybench.ui.text;

import java.util.Locale;

/** Writes times as a clock shows them. */
public final class Clock {
  private Clock() {}

  /** As in {@code 2:05}. */
  public static String of(long seconds) {
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }

  /** As in {@code 2:05.3}. */
  public static String ofTenths(long tenths) {
    return of(tenths / 10) + "." + tenths % 10;
  }

  /** As in {@code 2:05.37}. */
  public static String ofHundredths(double seconds) {
    long hundredths = Math.round(seconds * 100);
    return ofTenths(hundredths / 10) + hundredths % 10;
  }
}
