package toybench.games.circuitpuzzle.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Tuning;

class DiagnosisTest {
  static Stream<String> repairLevels() {
    return Trial.shipped().stream()
        .filter(level -> !LevelSpec.listed(Trial.of(level).spec().faults()).isEmpty());
  }

  @ParameterizedTest
  @MethodSource("repairLevels")
  void theMeterFindsEveryFaultOfARepairLevelWithNoWrongRepair(String level) {
    assertMended(Trial.of(level).spec());
  }

  @Test
  void aFaultIsFoundWhereverItIsHidden() {
    LevelSpec level = Trial.of("burning-smell").spec();
    Board board = Board.atStart(level);
    Layout layout = new Layout(board);
    Stream<LevelSpec.Fault> inWires =
        board.wires().stream()
            .flatMap(wire -> wire.spots().stream())
            .distinct()
            .filter(spot -> !layout.crossing(spot))
            .flatMap(spot ->
                Stream.of(LevelSpec.FaultKind.BREAK, LevelSpec.FaultKind.SHORT)
                    .map(kind -> new LevelSpec.Fault(kind, spot)));
    Stream<LevelSpec.Fault> inGates =
        board.parts().stream()
            .filter(part -> part.kind().isGate())
            .map(gate -> new LevelSpec.Fault(LevelSpec.FaultKind.DEAD, gate.at()));

    assertThat(Stream.concat(inWires, inGates))
        .isNotEmpty()
        .allSatisfy(fault -> assertMended(withFault(level, fault)));
  }

  private static void assertMended(LevelSpec level) {
    Attempt attempt = new Attempt(level, Trial.BUILT_IN.get(Tuning.KIND));
    int spare = attempt.repairsLeft();
    Diagnosis diagnosis = new Diagnosis();
    while (attempt.faultsLeft() > 0
        && attempt.outcome() == Outcome.RUNNING
        && !diagnosis.finished()) {
      attempt.step(diagnosis.next(attempt).map(Move::toInput).orElse(InputFrame.NONE));
    }
    assertThat(attempt.faultsLeft()).isZero();
    assertThat(attempt.repairsLeft()).isEqualTo(spare);
  }

  private static LevelSpec withFault(LevelSpec level, LevelSpec.Fault fault) {
    return new LevelSpec(
        level.name(),
        null,
        level.stage(),
        level.width(),
        level.height(),
        null,
        null,
        level.parts(),
        level.wires(),
        level.walls(),
        null,
        List.of(fault),
        null);
  }
}
