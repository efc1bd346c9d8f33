package toybench.games.oddarms.rules;

import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.spec.EnemySpec;

/** A wind-up toy that walks straight at the hero. */
public final class Enemy extends Body {
  /** The share of what is left of a knockback that is travelled in a tick. */
  private static final double KNOCK_RATE = 0.16;

  /** It stops a little inside touching distance, and not in the middle of the hero. */
  private static final double PRESS = 0.8;

  private final int serial;
  private final String kind;
  private final double maxHp;
  private EnemySpec spec;
  private double hp;
  private double knockX;
  private double knockZ;

  /** The orbit weapon's clock reading from which it may hit this enemy again. */
  double orbitReadyAt;

  /** The last dash that hit it. */
  int lastDash;

  Enemy(int serial, String kind, EnemySpec spec, double hp, double x, double z) {
    super(x, z);
    this.serial = serial;
    this.kind = kind;
    this.spec = spec;
    this.hp = hp;
    maxHp = hp;
  }

  /** Counts up in the order of spawning. */
  public int serial() {
    return serial;
  }

  /** The id of its file. */
  public String kind() {
    return kind;
  }

  public EnemySpec spec() {
    return spec;
  }

  public double radius() {
    return spec.radius();
  }

  public double hp() {
    return hp;
  }

  public double maxHp() {
    return maxHp;
  }

  public boolean alive() {
    return hp > 0;
  }

  void retune(EnemySpec changed) {
    spec = changed;
  }

  void walk(Hero hero, double heroRadius) {
    beginTick();
    double gap = distanceTo(hero) - PRESS * (radius() + heroRadius);
    approach(hero, Math.clamp(gap, 0, spec.speed() * Ticks.SECONDS));
    x += knockX * KNOCK_RATE;
    z += knockZ * KNOCK_RATE;
    knockX *= 1 - KNOCK_RATE;
    knockZ *= 1 - KNOCK_RATE;
  }

  void hurt(double damage) {
    hp -= damage;
  }

  void knockAway(Body from, double distance) {
    double apart = distanceTo(from);
    if (apart > 0) {
      knockX += (x - from.x) / apart * distance / spec.weight();
      knockZ += (z - from.z) / apart * distance / spec.weight();
    }
  }

  @Override
  void hash(StateHash hash) {
    super.hash(hash);
    hash.add((long) serial).add((long) kind.hashCode()).add(hp).add(knockX).add(knockZ);
    hash.add(orbitReadyAt).add((long) lastDash);
  }
}
