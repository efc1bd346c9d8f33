package toybench.games.mousehouse.rules.ghost.atlas;

import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Tuning;

/**
 * The sums of a flight with the jump held, to aim by and to rule out hopeless hops.
 *
 * @param upward the speed that it starts with
 */
record Flight(double upward, double gravity) {
  static Flight from(Solid surface, Tuning tuning) {
    return new Flight(
        surface.kind() == Kind.TOASTER
            ? tuning.hazards().toasterSpeed()
            : tuning.mouse().jumpSpeed(),
        tuning.mouse().gravity());
  }

  /** Until it comes down through a height above its start, or is as near to it as it gets. */
  static double seconds(double upward, double gravity, double rise) {
    return (upward + Math.sqrt(Math.max(0, upward * upward - 2 * gravity * rise))) / gravity;
  }

  double height() {
    return upward * upward / (2 * gravity);
  }

  double seconds(double rise) {
    return seconds(upward, gravity, rise);
  }
}
