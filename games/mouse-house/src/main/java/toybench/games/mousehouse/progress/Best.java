package toybench.games.mousehouse.progress;

import toybench.engine.json.Range;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.spec.CourseSpec;

/** The bests of a course that has been climbed. Each may come from a different race. */
public record Best(
    @Range(min = 0, max = 1e9, unit = "s", help = "Shortest time") double seconds,
    @Range(min = 1, max = 100, help = "Highest place") int place,
    @Range(min = 0, max = CourseSpec.MOST_PIECES, help = "Most cheese") int cheese) {

  public static Best of(Race won) {
    return new Best(won.seconds(), won.place(), won.cheese());
  }

  Best with(Best other) {
    return new Best(
        Math.min(seconds, other.seconds),
        Math.min(place, other.place),
        Math.max(cheese, other.cheese));
  }
}
