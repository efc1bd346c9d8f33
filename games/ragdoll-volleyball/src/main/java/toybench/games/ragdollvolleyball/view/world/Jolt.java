package toybench.games.ragdollvolleyball.view.world;

import toybench.games.ragdollvolleyball.rules.Happening;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.rules.Surface;

/**
 * How a happening is felt.
 *
 * @param rumble from 0 to 1
 * @param shake of the view, in metres
 */
record Jolt(double rumble, double seconds, double shake) {
  static final Jolt NONE = new Jolt(0, 0, 0);

  /** The strongest of the last tick, so that a weak one does not cut a strong one short. */
  static Jolt of(Match match) {
    Jolt strongest = NONE;
    for (Happening happening : match.happenings()) {
      Jolt jolt = of(happening, match.rival());
      strongest = jolt.rumble > strongest.rumble ? jolt : strongest;
    }
    return strongest;
  }

  private static Jolt of(Happening happening, Rival rival) {
    return switch (happening) {
      case Happening.Point _ -> new Jolt(1, 0.4, 0.09);
      case Happening.Bounce bounce when bounce.surface() == Surface.FLOOR ->
          new Jolt(0.4 + 0.5 * bounce.strength(), 0.15, 0.03 * bounce.strength());
      case Happening.Hit hit when hit.side() == Side.LEFT || rival == Rival.HUMAN ->
          new Jolt(0.15 + 0.25 * hit.strength(), 0.06, 0);
      default -> NONE;
    };
  }
}
