package toybench.games.monsterblock.rules;

import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Lineup;
import toybench.engine.document.DocumentType;
import toybench.engine.json.AssetPath;
import toybench.engine.json.Range;

/**
 * A monster's file.
 *
 * @param name by language code
 * @param blurb by language code
 * @param fallbackModel shown if {@code model} cannot be loaded
 */
public record MonsterSpec(
    SortedMap<String, String> name,
    SortedMap<String, String> blurb,
    @Range(min = 1, max = 12, unit = "m", help = "Height that the model is scaled to")
        double height,
    @AssetPath String model,
    @AssetPath @Nullable String fallbackModel,
    @AssetPath String portrait) {

  public static final ContentKind<MonsterSpec> KIND =
      new ContentKind<>(
          "monsters/", new DocumentType<>("toybench/monster-block/monster", 1, MonsterSpec.class));

  /** The name of the player's choice of monster. */
  public static final String OPTION = "monster";

  /** The monsters' ids, the default first. */
  public static List<String> ids(Content content) {
    return Lineup.order(content.get(Tuning.KIND).lineup(), content.all(KIND).keySet());
  }

  /** The monster of a player who has not chosen one. */
  public static MonsterSpec usual(Content content) {
    return Objects.requireNonNull(content.all(KIND).get(ids(content).getFirst()));
  }

  /** How far from its centre it can claw a building. */
  public double clawRange(Content content) {
    return Claw.range(Rig.footprint(this, content), content.get(Tuning.KIND));
  }
}
