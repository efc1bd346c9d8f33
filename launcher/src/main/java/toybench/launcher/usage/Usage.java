package toybench.launcher.usage;

import java.util.SortedMap;
import toybench.engine.sim.Outcome;

/** The events that the shell notes for every game. A game adds records of its own. */
public final class Usage {
  private Usage() {}

  /** A screen appeared. */
  public record ScreenView(String screen) {}

  /** A run began. */
  public record RoundStarted(String level, long seed, SortedMap<String, String> options) {}

  /** An action was used for the first time since the game was opened. */
  public record ActionFirstUsed(String action) {}

  /** A run ended. */
  public record RoundResult(Outcome outcome, long score, double seconds, String kind) {}

  /** A run was begun again, from the pause or the result. */
  public record Restart() {}

  /** Something was copied or exported. */
  public record Share(String what) {}
}
