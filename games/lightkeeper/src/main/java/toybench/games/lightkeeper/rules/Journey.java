package toybench.games.lightkeeper.rules;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Stat;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.lightkeeper.rules.boss.Boss;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.course.Critter;
import toybench.games.lightkeeper.rules.spec.BossSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Tuning;

/**
 * One level, played from its start to its cage. There is no losing: a fall goes to a checkpoint.
 */
public final class Journey implements Simulation<Journey> {
  /** The hero must be this far into a lair before its sides close. */
  private static final int THRESHOLD = 2 * Tile.SIZE;

  private final Terrain terrain;
  private final Log log;
  private final Hero hero;
  private final Vitality vitality;
  private final Surroundings surroundings;
  private Marks beaten = Marks.NONE;
  private @Nullable Boss boss;
  private InputFrame previous = InputFrame.NONE;
  private boolean won;

  public Journey(Course course) {
    this(course, course.start());
  }

  /** Starts with the hero's feet in some tile, and nothing taken or opened. */
  public Journey(Course course, LevelSpec.Point start) {
    terrain = new Terrain(course);
    log = new Log();
    hero = new Hero(terrain, log, start);
    vitality = new Vitality(terrain, log, hero, start);
    surroundings = new Surroundings(terrain, log, hero, vitality);
    resetBoss();
  }

  private Journey(Journey other) {
    terrain = new Terrain(other.terrain);
    log = new Log(other.log);
    hero = new Hero(other.hero, terrain, log);
    vitality = new Vitality(other.vitality, terrain, log, hero);
    surroundings = new Surroundings(terrain, log, hero, vitality);
    beaten = other.beaten;
    boss = other.boss == null ? null : other.boss.copy();
    previous = other.previous;
    won = other.won;
  }

  @Override
  public void step(InputFrame input) {
    log.beginTick();
    if (won) {
      return;
    }
    terrain.advance(hero.box());
    if (vitality.out()) {
      hero.rest();
    } else if (hero.beginTick()) {
      vitality.fall();
    } else {
      surroundings.carry();
      hero.move(input, previous);
      surroundings.touch();
      meetEnemies();
      fightBoss();
      reachGoal();
    }
    if (vitality.age() && fighting()) {
      resetBoss();
    }
    previous = input;
  }

  @Override
  public void retune(Content content) {
    Course before = course();
    terrain.retune(before.retuned(content));
    if (!before.level().tiles().equals(course().level().tiles())) {
      vitality.forgetLostCheckpoint();
    }
    if (before.critters().size() != course().critters().size()) {
      beaten = Marks.NONE;
    }
    if (!Objects.equals(before.level().boss(), course().level().boss())
        || bossStyle(before) != bossStyle(course())) {
      resetBoss();
    }
  }

  @Override
  public Outcome outcome() {
    return won ? Outcome.WON : Outcome.RUNNING;
  }

  @Override
  public long score() {
    Tuning.ScoreRules score = course().tuning().score();
    long found =
        (long) count(Happening.Kind.COIN) * score.coin()
            + (long) count(Happening.Kind.SECRET) * score.secret();
    return won ? found + score.win() + Math.max(0, score.par() - (long) seconds()) : found;
  }

  @Override
  public void hash(StateHash hash) {
    hash.add(won);
    previous.hash(hash);
    terrain.hash(hash);
    hero.hash(hash);
    vitality.hash(hash);
    beaten.hash(hash);
    if (boss != null) {
      boss.hash(hash);
    }
  }

  @Override
  public List<Stat> stats() {
    return List.of(
        new Stat("coins", count(Happening.Kind.COIN)),
        new Stat("secrets", count(Happening.Kind.SECRET)),
        new Stat("doors", terrain.doorsOpened()),
        new Stat("falls", count(Happening.Kind.FELL)),
        new Stat("hitsTaken", count(Happening.Kind.HURT)),
        new Stat("enemiesBeaten", count(Happening.Kind.ENEMY_BEATEN)),
        new Stat("wallJumps", count(Happening.Kind.WALL_JUMPED)),
        new Stat("dashes", count(Happening.Kind.DASHED)),
        new Stat("bossHits", boss == null ? 0 : boss.hitsTaken()),
        new Stat("column", Tile.at(hero.box().centreX())));
  }

  @Override
  public List<Stat> gauges() {
    return List.of(
        new Stat("speed", Math.abs(hero.speedX())),
        new Stat("rise", -hero.speedY()),
        new Stat("coins", vitality.coins()),
        new Stat("falls", count(Happening.Kind.FELL)));
  }

