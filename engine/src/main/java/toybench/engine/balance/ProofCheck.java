package toybench.engine.balance;

import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.prove.Verdict;

/**
 * Whether each level can still be won after a change. A level with no proof is one where no way was
 * found, which does not show that there is none.
 *
 * @param ticks what each search could play; more, for a level that the base only just proves
 * @param levels empty for a game that has nothing to prove
 */
public record ProofCheck(long ticks, List<Level> levels) {
  public static final long DEFAULT_TICKS = 2_000_000;

  /** How a level stands after the change. */
  public enum Standing {
    PROVED("proved"),
    /** Proved under the base, and no way found under the change. */
    NO_LONGER_PROVED("no-longer-proved"),
    /** No way found under either, so this says nothing of the change. */
    NEVER_PROVED("never-proved"),
    /** The game threw during a search. */
    FAILED("error");

    private final String key;

    Standing(String key) {
      this.key = key;
    }

    /** Its name in JSON and CSV. */
    public String key() {
      return key;
    }
  }

  /**
   * One level's searches.
   *
   * @param changed null if that search threw
   * @param base searched for only where a first search under the change found no way
   * @param failure what the game threw
   */
  public record Level(
      String level, @Nullable Verdict changed, @Nullable Verdict base, @Nullable String failure) {
    public Standing standing() {
      if (changed == null || failure != null) {
        return Standing.FAILED;
      }
      if (changed.proved()) {
        return Standing.PROVED;
      }
      return base != null && base.proved() ? Standing.NO_LONGER_PROVED : Standing.NEVER_PROVED;
    }
  }

  /** The levels that proved under the base, and do not under the change. */
  public List<Level> noLongerProved() {
    return levels.stream().filter(level -> level.standing() == Standing.NO_LONGER_PROVED).toList();
  }
}
