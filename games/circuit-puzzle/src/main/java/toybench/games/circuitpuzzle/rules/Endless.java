package toybench.games.circuitpuzzle.rules;

import java.util.List;
import java.util.TreeMap;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Makes the boards of the endless game. */
public final class Endless {
  private Endless() {}

  /** The board of a round, counting from 1. */
  public static LevelSpec level(long seed, int round) {
    Part bulb = new Part(PartKind.BULB, new Spot(9, 3), null, null, null, null, null, "1", null);
    return new LevelSpec(
        new TreeMap<>(),
        null,
        LevelSpec.Stage.MIDDLE,
        12,
        7,
        null,
        null,
        List.of(Part.of(PartKind.BATTERY, new Spot(2, 3)), bulb),
        null,
        null,
        null,
        null,
        null);
  }
}
