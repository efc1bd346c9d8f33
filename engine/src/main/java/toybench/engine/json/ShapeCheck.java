package toybench.engine.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Lists every way in which some JSON fails to have a shape. */
public final class ShapeCheck {
  private static final int MOST_PROBLEMS = 50;
  private static final int LONGEST_QUOTE = 40;

  private final JsonSource source;
  private final List<Problem> problems = new ArrayList<>();

  private ShapeCheck(JsonSource source) {
    this.source = source;
  }

  /** Checks a value; the source only supplies the file's name and the lines. */
  public static List<Problem> problems(JsonNode value, Shape shape, JsonSource source) {
    ShapeCheck check = new ShapeCheck(source);
    check.check(value, shape, "");
    check.problems.sort(Comparator.comparingInt(Problem::line));
    return check.problems;
  }

  /** How a message names a value that was found. */
  public static String describe(JsonNode value) {
    if (value.isContainerNode()) {
      return value.isArray() ? "a list" : "an object";
    }
    String json = value.isDouble() ? Decimals.format(value.doubleValue()) : value.toString();
    String quote = json.length() > LONGEST_QUOTE ? json.substring(0, LONGEST_QUOTE) + "..." : json;
    return value.isTextual() ? "the text " + quote : quote;
  }

  private void check(JsonNode value, Shape shape, String path) {
    switch (shape) {
      case Shape.Fields fields -> checkFields(value, fields, path);
      case Shape.Numeric number -> {
        if (!value.isNumber() || !number.allows(value.doubleValue())) {
          mismatch(value, number.describe(), path);
        }
      }
      case Shape.Words _ -> expect(value.isTextual(), value, "a text in quotes", path);
      case Shape.Flag _ -> expect(value.isBoolean(), value, "true or false", path);
      case Shape.Choice(List<String> values) ->
          expect(values.contains(value.asText()), value, String.join(", ", values), path);
      case Shape.Items(Shape item) -> {
        expect(value.isArray(), value, "a list in [ ]", path);
        for (int i = 0; value.isArray() && i < value.size(); i++) {
          check(value.get(i), item, JsonSource.item(path, i));
        }
      }
      case Shape.Entries(Shape entryShape) -> {
        expect(value.isObject(), value, "an object in { }", path);
        for (Map.Entry<String, JsonNode> entry : value.properties()) {
          check(entry.getValue(), entryShape, JsonSource.child(path, entry.getKey()));
        }
      }
      case Shape.Anything _ -> {}
    }
  }

  private void checkFields(JsonNode value, Shape.Fields shape, String path) {
    if (!value.isObject()) {
      mismatch(value, "an object with " + String.join(", ", shape.names()), path);
      return;
    }
    List<String> names = shape.names();
    for (Map.Entry<String, JsonNode> entry : value.properties()) {
      String key = entry.getKey();
      if (!names.contains(key) && problems.size() < MOST_PROBLEMS) {
        report(
            JsonSource.child(path, key),
            "unknown key \"" + key + "\"; " + Suggestions.hint(key, names));
      }
    }
    for (Shape.Field field : shape.fields()) {
      JsonNode child = value.get(field.name());
      String childPath = JsonSource.child(path, field.name());
      if (child == null && !field.optional()) {
        report(childPath, "this key is missing");
      } else if (child != null && !(child.isNull() && field.optional())) {
        check(child, field.shape(), childPath);
      }
    }
  }

  private void expect(boolean holds, JsonNode value, String allowed, String path) {
    if (!holds) {
      mismatch(value, allowed, path);
    }
  }

  private void mismatch(JsonNode value, String allowed, String path) {
    report(path, "found " + describe(value) + "; allowed: " + allowed);
  }

  private void report(String path, String message) {
    if (problems.size() < MOST_PROBLEMS) {
      problems.add(source.problem(path, message));
    }
  }
}
