package toybench.games.oddarms.rules.spec;

import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.ContentKind;
import toybench.engine.content.StandsIn;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * A hero's file. A figure that it leaves out is the one in {@code game.json}.
 *
 * @param name by language code
 */
public record HeroSpec(
    SortedMap<String, String> name,
    @Nullable Pitch pitch,
    @Range(min = 1, max = 5000, unit = "HP", help = "Health at the start", nextRun = true) int hp,
    @Range(min = 0.5, max = 30, unit = "units/s", help = "Walking speed") double speed,
    @Range(min = 0, max = 20, unit = "×", help = "Factor on the reach for crystals")
        @Nullable Double magnet,
    @Range(min = 0.1, max = 30, unit = "s", help = "Wait between dashes")
        @Nullable Double dashCooldown,
    @Range(min = 0, max = 5000, unit = "HP", help = "Damage to each enemy dashed past")
        @Nullable Double dashDamage,
    Look look)
    implements StandsIn {

  public static final ContentKind<HeroSpec> KIND =
      new ContentKind<>("heroes/", new DocumentType<>("toybench/odd-arms/hero", 1, HeroSpec.class));

  public double magnet(Tuning tuning) {
    return magnet == null ? tuning.hero().magnet() : magnet;
  }

  public double dashCooldown(Tuning tuning) {
    return dashCooldown == null ? tuning.dash().cooldown() : dashCooldown;
  }

  public double dashDamage(Tuning tuning) {
    return dashDamage == null ? tuning.dash().damage() : dashDamage;
  }
}
