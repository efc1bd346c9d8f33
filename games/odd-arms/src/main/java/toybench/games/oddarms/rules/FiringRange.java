package toybench.games.oddarms.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.spec.EnemySpec;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.Look;
import toybench.games.oddarms.rules.spec.UpgradeSpec;
import toybench.games.oddarms.rules.spec.WeaponSlot;

/**
 * A fight in which only the weapons on trial work, on dummies that neither move nor fall. There are
 * no kills, so there is no frenzy.
 */
public final class FiringRange {
  /** The dummies' kind, which no enemy's file can have as its id. */
  public static final String DUMMY = "range/dummy";

  public static final int DUMMIES = 5;
  public static final int MEASURED_SECONDS = 60;

  private static final EnemySpec DUMMY_SPEC =
      new EnemySpec(1, 0, 0, 0.7, 1, 0, 0, null, new Look(2.4, 1.6, "", null, null, null, null));

  /** The way from the hero to the first dummy, in radians from +X toward +Z. */
  private static final double BEARING = -0.3;

  /** The first dummy stands this far off, unless a weapon does not reach it there. */
  private static final double NEAREST = 4.5;

  /** Each dummy's place in the wedge, behind the first and to its side, in dummies' widths. */
  private static final double[][] WEDGE = {{0, 0}, {1, -0.8}, {1, 0.8}, {2, -1.6}, {2, 0}};

  private final Fight fight;
  private final List<Weapon> firing = new ArrayList<>();
  private double damage;

  /** Sets up from 1 to {@link #DUMMIES} dummies. The content has all that the drill names. */
  public FiringRange(Content content, Drill drill, int dummies) {
    Specs specs = new Specs(content);
    Loadout first = Loadout.first(content);
    Loadout loadout =
        new Loadout(
            drill.hero(),
            tried(specs, drill, WeaponSlot.RETURNING).orElse(first.returning()),
            tried(specs, drill, WeaponSlot.SHOOTER).orElse(first.shooter()));
    fight = new Fight(specs, loadout, 0);
    tried(specs, drill, WeaponSlot.ORBIT).ifPresent(fight.arsenal()::grantOrbit);
    for (String id : drill.weapons()) {
      firing.add(Objects.requireNonNull(fight.arsenal().in(specs.weapon(id).slot())));
    }
    if (drill.upgrade() != null) {
      upgrade(drill.upgrade());
    }
    if (drill.target() == null) {
      plant(DUMMY, DUMMY_SPEC, dummies);
    } else {
      plant(drill.target(), specs.enemy(drill.target()), dummies);
    }
  }

  /** The damage a second that a drill deals in {@link #MEASURED_SECONDS}. */
  public static double measure(Content content, Drill drill, int dummies) {
    FiringRange range = new FiringRange(content, drill, dummies);
    for (int tick = 0; tick < Ticks.of(MEASURED_SECONDS); tick++) {
      range.step();
    }
    return range.damage / MEASURED_SECONDS;
  }

  /** To look at. Only {@link #step} moves it on. */
  public Fight fight() {
    return fight;
  }

  public void step() {
    fight.practise(firing);
    for (Happening happening : fight.happenings()) {
      if (happening instanceof Happening.EnemyHit hit) {
        damage += hit.damage();
      }
    }
  }

  private static Optional<String> tried(Specs specs, Drill drill, WeaponSlot slot) {
    return drill.weapons().stream().filter(id -> specs.weapon(id).slot() == slot).findFirst();
  }

  private void upgrade(String id) {
    UpgradeSpec upgrade = fight.specs().upgrade(id);
    Weapon gainer = upgrade.weapon() == null ? null : fight.arsenal().in(upgrade.weapon().slot());
    if (gainer != null) {
      gainer.upgrade(id);
    }
    if (upgrade.hero() != null) {
      fight.hero().gain(upgrade.hero());
    }
  }

  /** They stand round an orbit, and otherwise in a wedge that points at the hero. */
  private void plant(String kind, EnemySpec spec, int dummies) {
    Orbit orbit = fight.arsenal().orbit();
    double reach =
        firing.stream().mapToDouble(weapon -> weapon.stats().radius()).min().orElse(NEAREST);
    double width = 2.4 * spec.radius();
    for (int i = 0; i < dummies; i++) {
      double angle = orbit == null ? BEARING : BEARING + 2 * Math.PI * i / DUMMIES;
      double ahead =
          orbit == null
              ? Math.min(NEAREST, 0.9 * reach) + width * WEDGE[i][0]
              : orbit.stats().radius();
      double aside = orbit == null ? width * WEDGE[i][1] : 0;
      double cos = StrictMath.cos(angle);
      double sin = StrictMath.sin(angle);
      fight.swarm().plant(kind, spec, ahead * cos - aside * sin, ahead * sin + aside * cos);
    }
  }
}
