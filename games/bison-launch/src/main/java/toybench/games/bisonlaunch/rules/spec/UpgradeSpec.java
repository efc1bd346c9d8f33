package toybench.games.bisonlaunch.rules.spec;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.SortedMap;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Lineup;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * Something that the shop sells in steps. Its id is also the name of the run's option.
 *
 * @param name by language code
 */
public record UpgradeSpec(
    SortedMap<String, String> name,
    Effect effect,
    @Range(min = 1, max = 10, help = "How many steps the shop sells", nextRun = true) int steps,
    @Range(min = 0, max = 5, unit = "×", help = "Strength that each step adds") double gain,
    @Range(min = 0, max = 10_000, help = "Price of the first step, in coins") int price,
    @Range(min = 1, max = 3, unit = "×", help = "Price of each step against the one before")
        double priceGrowth) {
  public static final ContentKind<UpgradeSpec> KIND =
      new ContentKind<>(
          "upgrades/", new DocumentType<>("toybench/bison-launch/upgrade", 1, UpgradeSpec.class));

  /** What an upgrade makes better. */
  public enum Effect {
    /** Top speed is multiplied, and with it the launch and all that he gains. */
    SPEED,
    /** Drag is divided. */
    GLIDE,
    /** What a slam gains is multiplied, and its shock. */
    SLAM;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** By id, in the shop's order. */
  public static SequencedMap<String, UpgradeSpec> all(Content content) {
    SortedMap<String, UpgradeSpec> present = content.all(KIND);
    SequencedMap<String, UpgradeSpec> ordered = new LinkedHashMap<>();
    Lineup.order(content.get(Tuning.KIND).shop(), present.keySet())
        .forEach(id -> ordered.put(id, Objects.requireNonNull(present.get(id))));
    return ordered;
  }

  /** The strength with some steps bought. Steps that it no longer has count for nothing. */
  public double factor(int bought) {
    return 1 + gain * Math.min(bought, steps);
  }

  /** Of the step after those bought. */
  public int priceAfter(int bought) {
    return (int) Math.round(price * StrictMath.pow(priceGrowth, bought));
  }
}
