package toybench.games.oddarms.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static toybench.games.oddarms.rules.Rehearsal.CHOMPER;
import static toybench.games.oddarms.rules.Rehearsal.DEFAULT;
import static toybench.games.oddarms.rules.Rehearsal.HARMLESS;
import static toybench.games.oddarms.rules.Rehearsal.SHIPPED;
import static toybench.games.oddarms.rules.Rehearsal.STILL;
import static toybench.games.oddarms.rules.Rehearsal.TOUGH;
import static toybench.games.oddarms.rules.Rehearsal.UNARMED;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.OddArms;
import toybench.games.oddarms.rules.spec.Loadout;

class HeroTest {
  private static final InputFrame RIGHT = InputFrame.moving(1, 0);

  @ParameterizedTest
  @CsvSource({
    "cat,      Astro Cat,      100, 6.8, 1.35, 2.4,  90",
    "frog,     Frog Fighter,   130, 6.8, 1,    2.4, 135",
    "shroom,   Mushroom Hero,   90, 7.6, 1,    1.8,  90",
    "capybara, Chill Capybara, 160, 5.8, 1.15, 3,   110",
    "ramen,    Ramen Ronin,    105, 7.2, 1,    2.2, 120",
    "penguin,  Office Penguin,  80, 7.1, 1,    1.5,  75",
    "axolotl,  Axolotl,         85, 7.3, 1.6,  2.4,  75",
    "avocado,  Avo Boxer,      120, 6.4, 1,    2.1, 130",
    "robot,    Clockwork Bot,  115, 6.2, 1,    2.8, 165",
    "snail,    Snail Knight,   190, 5.2, 1.2,  3.2, 120"
  })
  void eachHeroPlaysByItsFigures(
      String id,
      String name,
      int hp,
      double speed,
      double magnet,
      double cooldown,
      double dashDamage) {
    Rehearsal scene = new Rehearsal(new Loadout(id, "banana", "toaster"), STILL, UNARMED, TOUGH);
    assertThat(scene.hero.spec().name()).containsEntry("en", name);
    assertThat(scene.hero.hp()).isEqualTo(hp);
    assertThat(scene.hero.magnetReach() / scene.fight.tuning().crystal().reach())
        .isCloseTo(magnet, within(1e-9));
    scene.play(1, RIGHT);
    assertThat(scene.hero.x()).isCloseTo(speed, within(1e-9));

    scene.put(CHOMPER, 2, 1);
    scene.play(4, InputFrame.NONE.pressing(Action.DASH));
    List<Double> dashes = scene.timesOf(Happening.Dashed.class);
    assertThat(dashes.get(1) - dashes.get(0)).isCloseTo(cooldown, within(1e-9));
    assertThat(scene.hitsBy(Happening.Cause.DASH).getFirst().damage()).isEqualTo(dashDamage);
  }

  @Test
  void theDefaultLoadoutIsTheCatWithBananasAndAToaster() {
    assertThat(Loadout.of(RunSetup.choose(new OddArms(), SHIPPED, 1, null, Map.of())))
        .isEqualTo(DEFAULT);
    assertThat(Loadout.heroes(SHIPPED)).hasSize(10);
  }

