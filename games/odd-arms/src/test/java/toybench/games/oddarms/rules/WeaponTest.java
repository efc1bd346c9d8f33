package toybench.games.oddarms.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static toybench.games.oddarms.rules.Rehearsal.CHOMPER;
import static toybench.games.oddarms.rules.Rehearsal.DEFAULT;
import static toybench.games.oddarms.rules.Rehearsal.HARMLESS;
import static toybench.games.oddarms.rules.Rehearsal.SHIPPED;
import static toybench.games.oddarms.rules.Rehearsal.STILL;
import static toybench.games.oddarms.rules.Rehearsal.TOUGH;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.sim.InputFrame;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.Tuning;
import toybench.games.oddarms.rules.spec.WeaponSpec;

class WeaponTest {
  private static final Tuning TUNING = SHIPPED.get(Tuning.KIND);
  private static final Map<String, Double> STEADY =
      Map.of("orbit.knockback", 0.0, "returning.knockback", 0.0, "shooter.knockback", 0.0);

  @ParameterizedTest
  @CsvSource({
    "sardine, Sardine Chainsaw, 3, 1,    1.2,  2.9,  ,     1",
    "cactus,  Cactus Club,      2, 1.65, 0.78, 3.3,  1.25, 1.5",
    "plunger, Plunger Patrol,   4, 0.85, 1.5,  2.25, ,     1"
  })
  void eachOrbitWeaponCirclesAndHitsByItsFigures(
      String id,
      String name,
      int count,
      double damage,
      double speed,
      double radius,
      Double hitRadius,
      double knockback) {
    Tuning.SlotRules base = TUNING.orbit();
    Rehearsal scene = new Rehearsal(DEFAULT, STILL, TOUGH);
    assertThat(scene.levelUp(id)).isTrue();
    scene.idle(6);
    Orbit orbit = scene.fight.arsenal().orbit();
    assertThat(orbit.spec().name()).containsEntry("en", name);
    assertThat(orbit.stats().hitRadius())
        .isEqualTo(hitRadius == null ? base.hitRadius() : hitRadius);
    assertThat(orbit.stats().knockback()).isEqualTo(base.knockback() * knockback);
    assertThat(orbit.missiles())
        .hasSize(count)
        .allSatisfy(orbiter -> {
          assertThat(orbiter.distanceTo(scene.hero)).isCloseTo(radius, within(1e-9));
          assertThat(speedOf(orbiter)).isCloseTo(base.speed() * speed, within(0.01));
        });
    scene.put(CHOMPER, radius, 0);
    scene.idle(2);
    assertThat(scene.hitsBy(Happening.Cause.ORBIT).getFirst().damage())
        .isEqualTo(base.damage() * damage);
  }

  @ParameterizedTest
  @CsvSource({
    "banana,     Banana Blades,    2, 1,    1.25,",
    "pizza,      Pizza Cutter,     1, 1.5,  0.82, 1.65",
    "croissant,  Croissant Blades, 3, 0.75, 1.45,",
    "boomerang,  Boomerang,        1, 1.15, 1.6,",
    "donut-disc, Donut Disc,       1, 1.5,  0.9,  1.3"
  })
  void eachReturningWeaponCutsOutAndBackByItsFigures(
      String id, String name, int count, double damage, double speed, Double hitRadius) {
    Tuning.SlotRules base = TUNING.returning();
    Rehearsal scene = new Rehearsal(new Loadout("cat", id, "toaster"), STILL, TOUGH, STEADY);
    scene.put(CHOMPER, 2.5, 0);
    scene.tick(InputFrame.NONE);
    Returning weapon = scene.fight.arsenal().returning();
    assertThat(weapon.spec().name()).containsEntry("en", name);
    assertThat(weapon.stats().hitRadius())
        .isEqualTo(hitRadius == null ? base.hitRadius() : hitRadius);
    assertThat(weapon.missiles()).hasSize(count);
    assertThat(speedOf(weapon.missiles().getFirst())).isCloseTo(base.speed() * speed, within(1e-9));
    scene.idle(base.every() - 0.1);
    assertThat(scene.all(Happening.Caught.class)).hasSize(count);
    assertThat(scene.hitsBy(Happening.Cause.RETURNING))
        .hasSize(2 * count)
        .allMatch(hit -> hit.damage() == base.damage() * damage);
  }

  @ParameterizedTest
  @CsvSource({
    "duck,       Duck Rocket,   1, 1,    0.42, true,  false, 2",
    "toaster,    Angry Toaster, 3, 0.7,  ,     false, true,  0",
    "teapot,     Raging Teapot, 2, 1,    0.8,  false, false, 2.8",
    "bubble-gun, Bubble Gun,    2, 0.45, 0.3,  false, true,  0"
  })
  void eachShooterFiresByItsFigures(
      String id,
      String name,
      int count,
      double damage,
      Double every,
      boolean homing,
      boolean piercing,
      double splash) {
    Tuning.SlotRules base = TUNING.shooter();
    Rehearsal scene = shooting(id);
    Enemy first = scene.put(CHOMPER, 2, 0);
    Enemy behind = scene.put(CHOMPER, 8, 0);
    scene.tick(InputFrame.NONE);
    Shooter weapon = scene.fight.arsenal().shooter();
    assertThat(weapon.spec().name()).containsEntry("en", name);
    assertThat(weapon.shot())
        .extracting(WeaponSpec.Shot::homing, WeaponSpec.Shot::splash)
        .containsExactly(homing, splash);
    assertThat(weapon.missiles()).hasSize(count).map(Missile::heading).doesNotHaveDuplicates();

    scene.idle(30);
    List<Double> volleys = scene.timesOf(Happening.Fired.class);
    assertThat((volleys.get(30) - volleys.getFirst()) / 30)
        .isCloseTo(every == null ? base.every() : every, within(0.001));
    List<Happening.EnemyHit> hits = scene.hitsBy(Happening.Cause.SHOOTER);
    assertThat(hits.getFirst())
        .extracting(Happening.EnemyHit::enemy, Happening.EnemyHit::damage)
        .containsExactly(first, base.damage() * damage);
    assertThat(hits.stream().anyMatch(hit -> hit.enemy() == behind)).isEqualTo(piercing);
  }

