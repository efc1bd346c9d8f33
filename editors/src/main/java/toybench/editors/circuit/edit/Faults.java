package toybench.editors.circuit.edit;

import java.util.Comparator;
import java.util.Optional;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Where a hidden fault can be. */
public final class Faults {
  private Faults() {}

  /** The fault that a click on a node would hide there: in a fixed gate, or on a fixed wire. */
  public static Optional<LevelSpec.Fault> at(Plan plan, LevelSpec.FaultKind kind, Spot spot) {
    Board fixed = Board.atStart(plan.level());
    Layout layout = new Layout(fixed);
    Optional<Spot> place =
        kind == LevelSpec.FaultKind.DEAD
            ? fixed.partAt(spot).filter(part -> part.kind().isGate()).map(Part::at)
            : Optional.of(spot).filter(node -> layout.arms(node) > 0 && !layout.crossing(node));
    return place
        .filter(node -> plan.things().faults().stream().noneMatch(other -> other.at().equals(node)))
        .map(node -> new LevelSpec.Fault(kind, node));
  }

  /** Whether a fault is in one of some things. */
  static boolean sits(LevelSpec.Fault fault, Piece things) {
    return fault.kind() == LevelSpec.FaultKind.DEAD
        ? things.parts().stream().anyMatch(part -> part.at().equals(fault.at()))
        : things.metal().anyMatch(fault.at()::equals);
  }

  /** After wires have been routed again, the faults that were on them go to the nearest new one. */
  static Plan followWires(Plan before, Plan after) {
    Piece lifted = Piece.NONE.withWires(before.things().minus(after.things()).wires());
    Piece laid = Piece.NONE.withWires(after.things().minus(before.things()).wires());
    Plan result = after;
    for (LevelSpec.Fault fault : after.things().faults()) {
      if (fault.kind() != LevelSpec.FaultKind.DEAD && sits(fault, lifted)) {
        Plan without = result.with(result.things().minus(Piece.of(fault)));
        Optional<LevelSpec.Fault> moved =
            laid.metal()
                .sorted(Comparator.comparingInt(fault.at()::stepsTo))
                .flatMap(spot -> at(without, fault.kind(), spot).stream())
                .findFirst();
        result =
            moved.isPresent() ? result.replacing(Piece.of(fault), Piece.of(moved.get())) : without;
      }
    }
    return result;
  }
}
