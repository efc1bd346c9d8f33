package toybench.engine.sim;

import java.util.concurrent.CancellationException;

/** Lets long work, such as a bot's planning, be stopped by interrupting its thread. */
public final class Cancellation {
  private Cancellation() {}

  /**
   * Costs one read, so it can go in any loop.
   *
   * @throws CancellationException if this thread has been interrupted
   */
  public static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
