package toybench.games.circuitpuzzle.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.AND;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.NOT;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.OR;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.RESISTOR;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.XOR;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Verdict;
import toybench.engine.prove.Watcher;
import toybench.engine.sim.Outcome;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Happening;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

class SolverTest {
  private static final Budget THOROUGH = Budget.ofTicks(3_000_000);

  @ParameterizedTest
  @MethodSource("toybench.games.circuitpuzzle.bot.Trial#shipped")
  void aShippedLevelIsUnsolvedAtTheStartAndIsProvedWithinItsStock(String level) {
    Trial trial = Trial.of(level);

    Attempt end = trial.proved().attempt();

    assertThat(trial.run().simulation().attempt().table().solved()).isFalse();
    assertThat(end.outcome()).isEqualTo(Outcome.WON);
    assertThat(IntStream.range(0, end.slots().size()).map(end::left).min().orElse(0))
        .isNotNegative();
  }

  @Test
  void theEndlessGameIsProvedByFiveRounds() {
    assertThat(Trial.of(Puzzle.ENDLESS).proved().count(Happening.Kind.SOLVED)).isEqualTo(5);
  }

  @Test
  void aFullAdderSharesAGateBetweenItsBulbsAndLeavesTheDecoys() {
    Breadboard adder =
        new Breadboard(3)
            .bulb(setting -> Integer.bitCount(setting) % 2 == 1)
            .bulb(setting -> Integer.bitCount(setting) >= 2)
            .stock(XOR, XOR, AND, AND, AND, OR, OR, NOT);

    assertThat(adder.trial().proved(THOROUGH).attempt().board().partsPlaced()).isEqualTo(5);
  }

  @Test
  void sevenGatesOnFiveSwitchesAreFound() {
    IntPredicate goal =
        setting -> {
          IntPredicate on = bit -> (setting >> bit & 1) == 1;
          boolean left = (on.test(0) && on.test(1)) || (on.test(2) ^ on.test(3));
          return ((left ^ on.test(4)) && (on.test(1) || on.test(2))) ^ on.test(0);
        };
    Breadboard board = new Breadboard(5).bulb(goal).stock(AND, AND, OR, OR, XOR, XOR, XOR);

    assertThat(board.trial().proved().attempt().board().partsPlaced()).isBetween(6, 7);
  }

  @Test
  void switchesInSeriesSaveAGate() {
    Breadboard board = new Breadboard(3).bulb(setting -> setting == 7).stock(AND, AND);

    assertThat(board.trial().proved(THOROUGH).attempt().board().partsPlaced()).isZero();
  }

  @Test
  void aWideGateStandsInForANarrowOne() {
    Breadboard board =
        new Breadboard(2).bulb(setting -> setting != 0).with(new LevelSpec.Stock(OR, 4, null, 1));

    assertThat(board.trial().prove().proved()).isTrue();
  }

  @Test
  void fixedGatesWithFreeInputsAreUsed() {
    Breadboard board =
        new Breadboard(2)
            .bulb(setting -> setting == 0)
            .with(Part.of(OR, new Spot(12, 10)))
            .with(Part.of(NOT, new Spot(20, 5)))
            .with(new Wire(List.of(new Spot(22, 5), Breadboard.FIRST_BULB.moved(-1, 0)), null));

    assertThat(board.trial().prove().proved()).isTrue();
  }

  @Test
  void twelveVoltsTakeTheResistorsThatNeitherBurnNorDimTheBulb() {
    Breadboard board =
        new Breadboard(1, 12)
            .bulb(setting -> setting == 1)
            .with(new LevelSpec.Stock(RESISTOR, null, 1000.0, 1))
            .with(new LevelSpec.Stock(RESISTOR, null, 47.0, 3));

    assertThat(board.trial().proved(THOROUGH).attempt().board().partsOf(RESISTOR))
        .extracting(Part::resistance)
        .containsExactly(47.0, 47.0);
  }

  @Test
  void wiresAcrossATrackAreTimedSoThatNoneIsCut() {
    Breadboard board =
        new Breadboard(2)
            .bulb(setting -> setting >= 2)
            .bulb(setting -> setting % 2 == 1)
            .swept(3, 4);

    assertThat(board.trial().proved().count(Happening.Kind.CUT)).isZero();
  }

  @Test
  void theWrongStockIsSoonGivenUp() {
    Verdict verdict =
        new Breadboard(3)
            .bulb(setting -> Integer.bitCount(setting) == 1)
            .stock(AND, OR, NOT)
            .trial()
            .prove();

    assertGivenUp(verdict, "no circuit found that the stock can make");
  }

  @Test
  void noNumberOfAndsAndOrsMakesAnInverter() {
    Breadboard board =
        new Breadboard(5)
            .bulb(setting -> setting == 0)
            .with(new LevelSpec.Stock(AND, null, null, 20))
            .with(new LevelSpec.Stock(OR, null, null, 20));

    assertGivenUp(board.trial().prove(), "no circuit found that the stock can make");
  }

  @Test
  void aBulbBehindAWallIsSoonGivenUp() {
    Breadboard board =
        new Breadboard(2)
            .bulb(setting -> setting != 0)
            .stock(OR, AND)
            .with(new Block(new Spot(15, 0), 1, Breadboard.HEIGHT));

    assertGivenUp(board.trial().prove(), "would not work on this board");
  }

  @Test
  void theDesignersOwnSolutionMakesNoDifference() {
    Breadboard stocked = new Breadboard(2).bulb(setting -> setting != 0).stock(OR);
    Breadboard shown =
        new Breadboard(2)
            .bulb(setting -> setting != 0)
            .with(new LevelSpec.Stock(OR, null, null, 1).part(new Spot(20, 15)))
            .with(new Wire(List.of(new Spot(22, 15), new Spot(26, 15), new Spot(26, 5)), true));

    assertThat(shown.trial().proved().attempt().board())
        .isEqualTo(stocked.trial().proved().attempt().board());
  }

  @Test
  void aBudgetOfTicksIsRepeatableAndAWatcherCanCancel() {
    Trial adder = Trial.of("full-adder");
    Budget some = Budget.ofTicks(80_000);

    Verdict first = adder.prove(some, Watcher.NOBODY);
    Verdict cancelled = adder.prove(some, (_, _) -> false);

    assertThat(first.proof()).isPresent().isEqualTo(adder.prove(some, Watcher.NOBODY).proof());
    assertThat(first.ticksPlayed()).isBetween(80_000L, 90_000L);
    assertThat(cancelled.ticksPlayed()).isLessThan(20_000);
  }

  @Test
  void parAllowsThePartsUsedMoreWireAndLessThanTheTimeLimit() {
    Attempt end = Trial.of("pincers").proved().attempt();

    LevelSpec.Par par = Par.suggest(end);

    assertThat(par.parts()).isEqualTo(end.board().partsPlaced());
    assertThat(par.wire()).isGreaterThan(end.board().wireDrawn());
    assertThat((double) par.seconds()).isStrictlyBetween(end.seconds(), end.level().timeLimit());
  }

  private static void assertGivenUp(Verdict verdict, String reason) {
    assertThat(verdict.proved()).isFalse();
    assertThat(verdict.ticksPlayed()).isLessThan(Trial.QUICK.ticks() / 10);
    assertThat(verdict.furthest()).contains(reason);
  }
}
