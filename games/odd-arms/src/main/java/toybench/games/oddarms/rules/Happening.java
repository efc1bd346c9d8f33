package toybench.games.oddarms.rules;

import toybench.games.oddarms.rules.spec.Ammo;

/** Something that happened in a tick, for the view to turn into motion and sound. */
public sealed interface Happening {

  /** What hurt an enemy. */
  enum Cause {
    ORBIT,
    RETURNING,
    SHOOTER,
    DASH,
    NOVA
  }

  record EnemyHit(Enemy enemy, double damage, boolean critical, Cause cause) implements Happening {}

  /** It follows the hit that did it. The enemy has left the swarm by the end of the tick. */
  record EnemyKilled(Enemy enemy) implements Happening {}

  record HeroHurt(double damage) implements Happening {}

  record Dashed() implements Happening {}

  record NovaFired(double x, double z, double radius) implements Happening {}

  /** A button was pressed that was not ready. */
  record Refused(Action action) implements Happening {}

  record Thrown() implements Happening {}

  record Caught() implements Happening {}

  record Fired(Ammo ammo) implements Happening {}

  record Splashed(Ammo ammo, double x, double z, double radius) implements Happening {}

  record CrystalTaken(int xp) implements Happening {}

  record LevelReached(int level) implements Happening {}

  record CardPicked(Card card) implements Happening {}

  record FrenzyBegan() implements Happening {}

  /** The first wave's number is 1. */
  record WaveCame(int number) implements Happening {}

  record WarningLit(Warning warning) implements Happening {}

  record WarningExploded(Warning warning) implements Happening {}
}
