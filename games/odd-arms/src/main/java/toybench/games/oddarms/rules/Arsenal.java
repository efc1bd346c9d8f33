package toybench.games.oddarms.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.StateHash;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.WeaponSlot;

/** The hero's weapons. */
public final class Arsenal {
  private final Specs specs;
  private final Combat combat;
  private final Returning returning;
  private final Shooter shooter;
  private final List<Weapon> held = new ArrayList<>();
  private @Nullable Orbit orbit;

  Arsenal(Specs specs, Loadout loadout, Combat combat) {
    this.specs = specs;
    this.combat = combat;
    returning = new Returning(specs, loadout.returning(), combat);
    shooter = new Shooter(specs, loadout.shooter(), combat);
    held.add(returning);
    held.add(shooter);
  }

  /** Null until the first card is picked. */
  public @Nullable Orbit orbit() {
    return orbit;
  }

  public Returning returning() {
    return returning;
  }

  public Shooter shooter() {
    return shooter;
  }

  /** Null for the orbit slot, until the first card is picked. */
  public @Nullable Weapon in(WeaponSlot slot) {
    return switch (slot) {
      case ORBIT -> orbit;
      case RETURNING -> returning;
      case SHOOTER -> shooter;
    };
  }

  void grantOrbit(String id) {
    orbit = new Orbit(specs, id, combat);
    held.add(orbit);
  }

  void step(Hero hero, double pace) {
    for (int i = 0; i < held.size(); i++) {
      held.get(i).step(hero, pace);
    }
  }

  void retune() {
    held.forEach(Weapon::retune);
  }

  int missileCount() {
    return held.stream().mapToInt(weapon -> weapon.missiles().size()).sum();
  }

  void hash(StateHash hash) {
    held.forEach(weapon -> weapon.hash(hash));
  }
}
