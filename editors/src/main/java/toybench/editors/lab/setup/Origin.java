package toybench.editors.lab.setup;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import toybench.editors.tuner.Presets;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.ui.text.Words;

/**
 * Where a setting's numbers come from.
 *
 * @param preset the name of the tuner's preset, and otherwise empty
 */
public record Origin(Kind kind, String preset, Content content) {
  /** The sorts of origin. */
  public enum Kind {
    SHIPPED,
    PACK,
    PRESET
  }

  public String name(Words words) {
    return words.get("lab.origin." + Words.keyOf(kind), preset);
  }

  /** The shipped game, the pack, and each preset that the game can still run on. */
  static List<Origin> all(
      Content builtIn, Content pack, Presets presets, BiConsumer<String, String> refused) {
    List<Origin> origins = new ArrayList<>();
    origins.add(new Origin(Kind.SHIPPED, "", builtIn));
    origins.add(new Origin(Kind.PACK, "", pack));
    presets
        .presets()
        .forEach((name, preset) -> {
          Map<String, Double> values = builtIn.numbersChangedFrom(pack);
          values.putAll(preset);
          try {
            origins.add(new Origin(Kind.PRESET, name, pack.tuned(values)));
          } catch (BadInputException unplayable) {
            refused.accept(name, String.valueOf(unplayable.getMessage()));
          }
        });
    return List.copyOf(origins);
  }
}
