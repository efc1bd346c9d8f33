package toybench.games.oddarms.rules.spec;

import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * An upgrade's file. Its gains compound from pick to pick.
 *
 * @param name by language code
 * @param description by language code
 */
public record UpgradeSpec(
    SortedMap<String, String> name,
    SortedMap<String, String> description,
    @Nullable WeaponGain weapon,
    @Nullable HeroGain hero) {

  public static final ContentKind<UpgradeSpec> KIND =
      new ContentKind<>(
          "upgrades/", new DocumentType<>("toybench/odd-arms/upgrade", 1, UpgradeSpec.class));

  /** What one slot's weapon gains. */
  public record WeaponGain(
      WeaponSlot slot,
      @Range(min = 0, max = 6, help = "More orbiters, or things thrown or fired") int count,
      @Range(min = -90, max = 500, unit = "%", help = "More damage") double damage,
      @Range(min = -90, max = 500, unit = "%", help = "More throws, volleys or hits a second")
          double rate,
      @Range(min = -90, max = 500, unit = "%", help = "More speed") double speed,
      @Range(min = -90, max = 500, unit = "%", help = "More reach") double reach) {}

  /** What the hero gains. */
  public record HeroGain(
      @Range(min = -90, max = 500, unit = "%", help = "More speed") double speed,
      @Range(min = 0, max = 1000, unit = "HP", help = "More health, and that much healed")
          int hp) {}
}
