package toybench.games.circuitpuzzle.view.board;

import java.util.HashMap;
import java.util.Map;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

/** The state of a board's animation, which only the seconds that it is given advance. */
final class Motion {
  /** The glow swells for half of it and fades for the other half. */
  private static final double BREATH_SECONDS = 4;

  private static final double LEVER_RATE = 22;
  private static final double BULB_RATE = 9;

  /** A moment at which the glow is near its height and electrons lie between nodes. */
  private static final double STILL_SECONDS = 1.5;

  /** How far on each switch and bulb looks, from 0 to 1. */
  private Map<Part, Double> levels = Map.of();

  private double clock;
  private boolean reduced;
  private boolean rainbow;

  /** For a still picture. */
  static Motion frozen(Shown shown) {
    Motion motion = new Motion();
    motion.setReduced(true);
    motion.advance(0, shown);
    return motion;
  }

  void setReduced(boolean reduced) {
    this.reduced = reduced;
  }

  boolean reduced() {
    return reduced;
  }

  void setRainbow(boolean rainbow) {
    this.rainbow = rainbow;
  }

  boolean rainbow() {
    return rainbow;
  }

  void advance(double seconds, Shown shown) {
    clock += seconds;
    Map<Part, Double> eased = new HashMap<>();
    for (Part part : shown.board().parts()) {
      if (part.kind() == PartKind.SWITCH || part.kind() == PartKind.BULB) {
        double goal = shown.now().on(part) ? 1 : 0;
        double rate = part.kind() == PartKind.SWITCH ? LEVER_RATE : BULB_RATE;
        double left = reduced ? 0 : levels.getOrDefault(part, goal) - goal;
        eased.put(part, goal + left * Math.exp(-rate * seconds));
      }
    }
    levels = eased;
  }

  /** In seconds. It stands still while motion is reduced. */
  double clock() {
    return reduced ? STILL_SECONDS : clock;
  }

  /** From 0 to 1 and back. */
  double breath() {
    return (1 - Math.cos(2 * Math.PI * clock() / BREATH_SECONDS)) / 2;
  }

  double level(Part part) {
    return levels.getOrDefault(part, 0.0);
  }
}
