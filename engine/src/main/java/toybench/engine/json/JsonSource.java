package toybench.engine.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;

/**
 * Parsed JSON that remembers where it came from, so that a problem can name its line.
 *
 * @param lines the line of each value, by its path
 */
public record JsonSource(
    String file, JsonNode root, Map<String, Integer> lines, boolean hasComments) {

  /** Reads any ordinary encoding, with comments and trailing commas. */
  public static JsonSource parse(String file, byte[] bytes) {
    return new SourceParser(file, TextDecoding.decode(bytes)).parse();
  }

  /** JSON that came from no file of its own. */
  public static JsonSource of(String name, JsonNode root) {
    return new JsonSource(name, root, Map.of(), false);
  }

  public static String child(String path, String key) {
    return path.isEmpty() ? key : path + "." + key;
  }

  public static String item(String path, int index) {
    return path + "[" + index + "]";
  }

  /** A problem at a path, on the line of that value or else of the nearest one around it. */
  public Problem problem(String path, String message) {
    String known = path;
    while (!known.isEmpty() && !lines.containsKey(known)) {
      int cut = Math.max(known.lastIndexOf('.'), known.lastIndexOf('['));
      known = known.substring(0, Math.max(0, cut));
    }
    return new Problem(file, lines.getOrDefault(known, 1), path, message);
  }
}
