package toybench.games.monsterblock.rules;

import java.util.Locale;

/** A car's paint. It changes nothing in play. */
public enum Livery {
  RED,
  BLUE,
  CREAM,
  TEAL,
  /** The sponsor's yellow. */
  TRIPO;

  /** The paints other than the sponsor's, taken in turn. */
  static Livery plain(int turn) {
    return values()[turn % (values().length - 1)];
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
