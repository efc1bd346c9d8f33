package toybench.games.lightkeeper.rules.spec;

import java.util.Locale;
import toybench.engine.sim.RunSetup;

/** The first time through, or New Game Plus. */
public enum Mode {
  NORMAL,
  PLUS;

  /** The name of the player's choice of mode. */
  public static final String OPTION = "mode";

  public static Mode of(RunSetup setup) {
    return valueOf(setup.option(OPTION).toUpperCase(Locale.ROOT));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
