package toybench.engine.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.LongNode;
import java.util.List;

/** What a JSON value may be. {@link Shapes} derives it from a record. */
public sealed interface Shape {
  /** An object with fixed keys. */
  record Fields(List<Field> fields) implements Shape {
    public List<String> names() {
      return fields.stream().map(Field::name).toList();
    }

    public Field field(String name) {
      return fields.stream().filter(field -> field.name().equals(name)).findFirst().orElseThrow();
    }
  }

  /** One key of an object. */
  record Field(String name, Shape shape, boolean optional) {}

  /** A number, with what {@link Range} declares about it. */
  record Numeric(boolean whole, double min, double max, String unit, String help, boolean nextRun)
      implements Shape {
    public boolean allows(double value) {
      return spans(value) && (!whole || value == Math.rint(value));
    }

    public boolean spans(double value) {
      return value >= min && value <= max;
    }

    /** The allowed value that is nearest to one. */
    public double nearest(double value) {
      return Math.clamp(whole ? Math.rint(value) : value, min, max);
    }

    /** A value as the JSON that a record's number gives, so that equal values are equal nodes. */
    public JsonNode toJson(double value) {
      if (whole && Math.abs(value) > Integer.MAX_VALUE) {
        return LongNode.valueOf((long) value);
      }
      return whole ? IntNode.valueOf((int) value) : DoubleNode.valueOf(value);
    }

    /** What is allowed, as in "a number from 5 to 600 s". */
    public String describe() {
      String kind = whole ? "a whole number" : "a number";
      String range = " from " + Decimals.format(min) + " to " + Decimals.format(max);
      return (kind + range + " " + unit).strip();
    }
  }

  /** A text, which may name another file. */
  record Words(boolean assetPath) implements Shape {}

  /** One of a few texts. */
  record Choice(List<String> values) implements Shape {}

  /** True or false. */
  record Flag() implements Shape {}

  /** A list. */
  record Items(Shape item) implements Shape {}

  /** An object whose keys are the author's. */
  record Entries(Shape value) implements Shape {}

  /** Any JSON at all. */
  record Anything() implements Shape {}
}
