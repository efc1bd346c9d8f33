package toybench.games.lightkeeper.rules.spec;

import java.util.Locale;

/** The look, light, weather and music of a level. */
public enum Zone {
  FOREST,
  CAVE,
  FACTORY,
  SKY;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