  @Test
  void theTeapotsShotsAreSlowAndSplashAllWithin2Point8() {
    Rehearsal scene = shooting("teapot");
    Enemy struck = scene.put(CHOMPER, 3, 0);
    Enemy beside = scene.put(CHOMPER, 3, 2.75 + struck.radius());
    scene.put(CHOMPER, 3, -2.85 - struck.radius());
    scene.idle(0.7);
    assertThat(scene.hitsBy(Happening.Cause.SHOOTER))
        .map(Happening.EnemyHit::enemy)
        .containsOnly(struck, beside);
    assertThat(scene.fight.arsenal().shooter().stats().speed())
        .isLessThan(0.7 * TUNING.shooter().speed());
  }

  @Test
  void aDuckTurnsToAnotherEnemyWhenItsOwnIsGone() {
    Rehearsal scene = shooting("duck");
    Enemy aimedAt = scene.put(CHOMPER, 7, 0);
    scene.put(CHOMPER, 5, 6);
    scene.tick(InputFrame.NONE);
    Missile duck = scene.fight.arsenal().shooter().missiles().getFirst();
    aimedAt.hurt(aimedAt.hp());
    scene.idle(0.55);
    assertThat(duck.z()).isGreaterThan(4);
    assertThat(scene.all(Happening.Splashed.class)).hasSize(1);
  }

  @Test
  void everyNinthHitOfEachWeaponIsCriticalFor1Point7TimesTheDamage() {
    Rehearsal scene = shooting("toaster");
    scene.put(CHOMPER, 2.5, 0);
    scene.idle(15);
    for (Happening.Cause cause : List.of(Happening.Cause.RETURNING, Happening.Cause.SHOOTER)) {
      List<Happening.EnemyHit> hits = scene.hitsBy(cause);
      assertThat(hits).hasSizeGreaterThan(20);
      for (int number = 1; number <= hits.size(); number++) {
        boolean ninth = number % 9 == 0;
        assertThat(hits.get(number - 1).critical()).isEqualTo(ninth);
        assertThat(hits.get(number - 1).damage())
            .isEqualTo(hits.getFirst().damage() * (ninth ? 1.7 : 1));
      }
    }
  }

  @Test
  void aStreakOf25StartsFiveSecondsAt1Point65TimesTheAttackSpeed() {
    Rehearsal scene = shooting("bubble-gun");
    scene.slay(24);
    assertThat(scene.fight.streak().frenzied()).isFalse();
    scene.slay(1);
    scene.put(CHOMPER, 5, 0);
    scene.idle(9);
    double began = scene.timesOf(Happening.FrenzyBegan.class).getFirst();
    List<Double> volleys = scene.timesOf(Happening.Fired.class);
    List<Double> during =
        volleys.stream().filter(time -> time > began + 0.5 && time <= began + 5).toList();
    List<Double> after = volleys.stream().filter(time -> time > began + 5).toList();
    assertThat(meanGap(during)).isCloseTo(0.3 / 1.65, within(0.002));
    assertThat(meanGap(after)).isCloseTo(0.3, within(0.002));
  }

  @Test
  void theNextFrenzyWaits13Seconds() {
    Rehearsal scene = shooting("bubble-gun");
    scene.slay(25);
    scene.slay(25);
    scene.idle(20);
    List<Double> frenzies = scene.timesOf(Happening.FrenzyBegan.class);
    assertThat(frenzies).hasSize(2);
    assertThat(frenzies.get(1) - frenzies.get(0)).isCloseTo(13, within(1e-9));
  }

  @Test
  void aHitResetsTheStreakButNotTheBest() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL, TOUGH);
    scene.slay(20);
    Enemy biter = scene.put(CHOMPER, -1, 0);
    scene.tick(InputFrame.NONE);
    biter.hurt(biter.hp());
    scene.slay(10);
    assertThat(scene.fight.streak())
        .extracting(Streak::length, Streak::best, Streak::frenzied)
        .containsExactly(10, 20, false);
  }

  @Test
  void aRetunedWeaponKeepsItsUpgradesAndActsAtOnce() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL);
    scene.fight.arsenal().shooter().upgrade("full-blast");
    scene.fight.retune(SHIPPED.tuned(Map.of("shooter.damage", 100.0)));
    assertThat(scene.fight.arsenal().shooter().stats().damage())
        .isCloseTo(100 * 0.7 * 1.2, within(1e-9));
  }

  private static Rehearsal shooting(String shooter) {
    return new Rehearsal(new Loadout("cat", "banana", shooter), STILL, TOUGH, STEADY, HARMLESS);
  }

  private static double speedOf(Body body) {
    return Math.hypot(body.velocityX(), body.velocityZ());
  }

  private static double meanGap(List<Double> times) {
    return (times.getLast() - times.getFirst()) / (times.size() - 1);
  }
}
