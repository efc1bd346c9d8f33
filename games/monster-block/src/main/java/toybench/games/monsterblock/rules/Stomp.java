package toybench.games.monsterblock.rules;

import java.util.List;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** The stomp: every building in range at once, and then a wait. */
final class Stomp {
  /** Counted up rather than down, so that a tuned cooldown acts on the wait in progress. */
  private int ticksSince;

  private boolean charged = true;
  private int stomps;

  Stomp() {}

  Stomp(Stomp other) {
    ticksSince = other.ticksSince;
    charged = other.charged;
    stomps = other.stomps;
  }

  int stomps() {
    return stomps;
  }

  double secondsToWait(Tuning.StompRules rules) {
    return charged ? 0 : Ticks.toSeconds(Math.max(1, Ticks.of(rules.cooldown()) - ticksSince));
  }

  void tick(boolean pressed, Monster monster, Rampage rampage, Tuning tuning) {
    Tuning.StompRules rules = tuning.stomp();
    ticksSince++;
    if (!charged && ticksSince >= Ticks.of(rules.cooldown())) {
      charged = true;
      rampage.report(new Happening.StompReady());
    }
    if (!pressed) {
      return;
    }
    if (!charged) {
      rampage.report(new Happening.Refused(Happening.Reason.STOMP_RECHARGING));
      return;
    }
    charged = false;
    ticksSince = 0;
    stomps++;
    List<Building> reached = rampage.city().within(monster.x(), monster.z(), rules.radius());
    rampage.report(new Happening.Stomped(monster.x(), monster.z(), rules.radius(), reached.size()));
    for (Building building : reached) {
      rampage.hit(building, Happening.Cause.STOMP, monster.x(), monster.z(), tuning);
    }
  }

  void hash(StateHash hash) {
    hash.add(ticksSince).add(charged).add(stomps);
  }
}
