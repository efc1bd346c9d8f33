package toybench.engine.balance;

import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Outcome;

/**
 * How one run went.
 *
 * @param failure what the game or its bot threw, {@code seconds} in; such a run counts in no figure
 */
public record RunResult(
    long seed, Outcome outcome, long score, double seconds, String hash, @Nullable String failure) {
  public boolean failed() {
    return failure != null;
  }
}
