package toybench.games.bisonlaunch.rules;

import toybench.engine.sim.StateHash;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.games.bisonlaunch.rules.spec.Tuning;

/** What a run has come to so far. */
public record Haul(int coins, int bears, int cars, int slams, int bearSlams) {
  static final Haul NONE = new Haul(0, 0, 0, 0, 0);

  Haul with(Happening happening, Tuning.Coins worth) {
    return switch (happening) {
      case Happening.Dived _ -> new Haul(coins, bears, cars, slams + 1, bearSlams);
      case Happening.Hit(Thing thing, boolean slammed) -> with(thing.tile(), slammed, worth);
      case Happening.Squashed(Thing thing) -> with(thing.tile(), false, worth);
      default -> this;
    };
  }

  void hash(StateHash hash) {
    hash.add(coins).add(bears).add(cars).add(slams).add(bearSlams);
  }

  private Haul with(Tile tile, boolean slammed, Tuning.Coins worth) {
    return switch (tile) {
      case RED_BEAR, GREEN_BEAR, BLUE_BEAR ->
          new Haul(coins + worth.bear(), bears + 1, cars, slams, bearSlams + (slammed ? 1 : 0));
      case CAR -> new Haul(coins + worth.car(), bears, cars + 1, slams, bearSlams);
      case COIN -> new Haul(coins + worth.coin(), bears, cars, slams, bearSlams);
      default -> this;
    };
  }
}
