package toybench.launcher.cli;

import toybench.engine.BadInputException;
import toybench.engine.json.Decimals;

/** The bounds of {@code --at}, a moment of game time. */
final class AtOption {
  private static final int LATEST_SECONDS = 3600;

  private AtOption() {}

  static void check(double seconds) {
    if (!(seconds >= 0 && seconds <= LATEST_SECONDS)) {
      throw new BadInputException(
          "--at: found %s; allowed: 0 to %s seconds"
              .formatted(Decimals.format(seconds), LATEST_SECONDS));
    }
  }
}
