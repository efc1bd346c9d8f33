package toybench.games.oddarms.rules.spec;

import org.jspecify.annotations.Nullable;
import toybench.engine.content.ContentKind;
import toybench.engine.content.StandsIn;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * An enemy's file.
 *
 * @param share left out for the common enemies, which divide the rest of the spawns evenly
 */
public record EnemySpec(
    @Range(min = 1, max = 100_000, unit = "HP", help = "Health before it grows with time")
        double hp,
    @Range(min = 0, max = 20, unit = "units/s", help = "Walking speed") double speed,
    @Range(min = 0, max = 1000, unit = "HP", help = "Damage of its touch") double contact,
    @Range(min = 0.1, max = 4, unit = "units", help = "Radius of its body") double radius,
    @Range(min = 0.1, max = 100, unit = "×", help = "Knockback is divided by this") double weight,
    @Range(min = 0, max = 1000, unit = "XP", help = "Worth of the crystal that it drops") int xp,
    @Range(min = 0, max = 3600, unit = "s", help = "When it starts to appear") double after,
    @Range(min = 0, max = 1, help = "Its share of the spawns from then on") @Nullable Double share,
    Look look)
    implements StandsIn {

  public static final ContentKind<EnemySpec> KIND =
      new ContentKind<>(
          "enemies/", new DocumentType<>("toybench/odd-arms/enemy", 1, EnemySpec.class));
}
