package toybench.games.circuitpuzzle.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.circuitpuzzle.rules.Bench.TUNING;
import static toybench.games.circuitpuzzle.rules.Bench.at;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.AND;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.BATTERY;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.GROUND;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.NOT;
import static toybench.games.circuitpuzzle.rules.spec.PartKind.OR;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.Fault;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.FaultKind;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.Mover;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec.Stock;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

class AttemptTest {
  private static final Spot SOURCE = at(2, 4);
  private static final Spot LAMP = at(16, 4);
  private static final Move CONNECT = Move.wire(SOURCE, LAMP);

  private final Bench bench = new Bench(20, 12);
  private final List<Happening.Kind> heard = new ArrayList<>();
  private Attempt attempt;

  AttemptTest() {
    bench.add(BATTERY, 1, 4);
    bench.bulb(17, 4, "1");
  }

  @Test
  void aWorkingCircuitWinsOnceItHasHeldAndTheClockStandsMeanwhile() {
    pass(2);
    play(CONNECT);
    pass(0.9);
    assertThat(attempt.outcome()).isEqualTo(Outcome.RUNNING);

    pass(0.2);
    play(Move.UNDO);
    assertThat(attempt.outcome()).isEqualTo(Outcome.WON);
    assertThat(attempt.seconds()).isEqualTo(2);
    assertThat(heard)
        .containsExactly(Happening.Kind.CONNECTED, Happening.Kind.WORKING, Happening.Kind.SOLVED);
  }

  @Test
  void partsWireAndTimeCostPointsDownToALeast() {
    bench.stock.add(new Stock(NOT, null, null, 1));
    play(Move.place(0, at(8, 9)), Move.wire(SOURCE, at(12, 4)));
    pass(10);
    assertThat(attempt.worth()).isEqualTo(2000 - 80 - 10 * 3 - 10 * 2);

    pass(1000);
    assertThat(attempt.worth()).isEqualTo(100);
  }

  @Test
  void theStockRunsOutAndAnErasedPartGoesBackIntoIt() {
    bench.stock.add(new Stock(AND, 3, null, 1));
    play(Move.place(0, at(6, 8)), Move.place(0, at(12, 8)), Move.place(1, at(12, 8)));
    assertThat(attempt.left(0)).isZero();

    play(Move.erase(new Vec2(6, 8)), Move.place(0, at(17, 4)), Move.place(0, at(19, 8)));
    assertThat(attempt.left(0)).isOne();
    assertThat(heard)
        .containsExactly(
            Happening.Kind.PLACED,
            Happening.Kind.REFUSED,
            Happening.Kind.REFUSED,
            Happening.Kind.ERASED,
            Happening.Kind.REFUSED,
            Happening.Kind.REFUSED);
  }

  @Test
  void whatIsFixedCanBeNeitherErasedNorMoved() {
    bench.wire(2, 4, 6, 4);
    play(Move.erase(new Vec2(4, 4)), Move.erase(new Vec2(1, 4)), Move.shift(at(17, 4), at(12, 8)));

    assertThat(heard).hasSize(3).containsOnly(Happening.Kind.REFUSED);
  }

  @Test
  void undoAndRedoWalkTheBoardsAndANewMoveEndsTheWayForward() {
    play(Move.wire(SOURCE, at(6, 4)));
    Board first = attempt.board();
    play(Move.wire(at(6, 4), at(6, 9)));
    Board second = attempt.board();

    play(Move.UNDO, Move.UNDO, Move.UNDO);
    assertThat(attempt.board()).isEqualTo(bench.board());
    play(Move.REDO, Move.REDO, Move.REDO);
    assertThat(attempt.board()).isEqualTo(second);
    play(Move.UNDO, Move.erase(new Vec2(4, 4.2)));
    assertThat(attempt.canRedo()).isFalse();
    play(Move.UNDO);
    assertThat(attempt.board()).isEqualTo(first);
  }

  @Test
  void aWireThatMakesAShortIsNoCorrectConnection() {
    bench.add(GROUND, 8, 9);
    play(Move.wire(SOURCE, at(8, 8)));

    assertThat(heard).containsExactly(Happening.Kind.WIRED, Happening.Kind.HAZARD);
  }

  @Test
  void aPointFarAwayIsNotTakenForOneOnTheBoard() {
    play(new Move(Move.Kind.WIRE, SOURCE.point(), new Vec2((1L << 32) + 16, 4)));

    assertThat(heard).containsExactly(Happening.Kind.REFUSED);
  }

  @Test
  void aMoverCutsThePlayersWiresAndNoUndoMendsThem() {
    bench.stock.add(new Stock(NOT, null, null, 1));
    bench.wire(4, 2, 12, 2);
    bench.movers.add(new Mover(1, 1, List.of(at(6, 0), at(6, 11)), 4));
    play(Move.place(0, at(10, 4)), Move.wire(SOURCE, at(9, 4)), Move.shift(at(10, 4), at(12, 4)));
    pass(2);
    assertThat(heard).containsOnlyOnce(Happening.Kind.CUT);

    while (attempt.canUndo()) {
      Board before = attempt.board();
      play(Move.UNDO);
      assertThat(attempt.board()).isNotEqualTo(before);
      assertThat(attempt.board().wires()).isEqualTo(bench.wires);
    }
  }

