package toybench.ui.game;

import org.jspecify.annotations.Nullable;

/** One action that waits, such as showing a result. It counts the seconds that it is given. */
public final class Delay {
  private @Nullable Runnable action;
  private double wait;
  private double waited;

  /** Takes the place of any action that is waiting. */
  public void after(double seconds, Runnable next) {
    action = next;
    wait = seconds;
    waited = 0;
  }

  public boolean waiting() {
    return action != null;
  }

  public void cancel() {
    action = null;
  }

  /** Runs the action, once, if its time has come. */
  public void advance(double seconds) {
    waited += seconds;
    if (action != null && waited >= wait) {
      Runnable due = action;
      action = null;
      due.run();
    }
  }
}
