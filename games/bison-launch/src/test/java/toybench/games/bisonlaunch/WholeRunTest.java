package toybench.games.bisonlaunch;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.bisonlaunch.rules.Strip.BUILT_IN;
import static toybench.games.bisonlaunch.rules.Strip.GAME;
import static toybench.games.bisonlaunch.rules.Strip.PRESS;

import java.math.BigDecimal;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.engine.run.Script;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Stat;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.Flight;

class WholeRunTest {
  private static final Content RETUNED =
      BUILT_IN.tuned(
          Map.of("flight.gravity", 15.0, "chunks.picnic.weight", 4.0, "upgrades.glider.gain", 1.0));

  @Property(tries = 150, seed = "9")
  void anySeedAndAnyInputComeToAnEnd(
      @ForAll @LongRange(min = -RunSetup.MAX_SEED, max = RunSetup.MAX_SEED) long seed,
      @ForAll @IntRange(min = 1, max = 90) int ticksBetweenChanges,
      @ForAll boolean upgraded) {
    Dice dice = new Dice(seed);
    Bot<Flight> masher =
        new Bot<>() {
          private boolean down;

          @Override
          public InputFrame next(Flight flight) {
            down ^= dice.chance(1.0 / ticksBetweenChanges);
            return down ? PRESS : InputFrame.NONE;
          }
        };
    Flown run =
        Flown.by(
            masher, Flown.start(BUILT_IN, seed, upgraded ? Flown.ALL_UPGRADES : Flown.NO_UPGRADES));
    assertThat(run.flight().outcome()).isEqualTo(Outcome.ENDED);
    assertThat(run.seconds()).isLessThan(180);
    assertThat(run.flight().bison().speed()).isZero();
  }

  @Property(tries = 20, seed = "9")
  void aCopyKeepsTheHashThroughARetuneAndLeavesItsOriginalAlone(
      @ForAll @IntRange(max = 1000) int seed, @ForAll @IntRange(min = 1, max = 1500) int copiedAt) {
    Run<Flight> run = expertRun(seed, copiedAt);
    String before = run.hash();
    Run<Flight> copy = run.copy();
    assertThat(copy.hash()).isEqualTo(before);
    copy.retune(RETUNED);
    copy.playOut(GAME.bot(BotSkill.EXPERT, seed));
    assertThat(run.hash()).isEqualTo(before);
    run.retune(RETUNED);
    run.playOut(GAME.bot(BotSkill.EXPERT, seed));
    assertThat(run.hash()).isEqualTo(copy.hash()).isNotEqualTo(before);
  }

  @Test
  void aReplayWithARetuneKeepsTheHash() {
    Run<Flight> run = expertRun(3, Ticks.of(5));
    Run<Flight> untouched = run.copy();
    run.retune(RETUNED);
    run.playOut(GAME.bot(BotSkill.EXPERT, 3));
    untouched.playOut(GAME.bot(BotSkill.EXPERT, 3));
    Replay replay = Replay.of(run, BUILT_IN);
    Script<Flight> script = replay.script(GAME, BUILT_IN);
    assertThat(replay.mismatch(script, script.play())).isEmpty();
    assertThat(replay.hash()).isNotEqualTo(untouched.hash());
  }

  @Test
  void theScoreIsTheDistanceAndTheStatsHaveAtMostOneDecimal() {
    for (Flown run : Flown.runs(10, BotSkill.CASUAL, Flown.NO_UPGRADES)) {
      Flight flight = run.flight();
      Stat distance = flight.stats().getFirst();
      assertThat(distance.name()).isEqualTo("distance");
      assertThat(flight.score())
          .isEqualTo((long) run.distance())
          .isEqualTo((long) distance.value());
      assertThat(flight.stats()).allMatch(stat -> BigDecimal.valueOf(stat.value()).scale() <= 1);
    }
  }

  private static Run<Flight> expertRun(long seed, int ticks) {
    Run<Flight> run =
        new Run<>(GAME, BUILT_IN, RunSetup.choose(GAME, BUILT_IN, seed, null, Flown.ALL_UPGRADES));
    Bot<Flight> bot = GAME.bot(BotSkill.EXPERT, seed);
    while (run.tick() < ticks) {
      run.step(bot.next(run.simulation()));
    }
    return run;
  }
}
