package toybench.editors.importing.read;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import toybench.editors.importing.map.Naming;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Problem;
import toybench.engine.sim.Vec2;

/**
 * An XML element or a JSON object, so that one reader serves both of Tiled's spellings. A JSON
 * object's tag is its key, or that of its list; a list of plain values is one value, with commas.
 */
record Element(
    Path file,
    int line,
    String tag,
    Map<String, String> values,
    List<Element> children,
    String text) {

  /** Beyond any real map, and small enough that sums and products of such numbers stay finite. */
  private static final double LARGEST = 1e10;

  boolean has(String key) {
    return values.containsKey(key);
  }

  /** The first of some keys that has a value; empty if none has. */
  String string(String... keys) {
    for (String key : keys) {
      String value = values.getOrDefault(key, "");
      if (!value.isEmpty()) {
        return value;
      }
    }
    return "";
  }

  boolean isHidden() {
    return string("visible").equals("0") || string("visible").equals("false");
  }

  double number(String key, double otherwise) {
    return string(key).isEmpty() ? otherwise : parse(key, string(key));
  }

  /** A whole number that must be there. */
  int whole(String key, int least, int most) {
    double value = number(key, Double.NaN);
    if (!(value >= least && value <= most) || value != Math.rint(value)) {
      String found = has(key) ? "found " + Naming.tidy(string(key)) : "this is missing";
      throw refusal(key, found + "; allowed: a whole number from " + least + " to " + most);
    }
    return (int) value;
  }

  /** A length in an image. A bad one counts as 0, since no map is refused for its pictures. */
  int pixels(String key) {
    return pixelsIn(string(key));
  }

  static int pixelsIn(String value) {
    return value.matches("\\d{1,6}") ? Integer.parseInt(value) : 0;
  }

  /** A value such as {@code 8,16}. */
  Vec2 pair(String key, String value) {
    String[] parts = value.split(",", 3);
    if (parts.length != 2) {
      throw refusal(key, "found \"" + Naming.tidy(value) + "\"; allowed: two numbers");
    }
    return new Vec2(parse(key, parts[0]), parse(key, parts[1]));
  }

  Vec2 pair(String key) {
    return has(key) ? pair(key, string(key)) : new Vec2(0, 0);
  }

  List<Element> all(String... tags) {
    List<String> wanted = List.of(tags);
    return children.stream().filter(child -> wanted.contains(child.tag)).toList();
  }

  Optional<Element> first(String... tags) {
    return all(tags).stream().findFirst();
  }

  InvalidDocumentException refusal(String key, String message) {
    String path = tag.isEmpty() || key.isEmpty() ? tag + key : tag + "." + key;
    return new InvalidDocumentException(new Problem(file.toString(), line, path, message));
  }

  /** For what is true of the whole file, and so has no place in it. */
  InvalidDocumentException refusalOfFile(String message) {
    return new InvalidDocumentException(Problem.inFile(file.toString(), message));
  }

  private double parse(String key, String value) {
    try {
      double number = Double.parseDouble(value);
      if (Math.abs(number) <= LARGEST) {
        return number;
      }
    } catch (NumberFormatException notANumber) {
      throw refusal(key, "found \"" + Naming.tidy(value) + "\"; allowed: a number");
    }
    throw refusal(key, "found " + Naming.tidy(value) + ", which is out of range");
  }
}
