package toybench.games.oddarms.saves;

import java.util.Locale;

/** The two sets of models that fill every slot. */
public enum ModelSet {
  DETAILED,
  SIMPLE;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
