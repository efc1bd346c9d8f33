package toybench.games.oddarms.bot;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.sim.Bot;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.games.oddarms.rules.Action;
import toybench.games.oddarms.rules.Card;
import toybench.games.oddarms.rules.Crystal;
import toybench.games.oddarms.rules.Enemy;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Hero;
import toybench.games.oddarms.rules.Warning;

/** Looks ahead along each way that it could go, and takes the safest that leads to crystals. */
public final class ExpertBot implements Bot<Fight> {
  private static final int WAYS = 16;
  private static final int TICKS_BETWEEN_PLANS = 4;
  private static final double[] SECONDS_AHEAD = {0.12, 0.3, 0.55};
  private static final double WATCHED_WITHIN = 9;
  private static final double SAFE_GAP = 1.6;
  private static final double DASH_GAP = 0.5;
  private static final double WALL_MARGIN = 5;
  private static final int CROWD_WORTH_A_NOVA = 18;

  private final Dice dice;
  private final List<Enemy> watched = new ArrayList<>();
  private InputFrame course = InputFrame.NONE;
  private int ticks;

  public ExpertBot(Dice dice) {
    this.dice = dice;
  }

  @Override
  public InputFrame next(Fight fight) {
    // Buttons are pressed only on the ticks of a plan, so each press is a new one.
    if (ticks++ % TICKS_BETWEEN_PLANS != 0) {
      return course;
    }
    Hero hero = fight.hero();
    watched.clear();
    double nearest = Double.POSITIVE_INFINITY;
    for (Enemy enemy : fight.enemies()) {
      double distance = hero.distanceTo(enemy);
      nearest = Math.min(nearest, distance - enemy.radius() - hero.radius());
      if (distance < WATCHED_WITHIN) {
        watched.add(enemy);
      }
    }
    course = bestCourse(fight);
    return press(fight, nearest < DASH_GAP && !hero.invulnerable());
  }

  private InputFrame press(Fight fight, boolean cornered) {
    InputFrame input = course;
    boolean canDash = fight.hero().dashCharge() == 1;
    if (cornered && canDash) {
      input = input.pressing(Action.DASH);
    }
    if (fight.novaCharge() == 1
        && (watched.size() >= CROWD_WORTH_A_NOVA || (cornered && !canDash))) {
      input = input.pressing(Action.NOVA);
    }
    return fight.levels().offer().isEmpty()
        ? input
        : input.pressing(Action.PICKS.get(bestCard(fight)));
  }

  /** Health when it is low, and otherwise any weapon's card. */
  private int bestCard(Fight fight) {
    List<Card> offer = fight.levels().offer();
    boolean low = fight.hero().hp() < fight.hero().maxHp() / 2;
    int first = dice.below(offer.size());
    for (int i = 0; i < offer.size(); i++) {
      int index = (first + i) % offer.size();
      boolean heals =
          offer.get(index) instanceof Card.Upgrade(String id)
              && fight.specs().upgrade(id).hero() != null;
      if (heals == low) {
        return index;
      }
    }
    return first;
  }

  private InputFrame bestCourse(Fight fight) {
    InputFrame best = course;
    double least = Double.POSITIVE_INFINITY;
    for (int way = 0; way < WAYS; way++) {
      double x = StrictMath.cos(2 * Math.PI * way / WAYS);
      double z = StrictMath.sin(2 * Math.PI * way / WAYS);
      double steadiness = 0.15 * (x * course.move().x() + z * course.move().y());
      double cost = cost(fight, x, z) - steadiness;
      if (cost < least) {
        least = cost;
        best = InputFrame.moving(x, z);
      }
    }
    return best;
  }

  private double cost(Fight fight, double wayX, double wayZ) {
    Hero hero = fight.hero();
    double bound = fight.tuning().run().bound();
    double cost = 0;
    double x = hero.x();
    double z = hero.z();
    for (double ahead : SECONDS_AHEAD) {
      x = Math.clamp(hero.x() + wayX * hero.speed() * ahead, -bound, bound);
      z = Math.clamp(hero.z() + wayZ * hero.speed() * ahead, -bound, bound);
      cost += danger(hero, x, z, ahead) / (1 + 4 * ahead);
    }
    for (Warning warning : fight.warnings()) {
      double depth = warning.radius() + 1 - Math.sqrt(warning.distanceSquaredTo(x, z));
      cost += Math.max(0, depth) * 8 * warning.burnt();
    }
    cost += 0.3 * Math.max(0, Math.abs(x) - bound + WALL_MARGIN);
    cost += 0.3 * Math.max(0, Math.abs(z) - bound + WALL_MARGIN);
    return cost - lure(fight, x, z);
  }

  private double danger(Hero hero, double x, double z, double ahead) {
    double danger = 0;
    for (Enemy enemy : watched) {
      double reach = enemy.radius() + hero.radius() + enemy.spec().speed() * ahead;
      double gap = Math.sqrt(enemy.distanceSquaredTo(x, z)) - reach;
      double closeness = Math.max(0, SAFE_GAP - gap);
      danger += closeness * closeness * enemy.spec().contact() / 6;
    }
    return danger;
  }

  private static double lure(Fight fight, double x, double z) {
    double lure = 0;
    for (Crystal crystal : fight.crystals()) {
      if (!crystal.pulled()) {
        lure += crystal.xp() * 12 / (12 + crystal.distanceSquaredTo(x, z));
      }
    }
    return 2 * Math.sqrt(lure);
  }
}
