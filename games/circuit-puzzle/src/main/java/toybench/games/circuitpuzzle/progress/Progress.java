package toybench.games.circuitpuzzle.progress;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;
import toybench.engine.sim.Edition;

/**
 * What a player has achieved.
 *
 * @param solved by level id
 * @param last the id of the level that was played last; empty before the first
 */
public record Progress(
    SortedMap<String, Best> solved,
    @Range(min = 0, max = 1e6, help = "Most endless rounds solved in one run") int endlessRounds,
    @Range(min = 0, max = 1e12, help = "Best endless score") long endlessScore,
    String last) {
  public static final DocumentType<Progress> TYPE =
      new DocumentType<>("toybench/circuit-puzzle/progress", 1, Progress.class);
  public static final Progress NONE = new Progress(new TreeMap<>(), 0, 0, "");

  /**
   * The most stars and the best score on a level, which may come from different runs.
   *
   * @param edition of the level that they were earned on
   */
  public record Best(
      @Range(min = 1, max = Stars.MOST, help = "Most stars") int stars,
      @Range(min = 0, max = 1e12, help = "Best score") long score,
      @Nullable String edition) {
    public Best(int stars, long score) {
      this(stars, score, null);
    }

    private Best with(Best newer) {
      return Edition.stands(edition, newer.edition)
          ? new Best(Math.max(stars, newer.stars), Math.max(score, newer.score), newer.edition)
          : newer;
    }
  }

  public Optional<Best> best(String level) {
    return Optional.ofNullable(solved.get(level));
  }

  /** Empty if the level has been edited since. */
  public Optional<Best> best(String level, Content content) {
    return best(level).filter(best -> Edition.stands(best.edition(), Edition.of(content, level)));
  }

  public Progress withSolved(String level, Best result) {
    SortedMap<String, Best> changed = new TreeMap<>(solved);
    changed.merge(level, result, Best::with);
    return new Progress(changed, endlessRounds, endlessScore, last);
  }

  public Progress withEndless(int rounds, long score) {
    return new Progress(
        solved, Math.max(endlessRounds, rounds), Math.max(endlessScore, score), last);
  }

  public Progress withLast(String level) {
    return new Progress(solved, endlessRounds, endlessScore, level);
  }
}
