package toybench.games.oddarms.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Stat;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.Tuning;

/** One run: survive until the clock runs out. */
public final class Fight implements Simulation<Fight> {
  private final Specs specs;
  private final Loadout loadout;
  private final List<Happening> happenings = new ArrayList<>();
  private final List<Happening> readOnly = Collections.unmodifiableList(happenings);
  private final Hero hero;
  private final Swarm swarm;
  private final Spawner spawner;
  private final Warnings warnings;
  private final Crystals crystals;
  private final Streak streak;
  private final Combat combat;
  private final Arsenal arsenal;
  private final Levels levels;
  private final DamageRate damageRate = new DamageRate();
  private InputFrame previous = InputFrame.NONE;
  private Outcome outcome = Outcome.RUNNING;
  private int tick;
  private int hitsTaken;

  public Fight(Content content, Loadout loadout, long seed) {
    this(new Specs(content), loadout, seed);
    spawner.prefill(hero);
  }

  /** On an empty mat. */
  Fight(Specs specs, Loadout loadout, long seed) {
    this.specs = specs;
    this.loadout = loadout;
    Dice dice = new Dice(seed);
    hero = new Hero(specs, loadout.hero());
    swarm = new Swarm(specs);
    spawner = new Spawner(specs, swarm, new Dice(dice.nextLong()));
    warnings = new Warnings(specs);
    crystals = new Crystals(specs);
    streak = new Streak(specs);
    combat = new Combat(specs, swarm, crystals, streak, happenings);
    arsenal = new Arsenal(specs, loadout, combat);
    levels = new Levels(specs, new Dice(dice.nextLong()));
  }

  @Override
  public void step(InputFrame input) {
    happenings.clear();
    if (outcome != Outcome.RUNNING) {
      return;
    }
    tick++;
    pickCards(input);
    moveHero(input);
    swarm.walk(hero);
    attack(input);
    hurtHero(Math.max(combat.contactDamage(hero), warnings.step(hero, seconds(), happenings)));
    swarm.sweepUp();
    streak.step(happenings);
    levels.gain(crystals.fly(hero, happenings), happenings);
    spawner.step(hero, seconds(), happenings);
    damageRate.note(combat.damageDealt());
    previous = input;
    outcome = judge();
  }

  @Override
  public void retune(Content content) {
    specs.take(content);
    swarm.retune();
    arsenal.retune();
  }

  @Override
  public Outcome outcome() {
    return outcome;
  }

  /** The kills. */
  @Override
  public long score() {
    return kills();
  }

  @Override
  public void hash(StateHash hash) {
    hash.add((long) tick).add(outcome);
    previous.hash(hash);
    hero.hash(hash);
    swarm.hash(hash);
    spawner.hash(hash);
    warnings.hash(hash);
    crystals.hash(hash);
    streak.hash(hash);
    combat.hash(hash);
    arsenal.hash(hash);
    levels.hash(hash);
  }

  @Override
  public List<Stat> stats() {
    return List.of(
        new Stat("kills", kills()),
        new Stat("bestStreak", streak.best()),
        new Stat("level", levels.level()),
        new Stat("hp", Math.ceil(hero.hp())),
        new Stat("hitsTaken", hitsTaken),
        new Stat("damageDealt", Math.rint(combat.damageDealt())),
        new Stat("dashes", hero.dashes()),
        new Stat("novas", combat.novas()),
        new Stat("waves", wave()),
        new Stat("peakEnemies", swarm.peak()));
  }

  @Override
  public List<Stat> gauges() {
    return List.of(
        new Stat("damageRate", damageRate.perSecond()),
        new Stat("hp", hero.hp()),
        new Stat("streak", streak.length()),
        new Stat("enemies", enemies().size()));
  }

  @Override
  public int entityCount() {
    return 1 + enemies().size() + crystals().size() + warnings().size() + arsenal.missileCount();
  }

  @Override
  public Optional<Vec3> heroPlace() {
    return Optional.of(new Vec3(hero.x(), 0, hero.z()));
  }

  public Specs specs() {
    return specs;
  }

  public Tuning tuning() {
    return specs.tuning();
  }

  public Loadout loadout() {
    return loadout;
  }

  public Hero hero() {
    return hero;
  }

  public Arsenal arsenal() {
    return arsenal;
  }

  public Levels levels() {
    return levels;
  }

  public Streak streak() {
    return streak;
  }

  /** Those alive, oldest first. */
  public List<Enemy> enemies() {
    return swarm.enemies();
  }

  /** Oldest first. */
  public List<Crystal> crystals() {
    return crystals.lying();
  }

  public List<Warning> warnings() {
    return warnings.lit();
  }

  /** What happened in the last tick. */
  public List<Happening> happenings() {
    return readOnly;
  }

  public int kills() {
    return combat.kills();
  }

  /** From 0 to 1, at which the nova is ready. */
  public double novaCharge() {
    return Math.min(1, (double) combat.energy() / tuning().nova().energy());
  }

  /** How many waves have come. */
  public int wave() {
    return spawner.waves();
  }

  public double seconds() {
    return Ticks.toSeconds(tick);
  }

  public double secondsLeft() {
    return Ticks.toSeconds(Math.max(0, Ticks.of(tuning().run().seconds()) - tick));
  }

  /** For the firing range and for tests, which set scenes of their own. */
  Swarm swarm() {
    return swarm;
  }

  /** A tick in which some weapons work, and nothing else happens. */
  void practise(List<Weapon> weapons) {
    happenings.clear();
    tick++;
    for (int i = 0; i < weapons.size(); i++) {
      weapons.get(i).step(hero, 1);
    }
  }

  private void pickCards(InputFrame input) {
    for (int i = 0; i < levels.offer().size(); i++) {
      if (input.pressedSince(previous, Action.PICKS.get(i))) {
        happenings.add(new Happening.CardPicked(levels.pick(i, hero, arsenal)));
        return;
      }
    }
  }

  /** A held button dashes as soon as it can, so a press that is a little early is not lost. */
  private void moveHero(InputFrame input) {
    hero.rest();
    if (input.held(Action.DASH) && hero.tryDash(input.move())) {
      happenings.add(new Happening.Dashed());
    } else if (input.pressedSince(previous, Action.DASH)) {
      happenings.add(new Happening.Refused(Action.DASH));
    }
    hero.move(input.move());
  }

  private void attack(InputFrame input) {
    if (input.pressedSince(previous, Action.NOVA) && !combat.tryNova(hero)) {
      happenings.add(new Happening.Refused(Action.NOVA));
    }
    if (hero.dashing()) {
      combat.dashThrough(hero);
    }
    arsenal.step(hero, streak.attackSpeed());
  }

  private void hurtHero(double damage) {
    if (hero.hurt(damage)) {
      hitsTaken++;
      streak.reset();
      happenings.add(new Happening.HeroHurt(damage));
    }
  }

  private Outcome judge() {
    if (hero.hp() <= 0) {
      return Outcome.LOST;
    }
    return secondsLeft() == 0 ? Outcome.WON : Outcome.RUNNING;
  }
}