  @Test
  void aWireGoesRoundAMoverFromTheFirstTickOn() {
    bench.movers.add(new Mover(2, 3, List.of(at(8, 3)), 1));
    play(CONNECT);
    pass(2);

    assertThat(attempt.outcome()).isEqualTo(Outcome.WON);
  }

  @Test
  void theFastestMoverJumpsNoWire() {
    bench.movers.add(new Mover(1, 1, List.of(at(6, 0), at(6, 11)), 20));
    attempt = new Attempt(bench.level(), withPlay(new Tuning.PlayRules(1, 2, 1, 5)));
    play(CONNECT);
    pass(3 * Ticks.SECONDS);

    assertThat(heard).contains(Happening.Kind.CUT);
  }

  @ParameterizedTest
  @CsvSource({"BREAK, 4, 5", "SHORT, 14, 14", "DEAD, 9, 10"})
  void aRepairOnOrBesideAFaultMendsIt(FaultKind kind, int fault, int repair) {
    bench.add(OR, 9, 4);
    bench.wire(2, 4, 8, 4);
    bench.wire(8, 3, 8, 5);
    bench.wire(11, 4, 16, 4);
    bench.faults.add(new Fault(kind, at(fault, 4)));
    play(Move.repair(at(7, 4)), Move.repair(at(9, 9)), Move.repair(at(repair, 4)));
    pass(2);

    assertThat(heard)
        .containsExactly(
            Happening.Kind.WRONG_REPAIR,
            Happening.Kind.REFUSED,
            Happening.Kind.REPAIRED,
            Happening.Kind.WORKING,
            Happening.Kind.SOLVED);
    assertThat(attempt.worth()).isEqualTo(2000 - 250);
  }

  @Test
  void oneWrongRepairMoreThanIsSpareLoses() {
    bench.wire(2, 4, 16, 4);
    bench.faults.add(new Fault(FaultKind.BREAK, at(12, 4)));
    play(Move.repair(at(3, 4)), Move.repair(at(6, 4)));
    assertThat(attempt.outcome()).isEqualTo(Outcome.RUNNING);

    play(Move.repair(at(10, 4)));
    assertThat(attempt.outcome()).isEqualTo(Outcome.LOST);
  }

  @Test
  void aWireAcrossAHiddenShortDoesNotDrawItAway() {
    bench.wire(2, 4, 2, 9, 16, 9, 16, 4);
    bench.faults.add(new Fault(FaultKind.SHORT, at(16, 7)));
    play(Move.wire(at(14, 7), at(18, 7)));

    assertThat(attempt.settled().circuit().wiring().layout().crossing(at(16, 7))).isTrue();
    assertThat(attempt.table().solved()).isFalse();
  }

  @Test
  void theLevelIsLostWhenItsTimeIsUp() {
    bench.timeLimit = 5.0;
    pass(5 - Ticks.SECONDS);
    assertThat(attempt.outcome()).isEqualTo(Outcome.RUNNING);

    pass(1);
    assertThat(attempt.outcome()).isEqualTo(Outcome.LOST);
    assertThat(heard).containsExactly(Happening.Kind.FAILED);
  }

  @Test
  void aCircuitThatWorksInTheLastTickStillWins() {
    bench.timeLimit = 5.0;
    pass(5 - Ticks.SECONDS);
    play(CONNECT);
    pass(2);

    assertThat(attempt.outcome()).isEqualTo(Outcome.WON);
  }

  @Test
  void aRetuneActsOnAHoldInProgressButTakesNoWinBack() {
    play(CONNECT);
    attempt.retune(withPlay(new Tuning.PlayRules(0, 2, 1, 1)));
    pass(Ticks.SECONDS);
    attempt.retune(TUNING);

    assertThat(heard).endsWith(Happening.Kind.SOLVED);
    assertThat(attempt.outcome()).isEqualTo(Outcome.WON);
  }

  private static Tuning withPlay(Tuning.PlayRules play) {
    return new Tuning(TUNING.course(), TUNING.electrics(), play, TUNING.score());
  }

  private void play(Move... moves) {
    Stream.of(moves).forEach(move -> step(move.toInput()));
  }

  private void pass(double seconds) {
    IntStream.range(0, Ticks.of(seconds)).forEach(_ -> step(InputFrame.NONE));
  }

  /** The first step starts the level, as the test has built it by then. */
  private void step(InputFrame input) {
    attempt = attempt == null ? bench.attempt() : attempt;
    attempt.step(input);
    attempt.happenings().forEach(happening -> heard.add(happening.kind()));
  }
}
