package toybench.games.oddarms.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static toybench.games.oddarms.rules.Rehearsal.DEFAULT;
import static toybench.games.oddarms.rules.Rehearsal.HARMLESS;
import static toybench.games.oddarms.rules.Rehearsal.SHIPPED;
import static toybench.games.oddarms.rules.Rehearsal.STILL;
import static toybench.games.oddarms.rules.Rehearsal.UNARMED;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Stat;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.spec.EnemySpec;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.Tuning;

class EnemyTest {
  private static final Tuning TUNING = SHIPPED.get(Tuning.KIND);
  private static final Map<String, Double> ALL_STAY_PUT =
      Map.of(
          "enemies.max",
          2000.0,
          "enemies.jostle",
          0.0,
          "enemies.red-chomper.speed",
          0.0,
          "enemies.spring-rabbit.speed",
          0.0,
          "enemies.crown-bear.speed",
          0.0);

  /** An enemy as it arrived. */
  private record Arrival(double seconds, Enemy enemy, double x, double z, double distance) {}

  @ParameterizedTest
  @CsvSource({
    "red-chomper, 30, 2.35, 9, 1",
    "spring-rabbit, 23, 3.5, 9, 1",
    "crown-bear, 130, 1.7, 18, 3"
  })
  void eachEnemyWalksStraightAtTheHeroAndBitesByItsFigures(
      String kind, double hp, double speed, double contact, int xp) {
    Rehearsal scene =
        new Rehearsal(DEFAULT, UNARMED, Map.of("spawn.every", 60.0, "spawn.shortest", 60.0));
    Enemy enemy = scene.put(kind, 6, 8);
    scene.idle(1);
    assertThat(enemy.hp()).isCloseTo(hp * 1.3, within(1e-9));
    assertThat(enemy.x()).isCloseTo(6 - 0.6 * speed, within(1e-9));
    assertThat(enemy.z()).isCloseTo(8 - 0.8 * speed, within(1e-9));
    scene.idle(5);
    assertThat(scene.all(Happening.HeroHurt.class).getFirst().damage()).isEqualTo(contact);

    enemy.hurt(enemy.hp() - 1);
    scene.press(Action.DASH);
    scene.idle(2);
    scene.play(0.7, InputFrame.moving(0, -1));
    assertThat(scene.all(Happening.CrystalTaken.class))
        .containsExactly(new Happening.CrystalTaken(xp));
  }

  @Test
  void healthGrowsWithTheTimeOfArrival() {
    for (Arrival arrival : arrivals(Map.of())) {
      double expected = arrival.enemy().spec().hp() * (1 + arrival.seconds() / 260) * 1.3;
      assertThat(arrival.enemy().maxHp()).isCloseTo(expected, within(1e-9));
    }
  }

  @ParameterizedTest
  @CsvSource({"0, 0.52", "100, 0.36", "180, 0.232", "300, 0.18"})
  void theTimeBetweenSpawnsShrinksToAFloor(double time, double interval) {
    assertThat(TUNING.spawn().interval(time)).isCloseTo(interval, within(1e-9));
  }

  @Test
  void singleSpawnsComeAtThatRateAndDistance() {
    List<Arrival> arrivals = arrivals(Map.of("wave.every", 600.0));
    assertThat((double) arrivals.size()).isCloseTo(Math.log(0.52 / 0.232) / 0.0016, within(1.0));
    for (Arrival arrival : arrivals) {
      boolean opening = arrival.seconds() < TUNING.spawn().opening();
      assertThat(arrival.distance()).isBetween(opening ? 8.0 : 12.0, opening ? 11.0 : 16.0);
    }
  }

  @Test
  void singleSpawnsStayOnTheMatWhenTheHeroIsInACorner() {
    Rehearsal scene = new Rehearsal(DEFAULT, UNARMED, HARMLESS, Map.of("enemies.jostle", 0.0));
    scene.play(21, InputFrame.moving(1, 1));
    assertThat(scene.fight.enemies())
        .hasSizeGreaterThan(30)
        .allMatch(enemy -> enemy.x() <= 23 && enemy.z() <= 23);
  }

  @Test
  void bearsAre17PercentOfSpawnsAfter60SecondsAndChompersAreTheCommonOnes() {
    Map<Boolean, List<String>> late =
        arrivals(Map.of("wave.first", 150.0)).stream()
            .collect(
                Collectors.partitioningBy(
                    arrival -> arrival.seconds() >= 60,
                    Collectors.mapping(arrival -> arrival.enemy().kind(), Collectors.toList())));
    assertThat(late.get(false)).doesNotContain("crown-bear").contains("spring-rabbit");
    double count = late.get(true).size();
    assertThat(Collections.frequency(late.get(true), "crown-bear") / count)
        .isCloseTo(0.17, within(0.025));
    assertThat(Collections.frequency(late.get(true), "red-chomper") / count).isGreaterThan(0.5);
    assertThat(SHIPPED.all(EnemySpec.KIND).get("crown-bear").share()).isEqualTo(0.17);
  }

