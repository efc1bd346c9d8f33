package toybench.engine.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.ToIntFunction;

/**
 * Parsed JSON that remembers where it came from, so that a problem can name its line.
 *
 * @param lineOf gives the line of the value at a path, or else of the nearest one around it
 */
public record JsonSource(
    String file, JsonNode root, ToIntFunction<String> lineOf, boolean hasComments) {

  /** Reads any ordinary encoding, with comments and trailing commas. */
  public static JsonSource parse(String file, byte[] bytes) {
    return new SourceParser(file, bytes).parse();
  }

  /** JSON that came from no file of its own. */
  public static JsonSource of(String name, JsonNode root) {
    return new JsonSource(name, root, _ -> 1, false);
  }

  public static String child(String path, String key) {
    return path.isEmpty() ? key : path + "." + key;
  }

  public static String item(String path, int index) {
    return path + "[" + index + "]";
  }

  /** A problem at a path, on the line of that value or else of the nearest one around it. */
  public Problem problem(String path, String message) {
    return new Problem(file, lineOf.applyAsInt(path), path, message);
  }
}
