package toybench.engine.sim;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.document.Document;
import toybench.engine.json.Json;

/** Tells one state of a level from the next, so that a best does not outlive an edit. */
public final class Edition {
  private static final String NAME = "name";

  private Edition() {}

  /** Null for a level that has no file. Its name and notes make no difference. */
  public static @Nullable String of(Content content, String level) {

    return content.documents().entrySet().stream()
        .filter(file -> file.getKey().endsWith("/" + level + ".json"))
        .map(file -> fingerprint(file.getValue()))
        .reduce(String::concat)
        .orElse(null);
  }

  /** Whether a best that was set on one edition stands on another. One that names none does. */
  public static boolean stands(@Nullable String setOn, @Nullable String now) {
    return setOn == null || setOn.equals(now);
  }

  private static String fingerprint(Document<?> level) {
    ObjectNode json = Json.tree(level.value());
    json.remove(NAME);
    StateHash hash = new StateHash();
    json.toString().chars().forEach(letter -> hash.add((long) letter));
    return hash.hex();
  }
}