  @Test
  void every22SecondsAWaveClosesAFullRingAt13AndEachIsLarger() {
    SortedMap<Double, List<Arrival>> waves =
        arrivals(Map.of("spawn.every", 60.0, "spawn.shortest", 60.0)).stream()
            .filter(arrival -> Math.abs(arrival.distance() - 13) < 1e-9)
            .collect(Collectors.groupingBy(Arrival::seconds, TreeMap::new, Collectors.toList()));
    assertThat(waves.keySet()).containsExactly(22.0, 44.0, 66.0, 88.0, 110.0, 132.0, 154.0, 176.0);
    assertThat(waves.values().stream().map(List::size))
        .startsWith(24)
        .isSorted()
        .doesNotHaveDuplicates();
    for (List<Arrival> ring : waves.values()) {
      assertThat(ring.stream().mapToDouble(Arrival::x).sum()).isCloseTo(0, within(1e-6));
      assertThat(ring.stream().mapToDouble(Arrival::z).sum()).isCloseTo(0, within(1e-6));
    }
  }

  @Test
  void atMost180Live() {
    Rehearsal scene = new Rehearsal(DEFAULT, UNARMED, HARMLESS);
    scene.idle(90);
    assertThat(scene.fight.stats()).contains(new Stat("peakEnemies", 180));
  }

  @Test
  void aCrowdSpreadsOutInsteadOfStacking() {
    Rehearsal scene = new Rehearsal(DEFAULT, UNARMED, HARMLESS);
    scene.idle(43);
    assertThat(scene.fight.enemies())
        .filteredOn(enemy -> enemy.distanceTo(scene.hero) < 2)
        .hasSizeBetween(3, 30);
  }

  @Test
  void circlesAppearUnderTheHeroFrom28SecondsEverSoonerAndExplode2SecondsLater() {
    Rehearsal scene =
        new Rehearsal(DEFAULT, HARMLESS, Map.of("run.seconds", 260.0, "enemies.max", 0.0));
    scene.play(1, InputFrame.moving(1, 0));
    scene.idle(259);
    List<Double> lit = scene.timesOf(Happening.WarningLit.class);
    List<Double> exploded = scene.timesOf(Happening.WarningExploded.class);
    assertThat(lit.getFirst()).isEqualTo(28);
    for (int i = 1; i < exploded.size(); i++) {
      double expected = Math.max(4.4, 9 - lit.get(i - 1) / 50);
      assertThat(lit.get(i) - lit.get(i - 1)).isCloseTo(expected, within(Ticks.SECONDS));
      assertThat(exploded.get(i) - lit.get(i)).isCloseTo(2, within(1e-9));
    }
    assertThat(lit.getLast() - lit.get(lit.size() - 2)).isCloseTo(4.4, within(1e-9));
    assertThat(scene.all(Happening.WarningLit.class))
        .allMatch(each -> each.warning().distanceTo(scene.hero) == 0);
  }

  @Test
  void anExplosionHurtsMoreThanABearAndMissesAHeroWhoLeft() {
    Map<String, Double> soon = Map.of("warning.first", 1.0);
    Rehearsal stays = new Rehearsal(DEFAULT, STILL, soon);
    stays.idle(3.5);
    assertThat(100 - stays.hero.hp()).isGreaterThan(18);

    Rehearsal leaves = new Rehearsal(new Loadout("snail", "banana", "toaster"), STILL, soon);
    leaves.idle(2);
    leaves.play(1.5, InputFrame.moving(1, 0));
    assertThat(leaves.all(Happening.WarningExploded.class)).hasSize(1);
    assertThat(leaves.hero.hp()).isEqualTo(190);
  }

  private static List<Arrival> arrivals(Map<String, Double> changes) {
    Rehearsal scene = new Rehearsal(DEFAULT, UNARMED, HARMLESS, ALL_STAY_PUT, changes);
    List<Arrival> arrivals = new ArrayList<>();
    while (scene.fight.outcome() == Outcome.RUNNING) {
      scene.fight.step(InputFrame.NONE);
      List<Enemy> enemies = scene.fight.enemies();
      for (Enemy enemy : enemies.subList(arrivals.size(), enemies.size())) {
        arrivals.add(
            new Arrival(
                scene.fight.seconds(), enemy, enemy.x(), enemy.z(), enemy.distanceTo(scene.hero)));
      }
    }
    return arrivals;
  }
}
