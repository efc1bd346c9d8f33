package toybench.engine.sim;

import java.util.Locale;

/** The bots that every game has. */
public enum BotSkill {
  /** Does nothing. */
  IDLE,
  /** Stands for a new player: really tries, but reacts late and does not plan ahead. */
  CASUAL,
  EXPERT;

  /** How late a casual bot reacts. */
  public static final double CASUAL_DELAY_SECONDS = 0.25;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
