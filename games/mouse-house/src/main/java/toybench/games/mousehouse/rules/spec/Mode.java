package toybench.games.mousehouse.rules.spec;

import java.util.Locale;
import toybench.engine.sim.RunSetup;

/** What a mousetrap costs. */
public enum Mode {
  /** A return to the last checkpoint. */
  RACE,
  /** The race. */
  ONE_LIFE;

  /** The name of the player's choice of mode. */
  public static final String OPTION = "mode";

  public static Mode of(RunSetup setup) {
    return valueOf(setup.option(OPTION).toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
