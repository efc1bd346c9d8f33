package toybench.games.circuitpuzzle.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.run.Run;
import toybench.engine.sim.BenchScene;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.rules.Happening;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;

class BotsTest {
  @ParameterizedTest
  @MethodSource("toybench.games.circuitpuzzle.bot.Trial#shipped")
  void theExpertWinsWithNoWrongOrRefusedMove(String level) {
    Puzzle end = Trial.of(level).playedBy(BotSkill.EXPERT);

    assertThat(end.outcome()).isEqualTo(Outcome.WON);
    assertThat(end.count(Happening.Kind.WRONG_REPAIR)).isZero();
    assertThat(end.count(Happening.Kind.REFUSED)).isZero();
  }

  @Test
  void theExpertDrawsACutWireAgain() {
    Run<Puzzle> run =
        new Breadboard(2)
            .bulb(setting -> setting >= 2)
            .bulb(setting -> setting % 2 == 1)
            .swept(3, 4)
            .trial()
            .run();
    Bot<Puzzle> expert = Trial.GAME.bot(BotSkill.EXPERT, 1);
    // It is called away as soon as it has one wire across the track.
    run.playOut(puzzle -> {
      boolean across =
          puzzle.attempt().board().wires().stream()
              .flatMap(wire -> wire.spots().stream())
              .anyMatch(spot -> spot.x() == 15);
      return across && puzzle.count(Happening.Kind.CUT) == 0
          ? InputFrame.NONE
          : expert.next(puzzle);
    });

    assertThat(run.simulation().count(Happening.Kind.CUT)).isPositive();
    assertThat(run.simulation().outcome()).isEqualTo(Outcome.WON);
  }

  @Test
  void theCasualBotWinsTheTutorialAndTakesBackSomeSlips() {
    List<Puzzle> ends =
        Trial.shipped().stream()
            .map(Trial::of)
            .filter(trial -> trial.spec().stage() == LevelSpec.Stage.TUTORIAL)
            .map(trial -> trial.playedBy(BotSkill.CASUAL))
            .toList();

    assertThat(ends).extracting(Puzzle::outcome).containsOnly(Outcome.WON);
    assertThat(ends).anyMatch(end -> end.count(Happening.Kind.UNDONE) > 0);
  }

  @Test
  void theCasualBotWinsAHalfAdderForFewerPointsThanTheExpert() {
    Trial adder = Trial.of("half-adder");

    assertThat(adder.playedBy(BotSkill.CASUAL).score())
        .isPositive()
        .isLessThan(adder.playedBy(BotSkill.EXPERT).score());
  }

  @Test
  void theCasualBotTinkersWithAFullAdderInVain() {
    Puzzle end = Trial.of("full-adder").playedBy(BotSkill.CASUAL);

    assertThat(end.outcome()).isEqualTo(Outcome.RUNNING);
    assertThat(end.count(Happening.Kind.PLACED)).isPositive();
    assertThat(end.count(Happening.Kind.CONNECTED)).isPositive();
  }

  @Test
  void theIdleBotRunsOutOfTime() {
    assertThat(Trial.of("pincers").playedBy(BotSkill.IDLE).outcome()).isEqualTo(Outcome.LOST);
  }

  @Test
  void theBenchmarksSceneHasAWorkingCircuitAndGoesOnForFiveSeconds() {
    BenchScene scene = Trial.GAME.benchmarks(Trial.BUILT_IN).busiest();
    Run<Puzzle> run = new Trial(Trial.BUILT_IN.tuned(scene.numbers()), scene.level()).run();
    Bot<Puzzle> bot = Trial.GAME.bot(scene.bot(), scene.seed());
    while (run.tick() < Ticks.of(scene.atSeconds())) {
      run.step(bot.next(run.simulation()));
    }
    assertThat(run.simulation().attempt().table().solved()).isTrue();

    IntStream.range(0, Ticks.of(5)).forEach(_ -> run.step(bot.next(run.simulation())));

    assertThat(run.finished()).isFalse();
  }
}
