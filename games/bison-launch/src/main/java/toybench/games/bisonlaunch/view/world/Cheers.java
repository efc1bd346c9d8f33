package toybench.games.bisonlaunch.view.world;

import java.util.List;
import javafx.scene.Node;
import toybench.games.bisonlaunch.rules.Thing;
import toybench.games.bisonlaunch.rules.spec.Tuning;
import toybench.ui.hud.PopUps;
import toybench.ui.text.Words;
import toybench.ui.three.Viewport;

/** Pop-up texts: coins won stay where they were won, and shouts travel with him. */
final class Cheers {
  private final Words words;
  private final PopUps winnings;
  private final PopUps shouts;

  Cheers(Words words, Viewport viewport, Director view) {
    this.words = words;
    winnings = new PopUps((x, y, z, pixel) -> viewport.project(x - view.origin(), y, z, pixel));
    shouts = new PopUps(viewport::project);
  }

  List<Node> nodes() {
    return List.of(winnings.node(), shouts.node());
  }

  void clear() {
    winnings.clear();
    shouts.clear();
  }

  void add(Thing thing, boolean slammed, Tuning.Coins worth) {
    switch (thing.tile()) {
      case RED_BEAR, GREEN_BEAR, BLUE_BEAR -> {
        win(thing, worth.bear());
        if (slammed) {
          shout("world.slam", thing);
        }
      }
      case COIN -> win(thing, worth.coin());
      case CAR -> win(thing, worth.car());
      case CAN -> shout("world.fuel", thing);
      case SWEET -> shout("world.fizz", thing);
      case AIR, START -> {}
    }
  }

  void advance(double seconds, boolean calm) {
    winnings.advance(seconds, calm);
    shouts.advance(seconds, calm);
  }

  private void win(Thing thing, int coins) {
    if (coins > 0) {
      winnings.add("+" + coins, "winnings", thing.x(), thing.y() + 1.2, 0);
    }
  }

  /** One at a time, and behind him, where it hides nothing that is coming. */
  private void shout(String key, Thing thing) {
    shouts.clear();
    shouts.add(words.get(key), "shout", -7.5, thing.y() + 5, 0);
  }
}
