package toybench.engine.sim;

import java.util.Locale;

/** How a run stands. */
public enum Outcome {
  RUNNING,
  WON,
  LOST,
  /** Over, with neither a win nor a loss: time ran out. */
  ENDED;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
