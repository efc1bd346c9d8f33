package toybench.games.mousehouse.progress;

import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.json.Range;
import toybench.engine.sim.Edition;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.spec.CourseSpec;

/**
 * The bests of a course that has been climbed. Each may come from a different race.
 *
 * @param edition of the course that they were set on
 */
public record Best(
    @Range(min = 0, max = 1e9, unit = "s", help = "Shortest time") double seconds,
    @Range(min = 1, max = 100, help = "Highest place") int place,
    @Range(min = 0, max = CourseSpec.MOST_PIECES, help = "Most cheese") int cheese,
    @Nullable String edition) {
  public Best(double seconds, int place, int cheese) {
    this(seconds, place, cheese, null);
  }

  public static Best of(Race won) {
    return new Best(won.seconds(), won.place(), won.cheese());
  }

  /** These bests, as set on a course as it now is. */
  public Best on(Content content, String course) {
    return new Best(seconds, place, cheese, Edition.of(content, course));
  }

  Best with(Best other) {
    if (!Edition.stands(edition, other.edition)) {
      return other;
    }
    return new Best(
        Math.min(seconds, other.seconds),
        Math.min(place, other.place),
        Math.max(cheese, other.cheese),
        other.edition);
  }
}
