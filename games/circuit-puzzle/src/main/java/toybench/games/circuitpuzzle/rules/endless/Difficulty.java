package toybench.games.circuitpuzzle.rules.endless;

import java.util.List;

/**
 * How big the circuits are, from some round on.
 *
 * @param columns the number of gates at each depth; each of the last column feeds a bulb
 * @param playersGates how many of the last gates the player has to find. It stays small, because
 *     the work of finding them grows steeply, for a person and for the solver.
 * @param wallPairs at most; those that find no room are left out
 */
record Difficulty(
    int firstRound,
    int switches,
    List<Integer> columns,
    int playersGates,
    int wallPairs,
    double faultChance) {
  /** The last step fills a board that can still be read on a small screen. */
  private static final List<Difficulty> STEPS =
      List.of(
          new Difficulty(1, 2, List.of(1), 1, 0, 0),
          new Difficulty(2, 2, List.of(1, 1), 2, 0, 0),
          new Difficulty(3, 3, List.of(1, 1), 2, 0, 0),
          new Difficulty(4, 3, List.of(2, 1), 3, 0, 0),
          new Difficulty(5, 3, List.of(2, 2), 3, 0, 0),
          new Difficulty(6, 3, List.of(2, 1, 2), 3, 1, 0),
          new Difficulty(8, 3, List.of(2, 2, 2), 4, 1, 0),
          new Difficulty(10, 4, List.of(3, 2, 2), 4, 1, 0.2),
          new Difficulty(12, 4, List.of(2, 2, 2, 2), 4, 1, 0.2),
          new Difficulty(14, 4, List.of(3, 2, 2, 2), 4, 2, 0.2),
          new Difficulty(16, 4, List.of(3, 2, 2, 3), 4, 2, 0.25),
          new Difficulty(18, 4, List.of(3, 3, 2, 3), 5, 2, 0.25),
          new Difficulty(21, 5, List.of(3, 2, 2, 2, 3), 5, 2, 0.3),
          new Difficulty(25, 5, List.of(3, 3, 3, 2, 3), 5, 3, 0.3),
          new Difficulty(30, 5, List.of(4, 3, 3, 2, 4), 5, 3, 0.4),
          new Difficulty(40, 5, List.of(4, 4, 3, 3, 4), 5, 3, 0.5));

  static Difficulty of(int round) {
    return STEPS.reversed().stream()
        .filter(step -> step.firstRound <= round)
        .findFirst()
        .orElse(STEPS.getFirst());
  }

  int gates() {
    return columns.stream().mapToInt(Integer::intValue).sum();
  }

  /** The switches' signals come first, then the fixed gates', and from this one the player's. */
  int firstPlayersSignal() {
    return switches + gates() - playersGates;
  }

  int bulbs() {
    return columns.getLast();
  }
}
