package toybench.ui.text;

import java.util.Locale;

/** Writes times as a clock shows them. */
public final class Clock {
  private Clock() {}

  /** As in {@code 2:05}. */
  public static String of(long seconds) {
    return String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60);
  }
}
