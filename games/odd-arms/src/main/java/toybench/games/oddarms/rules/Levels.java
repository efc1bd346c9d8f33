package toybench.games.oddarms.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import toybench.engine.sim.Dice;
import toybench.engine.sim.StateHash;
import toybench.games.oddarms.rules.spec.UpgradeSpec;

/** XP, and the cards that it earns. Level-ups never pause the fight: their offers queue. */
public final class Levels {
  private final Specs specs;
  private final Dice dice;
  private int level = 1;
  private int picks;
  private long xp;
  private List<Card> offer = List.of();

  Levels(Specs specs, Dice dice) {
    this.specs = specs;
    this.dice = dice;
  }

  public int level() {
    return level;
  }

  /** Toward the next level. */
  public long xp() {
    return xp;
  }

  public long need() {
    return specs.tuning().level().need(level);
  }

  /** The cards to choose from now; empty if there are none. Each offer is a new list. */
  public List<Card> offer() {
    return offer;
  }

  /** The picks that are owed, the one on offer included. */
  public int waiting() {
    return level - 1 - picks;
  }

  void gain(int gained, List<Happening> happenings) {
    xp += gained;
    while (xp >= need()) {
      xp -= need();
      level++;
      happenings.add(new Happening.LevelReached(level));
    }
    if (offer.isEmpty() && waiting() > 0) {
      offer = deal();
    }
  }

  /** Takes a card of the offer, and applies it. */
  Card pick(int index, Hero hero, Arsenal arsenal) {
    Card card = offer.get(index);
    picks++;
    offer = waiting() > 0 ? deal() : List.of();
    switch (card) {
      case Card.OrbitWeapon(String id) -> arsenal.grantOrbit(id);
      case Card.Upgrade(String id) -> apply(id, hero, arsenal);
    }
    hero.heal(specs.tuning().level().heal());
    return card;
  }

  void hash(StateHash hash) {
    hash.add((long) level).add((long) picks).add(xp);
    offer.forEach(card -> hash.add((long) card.id().hashCode()));
    dice.hash(hash);
  }

  private void apply(String id, Hero hero, Arsenal arsenal) {
    UpgradeSpec upgrade = specs.upgrade(id);
    if (upgrade.weapon() != null) {
      Objects.requireNonNull(arsenal.in(upgrade.weapon().slot())).upgrade(id);
    }
    if (upgrade.hero() != null) {
      hero.gain(upgrade.hero());
    }
  }

  /** Which cards are dealt is chance, but they always lie in the same order. */
  private List<Card> deal() {
    List<Card> cards = new ArrayList<>();
    if (picks == 0) {
      specs.orbitWeapons().forEach(id -> cards.add(new Card.OrbitWeapon(id)));
    } else {
      specs.upgrades().forEach(id -> cards.add(new Card.Upgrade(id)));
    }
    while (cards.size() > Action.PICKS.size()) {
      cards.remove(dice.below(cards.size()));
    }
    return List.copyOf(cards);
  }
}
