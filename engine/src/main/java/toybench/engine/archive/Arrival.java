package toybench.engine.archive;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sound file from a zip, and how it stands to the user's pack.
 *
 * @param name within the game's folder; spelt as the user's file is, if that differs only by case
 * @param spareName the name that it gets if both are kept; null if it cannot go by another
 * @param changesBuiltIn whether it differs from a built-in file, so that runs with it are tuned
 */
public record Arrival(
    String gameId,
    String name,
    Standing standing,
    @Nullable String spareName,
    boolean changesBuiltIn) {

  /** What the user's pack has under the file's name. */
  public enum Standing {
    NEW,
    SAME,
    DIFFERENT
  }

  /** Its name within the whole pack. */
  public String path() {
    return gameId + "/" + name;
  }

  /** What the user may choose, the default first. No default touches a file of theirs. */
  public List<Choice> choices() {
    return switch (standing) {
      case SAME -> List.of(Choice.KEEP_MINE);
      case NEW ->
          changesBuiltIn ? List.of(Choice.REPLACE, Choice.KEEP_MINE) : List.of(Choice.REPLACE);
      case DIFFERENT ->
          spareName == null ? List.of(Choice.KEEP_MINE, Choice.REPLACE) : List.of(Choice.values());
    };
  }
}
