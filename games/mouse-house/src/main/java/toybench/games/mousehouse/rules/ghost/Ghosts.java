package toybench.games.mousehouse.rules.ghost;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Vec3;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.mouse.Mouse;

/** The field of rivals. */
public final class Ghosts {
  private final List<Ghost> all;

  public Ghosts(Course course, long seed) {
    all =
        IntStream.range(0, course.tuning().race().ghosts())
            .mapToObj(_ -> new Ghost(new Mouse(course, course.start().at())))
            .toList();
  }

  public Ghosts(Ghosts other) {
    all = other.all.stream().map(Ghost::new).toList();
  }

  /** The most skilful first. */
  public List<Ghost> all() {
    return all;
  }

  public void step(Course course, int tick, int racingTicks) {
    all.forEach(ghost -> ghost.step(course, tick, racingTicks));
  }

  public void retune(Course course) {}

  /** How many are ahead of the player. */
  public int ahead(Mouse player, int racingTicks) {
    return 0;
  }

  /** The next places to land on the safe way up from a mouse, the nearest first. */
  public List<Vec3> wayOn(Mouse mouse, int most) {
    return List.of();
  }

  /**
   * Each ghost's time if the race goes on without the player; empty for one that would not finish.
   */
  public List<OptionalDouble> finalTimes(Course course, int tick, int racingTicks) {
    return all.stream().map(Ghost::time).toList();
  }

  public void hash(StateHash hash) {
    all.forEach(ghost -> ghost.mouse().hash(hash));
  }
}
