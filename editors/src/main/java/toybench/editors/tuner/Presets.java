package toybench.editors.tuner;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/** A game's named sets of values: for each name, the numbers that differ from the built-in. */
public record Presets(
    @Range(min = -1e12, max = 1e12, help = "A tunable's value")
        SortedMap<String, SortedMap<String, Double>> presets) {

  public static final DocumentType<Presets> TYPE =
      new DocumentType<>("toybench/presets", 1, Presets.class);

  public static final Presets NONE = new Presets(Collections.emptySortedMap());
  static final int LONGEST_NAME = 60;

  Presets with(String name, SortedMap<String, Double> values) {
    SortedMap<String, SortedMap<String, Double>> changed = new TreeMap<>(presets);
    changed.put(name, values);
    return new Presets(changed);
  }

  Presets without(String name) {
    SortedMap<String, SortedMap<String, Double>> changed = new TreeMap<>(presets);
    changed.remove(name);
    return new Presets(changed);
  }
}
