package toybench.games.oddarms.rules;

/** One choice of a level-up. */
public sealed interface Card {
  String id();

  /** Grants an orbit weapon. */
  record OrbitWeapon(String id) implements Card {}

  record Upgrade(String id) implements Card {}
}