  @Test
  void theHeroStaysWithin23OnBothAxes() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL);
    scene.play(8, InputFrame.moving(1, -1).pressing(Action.DASH));
    assertThat(List.of(scene.hero.x(), scene.hero.z())).containsExactly(23.0, -23.0);
    scene.play(12, InputFrame.moving(-1, 1));
    assertThat(List.of(scene.hero.x(), scene.hero.z())).containsExactly(-23.0, 23.0);
  }

  @Test
  void aHalfPushedStickWalksAtHalfSpeed() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL);
    scene.play(1, InputFrame.moving(0, 0.5));
    assertThat(scene.hero.z()).isCloseTo(3.4, within(1e-9));
  }

  @Test
  void aDashGoesAlongTheMovementAt3Point7TimesTheSpeed() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL);
    scene.tick(InputFrame.moving(0, -1).pressing(Action.DASH));
    scene.tick(RIGHT);
    assertThat(scene.hero.velocityZ()).isCloseTo(-6.8 * 3.7, within(1e-9));
    assertThat(scene.hero.x()).isZero();
  }

  @Test
  void aDashHurtsEachEnemyWithin2OnceAndTakesNoHit() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL, UNARMED, TOUGH);
    Enemy ahead = scene.put(CHOMPER, 2, 0);
    Enemy near = scene.put(CHOMPER, 3, 1.95);
    scene.put(CHOMPER, 3, -2.05);
    scene.tick(RIGHT.pressing(Action.DASH));
    scene.idle(0.3);
    assertThat(scene.hitsBy(Happening.Cause.DASH))
        .map(Happening.EnemyHit::enemy)
        .containsExactly(ahead, near);
    assertThat(scene.hero.hp()).isEqualTo(100);
    scene.idle(0.2);
    assertThat(scene.hero.invulnerable()).as("only briefly").isFalse();
  }

  @Test
  void aHitGivesPoint85SecondsOfInvulnerability() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL, UNARMED);
    scene.put(CHOMPER, 1, 0);
    scene.idle(1);
    List<Double> hits = scene.timesOf(Happening.HeroHurt.class);
    assertThat(hits.get(1) - hits.get(0)).isCloseTo(0.85, within(1e-9));
    assertThat(scene.hero.hp()).isEqualTo(100 - 2 * 9);
  }

  @Test
  void noHealthLosesAndNothingMovesAfterwards() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL, UNARMED);
    scene.put("crown-bear", 1, 0);
    scene.idle(10);
    assertThat(scene.fight.outcome()).isEqualTo(Outcome.LOST);
    assertThat(scene.hero.hp()).isZero();
    assertThat(scene.fight.seconds()).isCloseTo(5 * 0.85, within(0.02));
  }

  @Test
  void surviving180SecondsWins() {
    Rehearsal scene = new Rehearsal(DEFAULT, HARMLESS);
    scene.idle(180 - Ticks.SECONDS);
    assertThat(scene.fight.outcome()).isEqualTo(Outcome.RUNNING);
    scene.tick(InputFrame.NONE);
    assertThat(scene.fight.outcome()).isEqualTo(Outcome.WON);
    assertThat(scene.fight.score())
        .isEqualTo(scene.all(Happening.EnemyKilled.class).size())
        .isPositive();
  }

  @Test
  void fiftyKillsChargeANovaOf200DamageWithin11ThatPullsInCrystals() {
    Rehearsal scene = new Rehearsal(DEFAULT, STILL, TOUGH);
    scene.slay(49);
    assertThat(scene.fight.novaCharge()).isEqualTo(0.98);
    scene.press(Action.NOVA);
    assertThat(scene.all(Happening.Refused.class))
        .containsExactly(new Happening.Refused(Action.NOVA));
    scene.slay(3);
    scene.idle(2);

    Enemy inside = scene.put(CHOMPER, 11, 0);
    Enemy doomed = scene.put("crown-bear", -10, 0);
    scene.put(CHOMPER, 0, 11.1 + inside.radius());
    long xp = scene.fight.levels().xp();
    scene.press(Action.NOVA);
    assertThat(scene.hitsBy(Happening.Cause.NOVA))
        .allMatch(hit -> hit.damage() == 200)
        .map(Happening.EnemyHit::enemy)
        .containsExactlyInAnyOrder(inside, doomed);
    assertThat(scene.fight.novaCharge()).as("emptied, and then the bear's 2").isEqualTo(0.02);
    scene.idle(1);
    assertThat(inside.x()).isGreaterThan(16);
    assertThat(scene.fight.levels().xp()).isEqualTo(xp + 3);
  }
}
