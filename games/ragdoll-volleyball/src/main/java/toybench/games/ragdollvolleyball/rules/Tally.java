package toybench.games.ragdollvolleyball.rules;

import java.util.List;
import toybench.engine.sim.Stat;
import toybench.engine.sim.StateHash;

/** The points, and the figures of the rallies that decided them. */
final class Tally {
  private final int[] points = new int[2];
  private int crossings;
  private int longestRally;
  private int failedServes;
  private int touchFaults;
  private int servesAgain;

  int points(Side side) {
    return points[side.ordinal()];
  }

  int longestRally() {
    return longestRally;
  }

  /** A serve has failed if the server lost the rally before the ball was ever over the net. */
  void add(Happening.Point point, Side server) {
    points[point.winner().ordinal()]++;
    crossings += point.crossings();
    longestRally = Math.max(longestRally, point.crossings());
    if (point.crossings() == 0 && point.winner() != server) {
      failedServes++;
    }
    if (point.reason() == Happening.Reason.TOO_MANY_TOUCHES) {
      touchFaults++;
    }
  }

  void servedAgain() {
    servesAgain++;
  }

  /** The left side's, before the opponent's multiplier. */
  long score(Tuning.ScoreRules rules, boolean won) {
    long score = (long) rules.point() * points(Side.LEFT) + (long) rules.rally() * longestRally;
    int lead = points(Side.LEFT) - points(Side.RIGHT);
    return won ? score + rules.win() + (long) rules.lead() * lead : score;
  }

  List<Stat> stats() {
    double rallies = Math.max(1, points(Side.LEFT) + points(Side.RIGHT));
    return List.of(
        new Stat("pointsLeft", points(Side.LEFT)),
        new Stat("pointsRight", points(Side.RIGHT)),
        new Stat("crossingsPerRally", crossings / rallies),
        new Stat("failedServeShare", failedServes / rallies),
        new Stat("longestRally", longestRally),
        new Stat("touchFaults", touchFaults),
        new Stat("servesAgain", servesAgain));
  }

  void hash(StateHash hash) {
    hash.add(points[0]).add(points[1]).add(crossings).add(longestRally).add(failedServes);
  }
}
