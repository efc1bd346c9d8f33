package toybench.games.oddarms.rules.spec;

import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.ContentKind;
import toybench.engine.content.StandsIn;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * A weapon's file. A figure that it leaves out is its slot's, in {@code game.json}.
 *
 * @param name by language code
 * @param shot what a shooter fires
 */
public record WeaponSpec(
    SortedMap<String, String> name,
    @Nullable Pitch pitch,
    WeaponSlot slot,
    @Range(min = 1, max = 12, help = "Orbiters, or things thrown or fired at once") int count,
    @Range(min = 0, max = 50, unit = "×", help = "Factor on the slot's damage") double damage,
    @Range(min = 0.1, max = 10, unit = "×", help = "Factor on the slot's speed") double speed,
    @Range(min = 0.5, max = 30, unit = "units", help = "Orbit's radius, or how far it flies")
        @Nullable Double radius,
    @Range(min = 0.1, max = 8, unit = "units", help = "Radius within which it hits")
        @Nullable Double hitRadius,
    @Range(min = 0, max = 10, unit = "×", help = "Factor on the slot's knockback")
        @Nullable Double knockback,
    @Range(min = 0.05, max = 10, unit = "s", help = "Time between throws, volleys or hits")
        @Nullable Double every,
    @Nullable Shot shot,
    Look look)
    implements StandsIn {

  public static final ContentKind<WeaponSpec> KIND =
      new ContentKind<>(
          "weapons/", new DocumentType<>("toybench/odd-arms/weapon", 1, WeaponSpec.class));

  /** A shooter's shot. */
  public record Shot(
      Ammo ammo,
      boolean homing,
      boolean piercing,
      @Range(min = 0, max = 15, unit = "units", help = "Radius of the burst where a shot lands")
          double splash,
      @Range(min = 0, max = 60, unit = "degrees", help = "Angle between shots of a volley")
          double fan) {}
}
