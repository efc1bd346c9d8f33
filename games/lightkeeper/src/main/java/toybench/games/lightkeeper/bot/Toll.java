package toybench.games.lightkeeper.bot;

import java.util.Arrays;
import java.util.List;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * A door on the way, and the coins that lie before it.
 *
 * @param door its index among the course's
 * @param owed its price and those of the doors after it
 */
record Toll(int door, int price, int owed, List<Coin> coins) {

  /** A coin, the way to it, and the cost of the way on from it. */
  record Coin(Point at, Flood toward, int onward) {
    boolean stillThere(Journey journey) {
      return journey.terrain().tileAt(at.x(), at.y()) == Tile.COIN;
    }
  }

  int missing(Journey journey) {
    return Math.max(0, price - journey.vitality().coins());
  }

  /**
   * The cost of the way by the dearest coin that cannot be done without. So coins that are hard to
   * get are passed by for as long as there are others.
   *
   * @param direct the cost of the way by no coin
   */
  double costWithCoins(Journey journey, double direct) {
    int missing = missing(journey);
    if (missing == 0) {
      return direct;
    }
    Box hero = journey.hero().box();
    double[] costs = new double[coins.size()];
    int left = 0;
    for (Coin coin : coins) {
      if (coin.stillThere(journey)) {
        costs[left++] = costBy(coin, hero, direct);
      }
    }
    Arrays.sort(costs, 0, left);
    return left == 0 ? direct : costs[Math.min(missing, left) - 1];
  }

  private static double costBy(Coin coin, Box hero, double direct) {
    double toCoin = coin.toward().at(hero);
    boolean outOfReach = toCoin > Flood.UNREACHED / 2.0;
    return (outOfReach ? Math.abs(direct - coin.onward()) : toCoin) + coin.onward();
  }
}
