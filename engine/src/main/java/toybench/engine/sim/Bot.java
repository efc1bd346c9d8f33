package toybench.engine.sim;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Queue;

/** Plays a game as a player would: it sees the state, and only gives input. */
@FunctionalInterface
public interface Bot<S> {
  InputFrame next(S state);

  static <S> Bot<S> idle() {
    return _ -> InputFrame.NONE;
  }

  /** This bot, acting on what it saw some time ago. */
  default Bot<S> lateBy(double seconds) {
    Queue<InputFrame> decided =
        new ArrayDeque<>(Collections.nCopies(Ticks.of(seconds), InputFrame.NONE));
    return state -> {
      decided.add(next(state));
      return decided.remove();
    };
  }
}
