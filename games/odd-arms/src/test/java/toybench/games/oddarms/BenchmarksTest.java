package toybench.games.oddarms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.sim.BenchScene;
import toybench.engine.sim.Benchmarks;
import toybench.engine.sim.Bot;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.Fight;

/** A change of balance must not quietly make the measured scenes easy ones. */
class BenchmarksTest {
  private final OddArms game = new OddArms();
  private final Content content = game.content().builtIn();
  private final Benchmarks benchmarks = game.benchmarks(content);

  @Test
  void theBusiestSceneHasWellOverAHundredAliveAndSevenOrbiters() {
    Fight fight = play(benchmarks.busiest(), 2);
    assertThat(fight.wave()).isEqualTo(7);
    assertThat(fight.enemies()).hasSizeGreaterThan(130);
    assertThat(Objects.requireNonNull(fight.arsenal().orbit()).missiles()).hasSize(7);
  }

  @Test
  void theLargeCrowdLivesAndPressesOnTheHeroWithoutFallingIntoAHeap() {
    Benchmarks.Scaling scaling = Objects.requireNonNull(benchmarks.scaling());
    Fight fight = play(scaling.large(), Benchmarks.Scaling.SECONDS);
    assertThat(fight.enemies()).hasSize(1800).anyMatch(enemy -> enemy.hp() < enemy.maxHp());
    assertThat(fight.kills()).isZero();
    assertThat(fight.enemies().stream().filter(enemy -> enemy.distanceTo(fight.hero()) < 5).count())
        .isBetween(30L, 200L);
  }

  private Fight play(BenchScene scene, double secondsMore) {
    Content tuned = content.tuned(scene.numbers());
    Fight fight =
        game.start(
            tuned, RunSetup.choose(game, tuned, scene.seed(), scene.level(), scene.options()));
    Bot<Fight> bot = game.bot(scene.bot(), scene.seed());
    for (int tick = 0; tick < Ticks.of(scene.atSeconds() + secondsMore); tick++) {
      fight.step(bot.next(fight));
    }
    assertThat(fight.outcome()).isEqualTo(Outcome.RUNNING);
    return fight;
  }
}