  @Override
  public int entityCount() {
    int bossAndThreats = boss == null ? 0 : 1 + boss.threats().size();
    return 1
        + course().critters().size()
        - beaten.size()
        + course().movers().size()
        + bossAndThreats;
  }

  /** His feet, in pixels of the map, whose Y runs down. */
  @Override
  public Optional<Vec3> heroPlace() {
    return Optional.of(Vec3.flat(hero.box().centreX(), hero.box().bottom()));
  }

  @Override
  public Optional<Journey> cheapCopy() {
    return Optional.of(new Journey(this));
  }

  public Course course() {
    return terrain.course();
  }

  public Terrain terrain() {
    return terrain;
  }

  public Hero hero() {
    return hero;
  }

  public Vitality vitality() {
    return vitality;
  }

  /** Null in a level that has none. */
  public @Nullable Boss boss() {
    return boss;
  }

  /** Whether the lair's sides are closed. */
  public boolean fighting() {
    return terrain.penned();
  }

  public boolean cageOpen() {
    return boss == null || boss.defeated();
  }

  /** By its index among the course's. */
  public boolean isBeaten(int critter) {
    return beaten.has(critter);
  }

  public int tick() {
    return terrain.tick();
  }

  public double seconds() {
    return Ticks.toSeconds(tick());
  }

  /** What happened in the last tick. Do not change the list. */
  public List<Happening> happenings() {
    return log.latest();
  }

  /** How often something has happened so far. */
  public int count(Happening.Kind kind) {
    return log.count(kind);
  }

  private void meetEnemies() {
    Box box = hero.box();
    List<Critter> critters = course().critters();
    for (int i = 0; i < critters.size(); i++) {
      if (critters.get(i).range().overlaps(box) && !beaten.has(i) && meet(critters.get(i), box)) {
        beaten = beaten.with(i);
        log.add(Happening.Kind.ENEMY_BEATEN, critters.get(i).at(tick()));
      }
    }
  }

  /** Says whether the hero has beaten it. */
  private boolean meet(Critter critter, Box box) {
    for (Box shot : critter.shots(tick())) {
      if (shot.overlaps(box)) {
        vitality.hurt(shot.centreX());
      }
    }
    Box body = critter.at(tick());
    if (!body.overlaps(box)) {
      return false;
    }
    if (hero.dashing()) {
      return true;
    }
    if (!critter.spec().spiky() && vitality.landsOn(body)) {
      vitality.bounce();
      return true;
    }
    vitality.hurt(body.centreX());
    return false;
  }

  private void fightBoss() {
    Course.Lair lair = course().lair();
    if (lair == null || boss == null) {
      return;
    }
    if (!fighting() && !boss.defeated()) {
      Box room = lair.box();
      Box box = hero.box();
      if (room.overlaps(box)
          && box.x() >= room.x() + THRESHOLD
          && box.right() <= room.right() - THRESHOLD) {
        terrain.pen(room);
        log.add(Happening.Kind.BOSS_WOKE, boss.box());
      }
      return;
    }
    switch (boss.step(lair, vitality)) {
      case NONE -> {}
      case WINDUP -> log.add(Happening.Kind.BOSS_WINDUP, boss.box());
      case ATTACK -> log.add(Happening.Kind.BOSS_ATTACK, boss.box());
      case CRASH -> log.add(Happening.Kind.BOSS_CRASH, boss.box());
      case HIT -> log.add(Happening.Kind.BOSS_HIT, boss.box());
      case ENRAGED -> log.add(Happening.Kind.BOSS_ENRAGED, boss.box());
      case DOWN -> {
        terrain.pen(null);
        log.add(Happening.Kind.BOSS_DOWN, boss.box());
      }
    }
  }

  private void reachGoal() {
    // A draft has none.
    for (LevelSpec.Point goal : course().map().placesOf(Tile.GOAL)) {
      if (cageOpen() && !vitality.out() && Box.ofCage(goal).overlaps(hero.box())) {
        won = true;
        log.add(Happening.Kind.WON, Box.ofTiles(goal, 1, 1));
      }
    }
  }

  private static BossSpec.@Nullable Style bossStyle(Course course) {
    Course.Lair lair = course.lair();
    return lair == null ? null : lair.spec().style();
  }

  private void resetBoss() {
    Course.Lair lair = course().lair();
    terrain.pen(null);
    boss = lair == null ? null : Boss.in(lair);
  }
}
