package toybench.games.oddarms.rules.spec;

import java.util.Locale;

/** What a shooter's shots look and sound like. It has no part in the rules. */
public enum Ammo {
  ROCKET,
  TOAST,
  TEA,
  BUBBLE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
