package toybench.games.oddarms.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.OddArms;
import toybench.games.oddarms.rules.spec.Loadout;

/** A fight that a test sets the scene for, and everything that has happened in it. */
final class Rehearsal {
  static final Content SHIPPED = new OddArms().content().builtIn();
  static final Loadout DEFAULT = new Loadout("cat", "banana", "toaster");
  static final String CHOMPER = "red-chomper";

  /** Nothing comes, and what is put there stands still. */
  static final Map<String, Double> STILL =
      Map.of(
          "spawn.every",
          60.0,
          "spawn.shortest",
          60.0,
          "wave.every",
          600.0,
          "warning.first",
          600.0,
          "enemies.red-chomper.speed",
          0.0,
          "enemies.crown-bear.speed",
          0.0,
          "enemies.jostle",
          0.0);

  /** The weapons reach nothing. */
  static final Map<String, Double> UNARMED =
      Map.of(
          "returning.radius",
          0.5,
          "returning.damage",
          0.0,
          "returning.knockback",
          0.0,
          "shooter.radius",
          0.5,
          "shooter.damage",
          0.0,
          "shooter.knockback",
          0.0);

  /** Nothing hurts the hero. */
  static final Map<String, Double> HARMLESS =
      Map.of(
          "enemies.red-chomper.contact",
          0.0,
          "enemies.spring-rabbit.contact",
          0.0,
          "enemies.crown-bear.contact",
          0.0,
          "warning.damage",
          0.0);

  /** Chompers outlast any test. */
  static final Map<String, Double> TOUGH = Map.of("enemies.red-chomper.hp", 100_000.0);

  record Timed<T>(double seconds, T what) {}

  final Fight fight;
  final Hero hero;
  private final List<Timed<Happening>> log = new ArrayList<>();

  @SafeVarargs
  Rehearsal(Loadout loadout, Map<String, Double>... changes) {
    Map<String, Double> all = new TreeMap<>();
    Stream.of(changes).forEach(all::putAll);
    fight = new Fight(SHIPPED.tuned(all), loadout, 1);
    hero = fight.hero();
  }

  Enemy put(String kind, double x, double z) {
    return fight.swarm().add(kind, hero.x() + x, hero.z() + z, 0);
  }

  void tick(InputFrame input) {
    fight.step(input);
    fight.happenings().forEach(happening -> log.add(new Timed<>(fight.seconds(), happening)));
  }

  void play(double seconds, InputFrame input) {
    for (int tick = 0; tick < Ticks.of(seconds); tick++) {
      tick(input);
    }
  }

  void idle(double seconds) {
    play(seconds, InputFrame.NONE);
  }

  /** Takes two ticks: down, and up again. */
  void press(Action action) {
    tick(InputFrame.NONE.pressing(action));
    tick(InputFrame.NONE);
  }

  /** Has the weapons kill some chompers, each on its last legs, and waits for their crystals. */
  void slay(int count) {
    int goal = fight.kills() + count;
    for (int i = 0; i < count; i++) {
      Enemy enemy = put(CHOMPER, 2.5, 0);
      enemy.hurt(enemy.hp() - 0.01);
    }
    while (fight.kills() < goal) {
      tick(InputFrame.NONE);
    }
    idle(0.3);
  }

  /** Earns the next level, and picks its card of some id if that is on offer. */
  boolean levelUp(String wanted) {
    while (fight.levels().offer().isEmpty()) {
      slay(1);
    }
    int index = fight.levels().offer().stream().map(Card::id).toList().indexOf(wanted);
    press(Action.PICKS.get(Math.max(0, index)));
    return index >= 0;
  }

  <T extends Happening> List<T> all(Class<T> kind) {
    return log.stream().map(Timed::what).filter(kind::isInstance).map(kind::cast).toList();
  }

  List<Double> timesOf(Class<? extends Happening> kind) {
    return log.stream().filter(entry -> kind.isInstance(entry.what())).map(Timed::seconds).toList();
  }

  List<Happening.EnemyHit> hitsBy(Happening.Cause cause) {
    return all(Happening.EnemyHit.class).stream().filter(hit -> hit.cause() == cause).toList();
  }
}
