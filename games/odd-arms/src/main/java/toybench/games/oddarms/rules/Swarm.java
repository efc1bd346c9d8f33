package toybench.games.oddarms.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.StateHash;
import toybench.games.oddarms.rules.spec.EnemySpec;

/** The enemies that are alive. */
final class Swarm {
  /** An enemy jostles no more neighbours than this in a tick, which bounds the cost of a crush. */
  private static final int MOST_JOSTLED = 6;

  /**
   * Jostling cannot bear the weight of many more than this. They would fall into one heap, where
   * every search finds them all, so in a larger crowd an enemy queues behind a full square.
   */
  private static final int MOST_WITHOUT_QUEUEING = 200;

  /** Twice the common enemies that would fit without touching, so a queue is still a crush. */
  private static final int FULL_SQUARE = 3;

  private final Specs specs;
  private final List<Enemy> enemies = new ArrayList<>();
  private final List<Enemy> readOnly = Collections.unmodifiableList(enemies);
  private final Grid grid = new Grid();
  private double largestRadius;
  private int spawned;
  private int peak;

  Swarm(Specs specs) {
    this.specs = specs;
    grid.fill(enemies);
  }

  List<Enemy> enemies() {
    return readOnly;
  }

  /** The most that have been alive at once. */
  int peak() {
    return peak;
  }

  /** How many more may live. */
  int room() {
    return Math.max(0, specs.tuning().enemies().max() - enemies.size());
  }

  Enemy add(String kind, double x, double z, double time) {
    EnemySpec spec = specs.enemy(kind);
    Enemy enemy =
        new Enemy(spawned++, kind, spec, specs.tuning().enemies().hp(spec.hp(), time), x, z);
    enemies.add(enemy);
    peak = Math.max(peak, enemies.size());
    return enemy;
  }

  /** Adds one that can be hit at once and for ever, and is filed without a {@link #walk}. */
  void plant(String kind, EnemySpec spec, double x, double z) {
    enemies.add(new Enemy(spawned++, kind, spec, Double.POSITIVE_INFINITY, x, z));
    largestRadius = Math.max(largestRadius, spec.radius());
    grid.fill(enemies);
  }

  void retune() {
    enemies.forEach(enemy -> enemy.retune(specs.enemy(enemy.kind())));
  }

  /** Moves every enemy, and files them for this tick's {@link #touching}. */
  void walk(Hero hero) {
    largestRadius = 0;
    double heroRadius = hero.radius();
    boolean queueing = enemies.size() > MOST_WITHOUT_QUEUEING;
    if (queueing) {
      grid.fill(enemies);
    }
    for (int i = 0; i < enemies.size(); i++) {
      Enemy enemy = enemies.get(i);
      // One that must wait has come as near as it can, but is still knocked about.
      enemy.walk(hero, queueing && blocked(enemy, hero) ? Double.POSITIVE_INFINITY : heroRadius);
      largestRadius = Math.max(largestRadius, enemy.radius());
    }
    grid.fill(enemies);
    for (int i = 0; i < enemies.size(); i++) {
      jostle(enemies.get(i));
    }
    grid.fill(enemies);
  }

  /** Replaces the contents of a list with the living enemies that a circle touches. */
  void touching(Body centre, double radius, List<Enemy> found) {
    found.clear();
    double reach = radius + largestRadius;
    int lastRow = Grid.line(centre.z + reach);
    int firstColumn = Grid.line(centre.x - reach);
    int lastColumn = Grid.line(centre.x + reach);
    for (int row = Grid.line(centre.z - reach); row <= lastRow; row++) {
      int end = grid.end(lastColumn, row);
      for (int slot = grid.start(firstColumn, row); slot < end; slot++) {
        Enemy enemy = grid.in(slot);
        double touch = radius + enemy.radius();
        if (enemy.alive() && enemy.distanceSquaredTo(centre.x, centre.z) <= touch * touch) {
          found.add(enemy);
        }
      }
    }
  }

  @Nullable Enemy nearest(Body to, double within) {
    Enemy nearest = null;
    double least = within * within;
    for (int i = 0; i < enemies.size(); i++) {
      Enemy enemy = enemies.get(i);
      double distance = enemy.distanceSquaredTo(to.x, to.z);
      if (enemy.alive() && distance < least) {
        nearest = enemy;
        least = distance;
      }
    }
    return nearest;
  }

  void sweepUp() {
    enemies.removeIf(enemy -> !enemy.alive());
  }

  void hash(StateHash hash) {
    hash.add((long) spawned);
    enemies.forEach(enemy -> enemy.hash(hash));
  }

  private boolean blocked(Enemy enemy, Hero hero) {
    double share = Grid.CELL / Math.max(Grid.CELL, enemy.distanceTo(hero));
    double aheadX = enemy.x + (hero.x - enemy.x) * share;
    double aheadZ = enemy.z + (hero.z - enemy.z) * share;
    return grid.countAt(aheadX, aheadZ) >= FULL_SQUARE;
  }

  /**
   * Each pair is handled by its larger member, which therefore need look no further than itself.
   */
  private void jostle(Enemy enemy) {
    double reach = 2 * enemy.radius();
    int left = MOST_JOSTLED;
    int lastRow = Grid.line(enemy.z + reach);
    int firstColumn = Grid.line(enemy.x - reach);
    int lastColumn = Grid.line(enemy.x + reach);
    for (int row = Grid.line(enemy.z - reach); row <= lastRow; row++) {
      int end = grid.end(lastColumn, row);
      for (int slot = grid.start(firstColumn, row); slot < end; slot++) {
        Enemy other = grid.in(slot);
        if (outranks(enemy, other) && pushApart(enemy, other) && --left == 0) {
          return;
        }
      }
    }
  }

  private static boolean outranks(Enemy one, Enemy other) {
    return one.radius() == other.radius()
        ? one.serial() > other.serial()
        : one.radius() > other.radius();
  }

  private boolean pushApart(Enemy one, Enemy other) {
    double touch = one.radius() + other.radius();
    double squared = one.distanceSquaredTo(other.x, other.z);
    if (squared >= touch * touch) {
      return false;
    }
    double apart = Math.sqrt(squared);
    double awayX = apart == 0 ? 1 : (other.x - one.x) / apart;
    double awayZ = apart == 0 ? 0 : (other.z - one.z) / apart;
    double push = (touch - apart) * specs.tuning().enemies().jostle();
    double othersPart = push * one.spec().weight() / (one.spec().weight() + other.spec().weight());
    other.x += awayX * othersPart;
    other.z += awayZ * othersPart;
    one.x -= awayX * (push - othersPart);
    one.z -= awayZ * (push - othersPart);
    return true;
  }
}
