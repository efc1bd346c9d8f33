package toybench.games.oddarms.rules;

import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.oddarms.rules.spec.HeroSpec;
import toybench.games.oddarms.rules.spec.UpgradeSpec;

/** The player's toy: where it is, its health and its dash. */
public final class Hero extends Body {
  private final Specs specs;
  private final String id;
  private final Stopwatch sinceHit = new Stopwatch();
  private final Stopwatch sinceDash = new Stopwatch();
  private double maxHp;
  private double hp;
  private double speedFactor = 1;
  private double facingX;
  private double facingZ = 1;
  private int dashes;

  Hero(Specs specs, String id) {
    super(0, 0);
    this.specs = specs;
    this.id = id;
    maxHp = spec().hp();
    hp = maxHp;
  }

  public String id() {
    return id;
  }

  public HeroSpec spec() {
    return specs.hero(id);
  }

  public double hp() {
    return hp;
  }

  public double maxHp() {
    return maxHp;
  }

  public double radius() {
    return specs.tuning().hero().radius();
  }

  /** When walking, in units a second. */
  public double speed() {
    return spec().speed() * speedFactor;
  }

  /** With {@link #facingZ}, a unit vector: the way that it last moved. */
  public double facingX() {
    return facingX;
  }

  public double facingZ() {
    return facingZ;
  }

  public boolean dashing() {
    return sinceDash.within(specs.tuning().dash().seconds());
  }

  /** From 0 just after a dash to 1 when the next is ready. */
  public double dashCharge() {
    return sinceDash.share(dashCooldown());
  }

  public double dashCooldown() {
    return spec().dashCooldown(specs.tuning());
  }

  /** Whether it has just been hit, and so cannot be hit again. */
  public boolean reeling() {
    return sinceHit.within(specs.tuning().hero().invulnerable());
  }

  public boolean invulnerable() {
    return reeling() || sinceDash.within(specs.tuning().dash().invulnerable());
  }

  /** How near a crystal must be to fly in. */
  public double magnetReach() {
    return specs.tuning().crystal().reach() * spec().magnet(specs.tuning());
  }

  /** The number of dashes so far, which also names the one in progress. */
  int dashes() {
    return dashes;
  }

  void rest() {
    sinceHit.tick();
    sinceDash.tick();
  }

  /** Starts a dash along the stick, or straight ahead if that is centred. */
  boolean tryDash(Vec2 stick) {
    if (dashCharge() < 1) {
      return false;
    }
    face(stick);
    sinceDash.restart();
    dashes++;
    return true;
  }

  void move(Vec2 stick) {
    beginTick();
    double effort = specs.tuning().dash().speed();
    if (!dashing()) {
      face(stick);
      effort = Math.min(1, stick.length());
    }
    double step = speed() * effort * Ticks.SECONDS;
    double bound = specs.tuning().run().bound();
    x = Math.clamp(x + facingX * step, -bound, bound);
    z = Math.clamp(z + facingZ * step, -bound, bound);
  }

  /** Takes a hit unless it is invulnerable, and says whether it did. */
  boolean hurt(double damage) {
    if (damage <= 0 || invulnerable()) {
      return false;
    }
    hp = Math.max(0, hp - damage);
    sinceHit.restart();
    return true;
  }

  void heal(double amount) {
    hp = Math.min(maxHp, hp + amount);
  }

  void gain(UpgradeSpec.HeroGain gain) {
    speedFactor *= 1 + gain.speed() / 100;
    maxHp += gain.hp();
    heal(gain.hp());
  }

  @Override
  void hash(StateHash hash) {
    super.hash(hash);
    hash.add(hp).add(maxHp).add(speedFactor).add(facingX).add(facingZ).add((long) dashes);
    sinceHit.hash(hash);
    sinceDash.hash(hash);
  }

  private void face(Vec2 stick) {
    double length = stick.length();
    if (length > 0) {
      facingX = stick.x() / length;
      facingZ = stick.y() / length;
    }
  }
}
