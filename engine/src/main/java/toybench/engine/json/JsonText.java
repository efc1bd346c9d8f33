package toybench.engine.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Writes JSON so that it diffs well: a key a line, an entity or a row a line, numbers in their
 * shortest form.
 */
public final class JsonText {
  private static final String INDENT = "  ";

  private JsonText() {}

  public static String pretty(JsonNode value) {
    StringBuilder out = new StringBuilder();
    writeBlock(value, "", out);
    return out.append('\n').toString();
  }

  public static String oneLine(JsonNode value) {
    if (value.isObject()) {
      return value
          .propertyStream()
          .map(entry -> key(entry) + oneLine(entry.getValue()))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    if (value.isArray()) {
      return value.valueStream().map(JsonText::oneLine).collect(Collectors.joining(", ", "[", "]"));
    }
    boolean decimal = value.isFloatingPointNumber() && Double.isFinite(value.doubleValue());
    return decimal ? Decimals.format(Double.parseDouble(value.asText())) : value.toString();
  }

  private static void writeBlock(JsonNode value, String indent, StringBuilder out) {
    String inner = indent + INDENT;
    if (value.isObject() && !value.isEmpty()) {
      String separator = "{\n";
      for (Map.Entry<String, JsonNode> entry : value.properties()) {
        out.append(separator).append(inner).append(key(entry));
        writeBlock(entry.getValue(), inner, out);
        separator = ",\n";
      }
      out.append('\n').append(indent).append('}');
    } else if (value.isArray() && !value.valueStream().allMatch(JsonNode::isNumber)) {
      out.append(
          value
              .valueStream()
              .map(item -> inner + oneLine(item))
              .collect(Collectors.joining(",\n", "[\n", "\n" + indent + "]")));
    } else {
      out.append(oneLine(value));
    }
  }

  private static String key(Map.Entry<String, JsonNode> entry) {
    return TextNode.valueOf(entry.getKey()) + ": ";
  }
}
