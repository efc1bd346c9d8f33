package toybench.games.oddarms.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** The crystals on the mat, and the hero's magnet. */
final class Crystals {
  private final Specs specs;
  private final List<Crystal> lying = new ArrayList<>();
  private final List<Crystal> readOnly = Collections.unmodifiableList(lying);

  Crystals(Specs specs) {
    this.specs = specs;
  }

  List<Crystal> lying() {
    return readOnly;
  }

  /** One that would fall outside the arena lands at its edge, where it can be reached. */
  void drop(Enemy from) {
    if (from.spec().xp() > 0) {
      double bound = specs.tuning().run().bound();
      Crystal crystal = new Crystal(from);
      crystal.x = Math.clamp(crystal.x, -bound, bound);
      crystal.z = Math.clamp(crystal.z, -bound, bound);
      lying.add(crystal);
    }
  }

  void pullAll() {
    lying.forEach(crystal -> crystal.pulled = true);
  }

  /** Returns the XP collected in this tick. */
  int fly(Hero hero, List<Happening> happenings) {
    double reach = Math.max(hero.magnetReach(), hero.radius());
    double step = (hero.speed() + specs.tuning().crystal().speed()) * Ticks.SECONDS;
    int xp = 0;
    for (int i = lying.size() - 1; i >= 0; i--) {
      Crystal crystal = lying.get(i);
      crystal.beginTick();
      crystal.pulled |= crystal.distanceSquaredTo(hero.x, hero.z) <= reach * reach;
      if (crystal.pulled) {
        crystal.approach(hero, step);
        if (crystal.distanceTo(hero) <= hero.radius()) {
          lying.remove(i);
          xp += crystal.xp();
          happenings.add(new Happening.CrystalTaken(crystal.xp()));
        }
      }
    }
    return xp;
  }

  void hash(StateHash hash) {
    lying.forEach(crystal -> crystal.hash(hash));
  }
}
