package toybench.games.monsterblock.rules;

import org.jspecify.annotations.Nullable;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** The swipe: one building at a time, again and again while the button is held. */
final class Claw {
  /** Until the next swipe. The part of a tick left over carries on, so the rate is exact. */
  private double wait;

  private int swipes;

  Claw() {}

  Claw(Claw other) {
    wait = other.wait;
    swipes = other.swipes;
  }

  int swipes() {
    return swipes;
  }

  /** Far enough that a building the monster touches, with any part, is always in reach. */
  static double range(Monster monster, Tuning tuning) {
    return range(monster.footprint(), tuning);
  }

  static double range(Footprint footprint, Tuning tuning) {
    return footprint.radius() + 2 * tuning.movement().margin() + tuning.claw().reach();
  }

  /** The building that a swipe would hit now. */
  static @Nullable Building target(Monster monster, City city, Tuning tuning) {
    double halfArc = Math.toRadians(tuning.claw().arc()) / 2;
    return city.nearest(
        monster.x(),
        monster.z(),
        range(monster, tuning),
        building ->
            monster.angleTo(building.solid().headingFrom(monster.x(), monster.z())) <= halfArc);
  }

  void tick(boolean swinging, Monster monster, Rampage rampage, Tuning tuning) {
    double interval = tuning.claw().interval();
    wait = wait > 0 ? Math.min(wait, interval) - Ticks.SECONDS : 0;
    if (!swinging || wait > 0) {
      return;
    }
    wait += interval;
    swipes++;
    Building target = target(monster, rampage.city(), tuning);
    rampage.report(new Happening.Swiped(target != null));
    if (target != null) {
      rampage.hit(target, Happening.Cause.CLAW, monster.x(), monster.z(), tuning);
    }
  }

  void hash(StateHash hash) {
    hash.add(wait).add(swipes);
  }
}
