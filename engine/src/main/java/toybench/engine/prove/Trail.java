package toybench.engine.prove;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.InputFrame;

/** The inputs that led somewhere, last first. Trails share their beginnings. */
final class Trail {
  static final Trail EMPTY = new Trail(null, InputFrame.NONE, 0);

  private final @Nullable Trail before;
  private final InputFrame move;
  private final int ticks;

  private Trail(@Nullable Trail before, InputFrame move, int ticks) {
    this.before = before;
    this.move = move;
    this.ticks = ticks;
  }

  int ticks() {
    return ticks;
  }

  InputFrame lastMove() {
    return move;
  }

  Trail then(InputFrame next, int held) {
    boolean goesOn = before != null && next.equals(move);
    return new Trail(goesOn ? before : this, next, ticks + held);
  }

  /** One frame a tick. */
  List<InputFrame> inputs() {
    InputFrame[] inputs = new InputFrame[ticks];
    for (Trail part = this; part.before != null; part = part.before) {
      Arrays.fill(inputs, part.before.ticks, part.ticks, part.move);
    }
    return List.of(inputs);
  }
}
