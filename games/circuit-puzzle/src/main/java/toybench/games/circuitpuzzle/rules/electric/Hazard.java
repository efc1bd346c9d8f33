package toybench.games.circuitpuzzle.rules.electric;

import java.util.List;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/**
 * Something wrong with a circuit as it stands.
 *
 * @param parts those to blame
 * @param at where to point
 */
public record Hazard(Kind kind, List<Part> parts, Spot at) {
  /** What is wrong. */
  public enum Kind {
    /** A battery, or an output that is on, is joined to the ground. */
    SHORT,
    /** Two outputs at different voltages are joined. */
    FIGHT,
    /** Nothing drives an input of a gate that is in use. */
    FLOATING,
    /** Gates in a loop never come to rest. */
    OSCILLATION,
    /** A bulb has more volts than it can bear. */
    OVERLOAD
  }
}
