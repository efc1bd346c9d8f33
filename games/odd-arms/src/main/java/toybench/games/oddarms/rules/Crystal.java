package toybench.games.oddarms.rules;

import toybench.engine.sim.StateHash;

/** What an enemy drops. */
public final class Crystal extends Body {
  private final int serial;
  private final int xp;

  /** Once it has started toward the hero, it does not stop. */
  boolean pulled;

  Crystal(Enemy from) {
    super(from.x, from.z);
    serial = from.serial();
    xp = from.spec().xp();
  }

  /** That of the enemy that dropped it. */
  public int serial() {
    return serial;
  }

  public int xp() {
    return xp;
  }

  public boolean pulled() {
    return pulled;
  }

  @Override
  void hash(StateHash hash) {
    super.hash(hash);
    hash.add((long) xp).add(pulled);
  }
}
