package toybench.engine.model.fit;

import java.util.concurrent.CancellationException;

/** Hears how far long work has come, on the thread that does it. */
@FunctionalInterface
public interface Progress {
  Progress UNWATCHED = _ -> {};

  /**
   * Takes the share that is done, from 0 to 1.
   *
   * @throws CancellationException to stop the work
   */
  void reach(double share);

  /** The progress of a step that takes up a stretch of this work. */
  default Progress between(double from, double to) {
    return share -> reach(from + share * (to - from));
  }
}
