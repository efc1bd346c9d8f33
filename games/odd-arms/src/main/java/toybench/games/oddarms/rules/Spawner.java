package toybench.games.oddarms.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import toybench.engine.sim.Dice;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.spec.EnemySpec;
import toybench.games.oddarms.rules.spec.Tuning;

/** Brings in enemies: one at a time, and in waves. */
final class Spawner {
  private static final double FULL_TURN = 2 * Math.PI;

  /** Enemies that are there from the start leave the hero this much room. */
  private static final double ELBOW_ROOM = 4;

  private final Specs specs;
  private final Swarm swarm;
  private final Dice dice;
  private final Stopwatch sinceWave = new Stopwatch();
  private double owed;
  private int waves;

  Spawner(Specs specs, Swarm swarm, Dice dice) {
    this.specs = specs;
    this.swarm = swarm;
    this.dice = dice;
    sinceWave.restart();
  }

  int waves() {
    return waves;
  }

  /** Scatters the enemies that are there from the start evenly over the arena. */
  void prefill(Hero hero) {
    double bound = specs.tuning().run().bound();
    int wanted = Math.min(specs.tuning().spawn().atStart(), swarm.room());
    while (swarm.enemies().size() < wanted) {
      double x = dice.between(-bound, bound);
      double z = dice.between(-bound, bound);
      if (hero.distanceSquaredTo(x, z) > ELBOW_ROOM * ELBOW_ROOM) {
        add(x, z, 0);
      }
    }
  }

  void step(Hero hero, double time, List<Happening> happenings) {
    // Fractions of a tick carry over, so the rate is the formula's and not that of whole ticks.
    owed += Ticks.SECONDS / specs.tuning().spawn().interval(time);
    if (owed >= 1) {
      owed--;
      spawnOne(hero, time);
    }
    sinceWave.tick();
    if (!sinceWave.within(specs.tuning().wave().every())) {
      sinceWave.restart();
      waves++;
      closeRing(hero, time);
      happenings.add(new Happening.WaveCame(waves));
    }
  }

  void hash(StateHash hash) {
    hash.add(owed).add((long) waves);
    sinceWave.hash(hash);
    dice.hash(hash);
  }

  private void spawnOne(Hero hero, double time) {
    if (swarm.room() == 0) {
      return;
    }
    Tuning.SpawnRules spawn = specs.tuning().spawn();
    double distance =
        time < spawn.opening()
            ? dice.between(spawn.openingNearest(), spawn.openingFarthest())
            : dice.between(spawn.nearest(), spawn.farthest());
    double angle = dice.between(0, FULL_TURN);
    add(
        onTheMat(hero.x, distance * StrictMath.cos(angle)),
        onTheMat(hero.z, distance * StrictMath.sin(angle)),
        time);
  }

  /** An offset that would leave the arena is mirrored, which keeps its distance. */
  private double onTheMat(double from, double offset) {
    return Math.abs(from + offset) <= specs.tuning().run().bound() ? from + offset : from - offset;
  }

  /** With little room left the ring is thinner, but still goes all the way round. */
  private void closeRing(Hero hero, double time) {
    Tuning.WaveRules wave = specs.tuning().wave();
    int count = Math.min(wave.size(waves), swarm.room());
    double start = dice.between(0, FULL_TURN);
    for (int i = 0; i < count; i++) {
      double angle = start + FULL_TURN * i / count;
      add(
          hero.x + wave.radius() * StrictMath.cos(angle),
          hero.z + wave.radius() * StrictMath.sin(angle),
          time);
    }
  }

  private void add(double x, double z, double time) {
    swarm.add(drawKind(time), x, z, time);
  }

  private String drawKind(double time) {
    double named = 0;
    int common = 0;
    for (EnemySpec spec : specs.enemies().values()) {
      named += weight(spec, time, 0);
      common += spec.share() == null && time >= spec.after() ? 1 : 0;
    }
    double commonShare = common == 0 ? 0 : Math.max(0, 1 - named) / common;
    double roll = dice.between(0, named + commonShare * common);
    for (Map.Entry<String, EnemySpec> entry : specs.enemies().entrySet()) {
      roll -= weight(entry.getValue(), time, commonShare);
      if (roll < 0) {
        return entry.getKey();
      }
    }
    // None is due yet, so the one that is due first stands in.
    return Collections.min(
            specs.enemies().entrySet(),
            Comparator.comparingDouble(entry -> entry.getValue().after()))
        .getKey();
  }

  private static double weight(EnemySpec spec, double time, double commonShare) {
    Double share = spec.share();
    if (time < spec.after()) {
      return 0;
    }
    return share == null ? commonShare : share;
  }
}
