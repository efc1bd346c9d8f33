package toybench.editors.circuit.edit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Wiring;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** Decides what the player gets. */
public final class Handover {
  private Handover() {}

  /** Those of some things that a player could place: gates, resistors and wires. */
  public static Piece givable(Piece piece) {
    return Piece.NONE
        .withParts(piece.parts().stream().filter(Parts::stockable).toList())
        .withWires(piece.wires());
  }

  /** Whether there is something givable, and all of it is the player's. */
  public static boolean allGiven(Piece piece) {
    Piece givable = givable(piece);
    return !givable.isEmpty() && givable.equals(given(givable, true));
  }

  /** The same things in the same order, as the player's or as fixed. */
  public static Piece given(Piece piece, boolean players) {
    return piece
        .withParts(
            piece.parts().stream()
                .map(part -> Parts.stockable(part) ? Parts.given(part, players) : part)
                .toList())
        .withWires(
            piece.wires().stream()
                .map(wire -> new Wire(wire.path(), players ? true : null))
                .toList());
  }

  /** Every gate, and the wires joined to one. Of a battery's wires, only those on a gate's pin. */
  public static Piece gatesAndWires(Plan plan) {
    Wiring wiring = new Wiring(plan.board(), List.of());
    Piece gates =
        Piece.NONE.withParts(
            plan.level().parts().stream().filter(part -> part.kind().isGate()).toList());
    Set<Spot> pins = gates.metal().collect(Collectors.toSet());
    Set<Integer> nets =
        pins.stream().map(wiring::netAt).collect(Collectors.toCollection(HashSet::new));
    plan.things()
        .partsOf(PartKind.BATTERY)
        .forEach(battery -> nets.remove(wiring.netAt(battery.pins().getFirst())));
    return gates.withWires(
        plan.things().wires().stream()
            .filter(wire -> wire.length() > 0)
            .filter(wire ->
                nets.contains(wiring.netAt(wire.path().getFirst()))
                    || wire.spots().stream().anyMatch(pins::contains))
            .toList());
  }

  /** With the player's parts and wires on a solved board, in place of the designer's own. */
  public static Plan solvedAs(Plan plan, Board solved) {
    Piece answer = players(Piece.NONE.withParts(solved.parts()).withWires(solved.wires()));
    Plan result = plan.with(plan.things().minus(players(plan.things())).plus(answer));
    // The player's stock stays as it was, whichever of it the solution uses.
    for (Part part : players(plan.things()).parts()) {
      result = stocked(result, part, 1);
    }
    for (Part part : answer.parts()) {
      result = stocked(result, part, -1);
    }
    return result;
  }

  /** Those of some things that are the player's. */
  static Piece players(Piece piece) {
    return Piece.NONE
        .withParts(piece.parts().stream().filter(part -> !part.fixed()).toList())
        .withWires(piece.wires().stream().filter(wire -> !wire.fixed()).toList());
  }

  /** How many parts like one are in the extra stock. */
  public static int extra(Plan plan, Part like) {
    return LevelSpec.listed(plan.level().stock()).stream()
        .filter(slot -> slot.holds(like))
        .mapToInt(LevelSpec.Stock::count)
        .sum();
  }

  /** With more or fewer parts like one in the extra stock. */
  public static Plan stocked(Plan plan, Part like, int more) {
    List<LevelSpec.Stock> stock = new ArrayList<>(LevelSpec.listed(plan.level().stock()));
    int place = (int) stock.stream().takeWhile(slot -> !slot.holds(like)).count();
    int count =
        (int) Math.min(extra(plan, like) + more, Declared.range(Declared.STOCK, "count").max());
    stock.removeIf(slot -> slot.holds(like));
    if (count > 0) {
      stock.add(place, new LevelSpec.Stock(like.kind(), like.inputs(), like.ohms(), count));
    }
    return plan.withStock(List.copyOf(stock));
  }
}
