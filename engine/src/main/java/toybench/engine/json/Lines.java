package toybench.engine.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The line of each value of a parsed file. It goes by the tree and not by paths, which would take
 * many times the memory of the file.
 */
final class Lines {
  private static final Pattern ITEM = Pattern.compile("\\[(\\d{1,9})]");

  /** By object or list. One that lies wholly on the line of its own key is left out. */
  private final IdentityHashMap<JsonNode, int[]> ofMembers = new IdentityHashMap<>();

  void note(JsonNode container, int ownLine, List<Integer> members) {
    if (!members.isEmpty() && members.getLast() != ownLine) {
      ofMembers.put(container, members.stream().mapToInt(Integer::intValue).toArray());
    }
  }

  /** Gives the line of the value at a path, or else of the nearest one around it. */
  ToIntFunction<String> within(JsonNode root, int line) {
    return path -> path.isEmpty() ? line : find(root, line, root.isArray() ? path : "." + path);
  }

  /** The path is within the node, and starts with a dot or a bracket. */
  private int find(JsonNode node, int line, String path) {
    return (node.isArray() ? item(node, path) : key(node, path))
        .map(step -> {
          int[] lines = ofMembers.get(node);
          int own = lines == null || step.index() >= lines.length ? line : lines[step.index()];
          return find(step.value(), own, path.substring(step.length()));
        })
        .orElse(line);
  }

  /** The member that the first characters of a path name. */
  private record Step(int index, JsonNode value, int length) {}

  private static Optional<Step> item(JsonNode list, String path) {
    Matcher item = ITEM.matcher(path);
    if (!item.lookingAt()) {
      return Optional.empty();
    }
    int index = Integer.parseInt(item.group(1));
    return Optional.ofNullable(list.get(index)).map(value -> new Step(index, value, item.end()));
  }

  /** A key may have dots of its own, so the longest that fits is taken. */
  private static Optional<Step> key(JsonNode object, String path) {
    Step best = null;
    int index = 0;
    for (Map.Entry<String, JsonNode> member : object.properties()) {
      int end = 1 + member.getKey().length();
      if (path.startsWith(member.getKey(), 1)
          && (end == path.length() || path.charAt(end) == '.' || path.charAt(end) == '[')
          && (best == null || end > best.length())) {
        best = new Step(index, member.getValue(), end);
      }
      index++;
    }
    return Optional.ofNullable(best);
  }
}
