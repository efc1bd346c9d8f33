package toybench.games.lightkeeper.rules;

import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.boss.Challenger;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Tuning;

/** The hero's hearts, its purse, and where it comes back to. It is the hero as enemies meet it. */
public final class Vitality implements Challenger {
  private static final int LONG_AGO = 1_000_000;

  /** Feet that were no lower than this into a target a tick ago have landed on it. */
  private static final int STOMP_DEPTH = 6;

  private final Terrain terrain;
  private final Log log;
  private final Hero hero;
  private LevelSpec.Point checkpoint;
  private int heartsLost;
  private int coins;
  private int sinceHurt = LONG_AGO;

  /** Ticks since it fell; negative while it is up. */
  private int outFor = -1;

  Vitality(Terrain terrain, Log log, Hero hero, LevelSpec.Point start) {
    this.terrain = terrain;
    this.log = log;
    this.hero = hero;
    checkpoint = start;
  }

  Vitality(Vitality other, Terrain terrain, Log log, Hero hero) {
    this(terrain, log, hero, other.checkpoint);
    heartsLost = other.heartsLost;
    coins = other.coins;
    sinceHurt = other.sinceHurt;
    outFor = other.outFor;
  }

  public int hearts() {
    return Math.max(0, rules().hearts() - heartsLost);
  }

  /** In hand: collected, and not yet spent. */
  public int coins() {
    return coins;
  }

  public LevelSpec.Point checkpoint() {
    return checkpoint;
  }

  /** Whether it has fallen, and is waiting to come back. */
  public boolean out() {
    return outFor >= 0;
  }

  public boolean invulnerable() {
    return sinceHurt < Ticks.of(rules().invulnerable());
  }

  @Override
  public Box box() {
    return hero.box();
  }

  @Override
  public boolean dashing() {
    return hero.dashing();
  }

  @Override
  public boolean landsOn(Box target) {
    Box box = hero.box();
    int feetBefore = hero.before().bottom();
    // At the top of a jump it hardly moves, and the target may be the one that comes up.
    boolean hanging =
        !hero.grounded()
            && Math.abs(hero.speedY()) < terrain.course().tuning().player().hangBelow();
    return box.overlaps(target)
        && (box.bottom() > feetBefore || hanging)
        && feetBefore <= target.y() + STOMP_DEPTH;
  }

  @Override
  public void bounce() {
    hero.launch(terrain.course().tuning().world().bounce(), true);
  }

  @Override
  public void repel(int fromX) {
    hero.knockBack(fromX, rules().knockback());
  }

  @Override
  public void hurt(int fromX) {
    if (out() || invulnerable()) {
      return;
    }
    heartsLost++;
    sinceHurt = 0;
    log.add(Happening.Kind.HURT, box());
    repel(fromX);
    if (hearts() == 0) {
      fall();
    }
  }

  @Override
  public void blow(double pixelsASecond) {
    hero.body().moveX(pixelsASecond * Ticks.SECONDS, 0);
  }

  void fall() {
    if (!out()) {
      outFor = 0;
      log.add(Happening.Kind.FELL, box());
    }
  }

  /** Says whether the hero came back in this tick. */
  boolean age() {
    sinceHurt = Math.min(LONG_AGO, sinceHurt + 1);
    if (!out() || ++outFor < Ticks.of(rules().respawn())) {
      return false;
    }
    outFor = -1;
    heartsLost = 0;
    sinceHurt = 0;
    hero.respawn(checkpoint);
    log.add(Happening.Kind.RESPAWNED, box());
    return true;
  }

  /** Says whether there was a heart to give back. */
  boolean heal() {
    boolean wounded = heartsLost > 0;
    heartsLost = Math.max(0, heartsLost - 1);
    return wounded;
  }

  /** A new checkpoint also gives every heart back. Says whether it is a new one. */
  boolean reach(LevelSpec.Point place) {
    if (place.equals(checkpoint)) {
      return false;
    }
    checkpoint = place;
    heartsLost = 0;
    return true;
  }

  /** For a level that was edited in mid-run: without its checkpoint, it comes back at the start. */
  void forgetLostCheckpoint() {
    if (terrain.course().map().at(checkpoint.x(), checkpoint.y()) != Tile.CHECKPOINT) {
      checkpoint = terrain.course().start();
    }
  }

  void earn(int amount) {
    coins += amount;
  }

  void hash(StateHash hash) {
    hash.add((long) checkpoint.x())
        .add((long) checkpoint.y())
        .add((long) heartsLost)
        .add((long) coins);
    hash.add((long) sinceHurt).add((long) outFor);
  }

  private Tuning.HealthRules rules() {
    return terrain.course().tuning().health();
  }
}
