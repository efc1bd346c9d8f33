package toybench.games.oddarms.rules.spec;

import java.util.Locale;

/** The three weapons that a hero carries. */
public enum WeaponSlot {
  /** Circles the hero. It is won with the first level. */
  ORBIT,
  /** Is thrown, and comes back. */
  RETURNING,
  SHOOTER;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
