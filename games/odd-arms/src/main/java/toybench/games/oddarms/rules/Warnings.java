package toybench.games.oddarms.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.spec.Tuning;

/** Lights red circles under the hero, and sets them off. */
final class Warnings {
  private final Specs specs;
  private final List<Warning> lit = new ArrayList<>();
  private final List<Warning> readOnly = Collections.unmodifiableList(lit);
  private boolean begun;
  private double lastLit;

  Warnings(Specs specs) {
    this.specs = specs;
  }

  List<Warning> lit() {
    return readOnly;
  }

  /** Returns the damage of an explosion that catches the hero in this tick; 0 if none does. */
  double step(Hero hero, double time, List<Happening> happenings) {
    Tuning.WarningRules rules = specs.tuning().warning();
    double damage = 0;
    for (int i = lit.size() - 1; i >= 0; i--) {
      Warning warning = lit.get(i);
      warning.burn();
      if (warning.burnt() == 1) {
        lit.remove(i);
        happenings.add(new Happening.WarningExploded(warning));
        damage = hero.distanceTo(warning) <= rules.radius() ? rules.damage() : damage;
      }
    }
    double due = begun ? lastLit + rules.interval(lastLit) : rules.first();
    if (Ticks.of(time) >= Ticks.of(due)) {
      begun = true;
      lastLit = time;
      lit.add(new Warning(specs, hero));
      happenings.add(new Happening.WarningLit(lit.getLast()));
    }
    return damage;
  }

  void hash(StateHash hash) {
    hash.add(begun).add(lastLit);
    lit.forEach(warning -> warning.hash(hash));
  }
}
