package toybench.editors.importing.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads custom properties, in XML, in JSON, and in the JSON of before Tiled 1.2. */
final class TiledProperties {
  /**
   * @param link whether its value is the id of an object
   */
  record Property(String value, boolean link) {}

  private TiledProperties() {}

  /** By name. */
  static Map<String, Property> of(Element owner) {
    Map<String, Property> found = new TreeMap<>();
    for (Element holder : owner.all("properties")) {
      boolean listed = owner.has("properties");
      for (Element each : listed ? List.of(holder) : holder.all("property")) {
        String value = each.has("value") ? each.string("value") : each.text();
        found.put(each.string("name"), new Property(value, each.string("type").equals("object")));
      }
      if (!listed) {
        found.putAll(plain(holder));
      }
    }
    return found;
  }

  /** From a JSON object whose keys are the names. */
  static Map<String, Property> plain(Element holder) {
    Map<String, Property> found = new TreeMap<>();
    holder.values().forEach((name, value) -> found.put(name, new Property(value, false)));
    return found;
  }

  /** What properties say that their owner is: {@code kind = spike}, or {@code solid = true}. */
  static List<String> hints(Map<String, Property> properties) {
    List<String> hints = new ArrayList<>();
    properties.forEach((name, property) -> {
      if (name.matches("(?i)name|type|class|kind")) {
        hints.addFirst(property.value());
      } else if (property.value().equalsIgnoreCase("true")) {
        hints.add(name);
      }
    });
    return hints.stream().limit(8).toList();
  }
}
