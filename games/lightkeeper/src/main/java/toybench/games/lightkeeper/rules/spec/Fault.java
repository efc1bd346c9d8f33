package toybench.games.lightkeeper.rules.spec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What keeps a level from being played.
 *
 * @param path to the value in the level's file
 * @param message for whoever edits that file
 * @param details what the editor's own words for it name
 * @param spot where it is, unless it is about the level as a whole
 */
public record Fault(
    Kind kind, String path, String message, List<Object> details, LevelSpec.@Nullable Point spot) {

  /** Which rule is broken. */
  public enum Kind {
    BAD_SIZE,
    UNEVEN_ROW,
    UNKNOWN_TILE,
    NO_START,
    MANY_STARTS,
    NO_GOAL,
    MANY_GOALS,
    NO_HEADROOM,
    DOOR_ON_HERO,
    OUTSIDE,
    ARENA_OUTSIDE,
    UNKNOWN_ENEMY,
    UNKNOWN_BOSS,
    NO_PATH,
    BAD_COLOUR
  }
}
