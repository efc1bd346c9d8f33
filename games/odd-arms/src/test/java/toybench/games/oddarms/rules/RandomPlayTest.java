package toybench.games.oddarms.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.oddarms.rules.Rehearsal.SHIPPED;

import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import toybench.engine.content.Content;
import toybench.engine.content.Tunable;
import toybench.engine.run.Run;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.oddarms.OddArms;

class RandomPlayTest {
  private static final OddArms GAME = new OddArms();

  @Property(tries = 15, seed = "4")
  void anyInputKeepsTheFightSoundAndPlaysTheSameAgain(
      @ForAll @LongRange(max = 1_000_000) long seed) {
    Run<Fight> run = mash(SHIPPED, seed, 40);
    assertThat(run.copy().hash()).isEqualTo(run.hash());
  }

  /** What the tuner allows, the rules must survive. */
  @Property(tries = 40, seed = "4")
  void numbersAtTheEndsOfTheirRangesBreakNothing(@ForAll @LongRange(max = 1_000_000) long seed) {
    Dice dice = new Dice(seed);
    Map<String, Double> extremes = new TreeMap<>();
    for (Tunable tunable : SHIPPED.tunables().values()) {
      if (dice.chance(0.15)) {
        extremes.put(
            tunable.key(), dice.chance(0.5) ? tunable.range().min() : tunable.range().max());
      }
    }
    Content content = SHIPPED.withNumbers(extremes);
    Assume.that(content.fatalFlaw().isEmpty());
    assertThat(mash(content, seed, 8).tick()).isPositive();
  }

  private static Run<Fight> mash(Content content, long seed, double seconds) {
    Dice dice = new Dice(seed);
    Map<String, String> choices = new TreeMap<>();
    GAME.options(content)
        .forEach(option ->
            choices.put(option.name(), option.values().get(dice.below(option.values().size()))));
    Run<Fight> run = new Run<>(GAME, content, RunSetup.choose(GAME, content, seed, null, choices));
    while (!run.finished() && run.tick() < Ticks.of(seconds)) {
      Vec2 stick = new Vec2(dice.between(-1, 1), dice.between(-1, 1));
      InputFrame input =
          new InputFrame(stick, Vec2.ZERO, Vec2.ZERO, dice.below(1 << Action.values().length));
      for (int held = dice.below(40); held >= 0; held--) {
        run.step(input);
      }
      check(run.simulation());
    }
    return run;
  }

  private static void check(Fight fight) {
    Hero hero = fight.hero();
    assertThat(Math.max(Math.abs(hero.x()), Math.abs(hero.z())))
        .isLessThanOrEqualTo(fight.tuning().run().bound());
    assertThat(hero.hp()).isBetween(0.0, hero.maxHp());
    assertThat(fight.novaCharge()).isBetween(0.0, 1.0);
    assertThat(fight.enemies())
        .hasSizeLessThanOrEqualTo(fight.tuning().enemies().max())
        .allMatch(enemy -> enemy.alive() && Double.isFinite(enemy.x() + enemy.z()));
    assertThat(fight.levels().offer().isEmpty()).isEqualTo(fight.levels().waiting() == 0);
  }
}
