package toybench.games.oddarms.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static toybench.games.oddarms.rules.Rehearsal.DEFAULT;
import static toybench.games.oddarms.rules.Rehearsal.STILL;
import static toybench.games.oddarms.rules.Rehearsal.TOUGH;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.InputFrame;

class LevelTest {
  /** Each crystal is a level. */
  private static final Map<String, Double> QUICK =
      Map.of("level.first", 1.0, "level.growth", 1.0, "level.extra", 0.0);

  @Test
  void theFirstLevelNeeds20AndEachNext1Point4TimesThatPlus10() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL, TOUGH);
    Levels levels = scene.fight.levels();
    for (long need : List.of(20L, 38L, 63L, 98L, 147L)) {
      int level = levels.level();
      assertThat(levels.need()).isEqualTo(need);
      scene.slay((int) need - 1);
      assertThat(levels.level()).isEqualTo(level);
      scene.slay(1);
      assertThat(levels.level()).isEqualTo(level + 1);
    }
  }

  @Test
  void offersQueueWhileTheFightGoesOnAndTheFirstIsTheOrbitWeapons() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL, TOUGH, QUICK);
    Levels levels = scene.fight.levels();
    scene.slay(3);
    scene.play(1, InputFrame.moving(1, 0));
    assertThat(scene.hero.x()).isPositive();
    assertThat(levels.waiting()).isEqualTo(3);
    assertThat(scene.fight.arsenal().orbit()).isNull();
    assertThat(levels.offer()).map(Card::id).containsExactly("sardine", "cactus", "plunger");

    scene.play(1, InputFrame.NONE.pressing(Action.PICK_2));
    assertThat(scene.fight.arsenal().orbit().id()).isEqualTo("cactus");
    assertThat(levels.waiting()).as("a held key picks once").isEqualTo(2);
  }

  @Test
  void laterOffersAreThreeOfTheFourUpgrades() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL, TOUGH, QUICK);
    scene.slay(20);
    Set<List<Card>> offers = new HashSet<>();
    for (scene.press(Action.PICK_1);
        scene.fight.levels().waiting() > 0;
        scene.press(Action.PICK_3)) {
      offers.add(scene.fight.levels().offer());
    }
    assertThat(offers)
        .hasSize(4)
        .allSatisfy(offer -> assertThat(offer).hasSize(3).doesNotHaveDuplicates());
    assertThat(offers.stream().flatMap(List::stream).map(Card::id))
        .containsOnly("orbit-overload", "another-round", "full-blast", "live-a-little");
  }

  @Test
  void everyPickHeals8ButNotPastTheMost() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL, TOUGH, QUICK);
    scene.hero.hurt(9);
    scene.levelUp("sardine");
    assertThat(scene.hero.hp()).isEqualTo(99);
    scene.levelUp("full-blast");
    assertThat(scene.hero.hp()).isEqualTo(scene.hero.maxHp());
  }

  @Test
  void orbitOverloadAddsAnOrbiterUpTo7And22PercentDamage() {
    Rehearsal scene = armed();
    Orbit orbit = scene.fight.arsenal().orbit();
    List<Integer> counts = new ArrayList<>();
    for (int pick = 0; pick < 6; pick++) {
      WeaponStats before = take(scene, "orbit-overload", orbit::stats);
      assertThat(orbit.stats().damage() / before.damage()).isCloseTo(1.22, within(1e-9));
      counts.add(orbit.missiles().size());
    }
    assertThat(counts).containsExactly(4, 5, 6, 7, 7, 7);
    assertThat(orbit.level()).isEqualTo(7);
  }

  @Test
  void anotherRoundMakesTheReturnFasterLongerAndStronger() {
    Rehearsal scene = armed();
    Returning weapon = scene.fight.arsenal().returning();
    WeaponStats before = take(scene, "another-round", weapon::stats);
    assertThat(weapon.stats().speed()).isGreaterThan(before.speed());
    assertThat(weapon.stats().every()).isLessThan(before.every());
    assertThat(weapon.stats().radius()).isGreaterThan(before.radius());
    assertThat(weapon.stats().damage()).isGreaterThan(before.damage());
  }

  @Test
  void fullBlastFiresFasterWithMoreShotsAnd20PercentMoreDamage() {
    Rehearsal scene = armed();
    Shooter weapon = scene.fight.arsenal().shooter();
    WeaponStats before = take(scene, "full-blast", weapon::stats);
    assertThat(weapon.stats().every()).isLessThan(before.every());
    assertThat(weapon.stats().count()).isEqualTo(before.count() + 1);
    assertThat(weapon.stats().damage() / before.damage()).isCloseTo(1.2, within(1e-9));
  }

  @Test
  void liveALittleGives10PercentSpeedAnd30Health() {
    Rehearsal scene = armed();
    scene.hero.hurt(90);
    List<Double> before =
        take(
            scene,
            "live-a-little",
            () -> List.of(scene.hero.speed(), scene.hero.maxHp(), scene.hero.hp()));
    assertThat(scene.hero.speed() / before.get(0)).isCloseTo(1.1, within(1e-9));
    assertThat(scene.hero.maxHp()).isEqualTo(before.get(1) + 30);
    assertThat(scene.hero.hp()).isEqualTo(before.get(2) + 30 + 8);
  }

  private static Rehearsal armed() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL, TOUGH, QUICK);
    scene.levelUp("sardine");
    return scene;
  }

  /** Levels up until a card has been picked, and returns a reading from just before that. */
  private static <T> T take(Rehearsal scene, String card, Supplier<T> reading) {
    T before = reading.get();
    while (!scene.levelUp(card)) {
      before = reading.get();
    }
    return before;
  }
}
