package toybench.games.lightkeeper.progress;

import java.util.Locale;

/** Things to be proud of. Saves hold their names, so none may be renamed or removed. */
public enum Achievement {
  FOREST,
  CAVE,
  FACTORY,
  SKY,
  /** The ending, in New Game Plus. */
  BRIGHTER,
  STARGAZER,
  CONSTELLATION,
  NIGHT_SKY,
  SURE_FOOTED,
  UNTOUCHED,
  SWIFT,
  HOARDER,
  LEAPFROG,
  CLIMBER,
  TAILOR;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
