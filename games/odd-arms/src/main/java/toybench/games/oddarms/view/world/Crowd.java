package toybench.games.oddarms.view.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Model;
import toybench.engine.sim.Outcome;
import toybench.games.oddarms.rules.Enemy;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.looks.Outfit;

/** All the enemies on show, kept in step with the fight's. */
final class Crowd {
  /** A wave lands one toy after another, round its ring, in this time. */
  private static final double RIPPLE_SECONDS = 0.3;

  private static final double LANDED = -1;

  /** After a win, a ring that bursts the toys spreads from the hero at this speed. */
  private static final double ROUT_SPEED = 11;

  private final Group node = new Group();
  private final Effects effects;
  private final Map<String, Breed> breeds = new HashMap<>();

  /** In the order of their serials, as the fight's are. */
  private final List<Toy> toys = new ArrayList<>();

  private Outfit outfit = Outfit.NONE;
  private int lastSerial;
  private double sinceWin;

  Crowd(Effects effects) {
    this.effects = effects;
    node.setId("enemies");
  }

  Node node() {
    return node;
  }

  void dress(Outfit next) {
    outfit = next;
    for (String kind : List.copyOf(breeds.keySet())) {
      Breed breed = breeds.get(kind);
      if (breed != null && !breed.shows(next.models().get(Slot.enemy(kind)))) {
        breed.remove();
        breeds.remove(kind);
      }
    }
    toys.forEach(toy -> toy.setBreed(breed(toy.enemy().kind())));
  }

  void jumpTo(Fight fight) {
    toys.forEach(toy -> toy.setBreed(null));
    toys.clear();
    lastSerial = -1;
    sinceWin = 0;
    admit(fight, false);
    if (fight.outcome() == Outcome.WON) {
      toys.forEach(Toy::vanish);
    }
  }

  /** Takes in the enemies that have come since the last call. */
  void admit(Fight fight, boolean dropping) {
    List<Enemy> enemies = fight.enemies();
    int first = enemies.size();
    while (first > 0 && enemies.get(first - 1).serial() > lastSerial) {
      first--;
    }
    for (int i = first; i < enemies.size(); i++) {
      Enemy enemy = enemies.get(i);
      Toy toy =
          new Toy(
              enemy, dropping ? RIPPLE_SECONDS * (i - first) / (enemies.size() - first) : LANDED);
      toy.setBreed(breed(enemy.kind()));
      toys.add(toy);
      lastSerial = enemy.serial();
    }
  }

  void hit(Enemy enemy, boolean hard) {
    Toy toy = find(enemy);
    if (toy != null) {
      toy.hit(hard);
    }
  }

  /** Bursts the dead, and draws the rest. In a close-up, those in the camera's way shrink away. */
  void draw(
      Fight fight,
      HeroView hero,
      Terrain terrain,
      Sight sight,
      Brushes brushes,
      boolean closeUp,
      double betweenTicks,
      double seconds) {
    sinceWin += fight.outcome() == Outcome.WON ? seconds : 0;
    double routed = ROUT_SPEED * sinceWin;
    int kept = 0;
    for (int i = 0; i < toys.size(); i++) {
      Toy toy = toys.get(i);
      Enemy enemy = toy.enemy();
      if (toy.advance(terrain, closeUp && inTheWay(enemy, hero), seconds)) {
        effects.land(enemy.x(), enemy.z(), enemy.radius());
      }
      Breed breed = toy.breed();
      if ((!enemy.alive() || enemy.distanceTo(fight.hero()) < routed)
          && toy.burst()
          && breed != null) {
        effects.burst(enemy.x(), enemy.z(), enemy.radius(), breed.colours());
      }
      if (toy.gone()) {
        toy.setBreed(null);
      } else {
        toy.draw(hero, sight, brushes, betweenTicks);
        toys.set(kept++, toy);
      }
    }
    while (toys.size() > kept) {
      toys.removeLast();
    }
  }

  private static boolean inTheWay(Enemy enemy, HeroView hero) {
    double aside = enemy.x() - hero.x();
    double nearer = enemy.z() - hero.z();
    double clear = hero.height() + enemy.radius();
    return nearer > 0
        ? Math.abs(aside) < clear + 0.3 * nearer
        : Math.hypot(aside, nearer) < 0.8 * clear;
  }

  private @Nullable Breed breed(String kind) {
    Breed breed = breeds.get(kind);
    if (breed == null) {
      Model model = outfit.models().get(Slot.enemy(kind));
      if (model != null) {
        breed = new Breed(model, node);
        breeds.put(kind, breed);
      }
    }
    return breed;
  }

  private @Nullable Toy find(Enemy enemy) {
    int low = 0;
    int high = toys.size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      int serial = toys.get(middle).enemy().serial();
      if (serial == enemy.serial()) {
        return toys.get(middle);
      }
      if (serial < enemy.serial()) {
        low = middle + 1;
      } else {
        high = middle - 1;
      }
    }
    return null;
  }
}
