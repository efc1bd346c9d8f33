package toybench.games.mousehouse.rules.ghost;

import java.util.OptionalDouble;
import toybench.engine.sim.Ticks;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.mouse.Mouse;

/** A rival, which passes through other mice and takes no cheese. */
public final class Ghost {
  private final Mouse mouse;
  private int finishTicks;

  Ghost(Mouse mouse) {
    this.mouse = mouse;
  }

  Ghost(Ghost other) {
    mouse = new Mouse(other.mouse);
    finishTicks = other.finishTicks;
  }

  public Mouse mouse() {
    return mouse;
  }

  /** Its time in seconds, once it has one. */
  public OptionalDouble time() {
    return finishTicks == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(Ticks.toSeconds(finishTicks));
  }

  void step(Course course, int tick, int racingTicks) {
    mouse.step(0, 0, false, course, tick);
    if (finishTicks == 0 && mouse.state() == Mouse.State.FINISHED) {
      finishTicks = racingTicks;
    }
  }
}
