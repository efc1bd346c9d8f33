package toybench.editors.circuit.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.board.Router;
import toybench.games.circuitpuzzle.rules.electric.Wiring;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** Moves and changes things so that what was joined stays joined. Empty means no room. */
public final class Moves {
  private Moves() {}

  /** Parts that are wired to others pull their wires along; anything else keeps its shape. */
  public static Optional<Change> moved(Plan plan, Piece piece, int across, int down) {
    Piece rest = plan.things().minus(piece);
    Layout layout = new Layout(plan.board());
    Set<Spot> restMetal = rest.metal().collect(Collectors.toSet());
    boolean attached =
        piece.metal().anyMatch(spot -> restMetal.contains(spot) && !layout.crossing(spot));
    if (!attached || piece.parts().isEmpty()) {
      Piece riders =
          Piece.NONE.withFaults(
              rest.faults().stream().filter(fault -> Faults.sits(fault, piece)).toList());
      return whole(plan, piece.plus(riders), across, down)
          .filter(after ->
              piece.parts().isEmpty() || piece.wires().isEmpty() || nets(after).equals(nets(plan)))
          .map(after -> new Change(after, piece.moved(across, down)));
    }
    Piece loose = new Piece(List.of(), List.of(), piece.walls(), List.of(), piece.movers());
    Optional<Plan> result = loose.isEmpty() ? Optional.of(plan) : whole(plan, loose, across, down);
    // The foremost goes first, and so makes room for the next.
    for (Part part :
        piece.parts().stream()
            .sorted(Comparator.comparingInt(each -> -each.at().x() * across - each.at().y() * down))
            .toList()) {
      result = result.flatMap(so -> changed(so, part, part.movedTo(part.at().moved(across, down))));
    }
    return result.map(
        after -> new Change(after, loose.withParts(piece.parts()).moved(across, down)));
  }

  /** With one part in place of another. Its wires and its fault follow. */
  public static Optional<Plan> changed(Plan plan, Part before, Part after) {
    Piece things = plan.things();
    if (before.pins().equals(after.pins()) && before.body().equals(after.body())) {
      return Optional.of(plan.replacing(Piece.of(before), Piece.of(after)));
    }
    // In play a player's part leaves the fixed wires behind. Here it takes them too.
    Part fixed = Parts.given(before, false);
    LevelSpec.Fault dead = new LevelSpec.Fault(LevelSpec.FaultKind.DEAD, before.at());
    Piece carried =
        things.replacing(Piece.of(dead), Piece.of(new LevelSpec.Fault(dead.kind(), after.at())));
    return plan.replacing(Piece.of(before), Piece.of(fixed))
        .board()
        .withChanged(fixed, after)
        .flatMap(board -> bridged(plan.board(), board, before, after))
        .map(board ->
            Faults.followWires(
                plan, plan.with(carried.withParts(board.parts()).withWires(board.wires()))));
  }

  /** With a wire led through a node, if it then joins just what it did. */
  static Optional<Change> bent(Plan plan, Wire wire, Spot through) {
    Board rest = plan.board().minus(wire);
    return route(rest, wire.path().getFirst(), through)
        .flatMap(first ->
            route(rest.plus(first), through, wire.path().getLast())
                .map(second ->
                    Wire.along(
                        Stream.concat(first.spots().stream(), second.spots().stream().skip(1))
                            .toList(),
                        wire.players())))
        .map(bent ->
            new Change(
                Faults.followWires(plan, plan.replacing(Piece.of(wire), Piece.of(bent))),
                Piece.of(bent)))
        .filter(change -> nets(change.plan()).equals(nets(plan)));
  }

  /** A fixed wire between two nodes. */
  static Optional<Wire> route(Board board, Spot from, Spot to) {
    return Router.route(new Layout(board), from, to, _ -> false).map(way -> Wire.along(way, null));
  }

  /** For each pin in turn, the first pin that wires join it to. */
  public static List<Integer> nets(Plan plan) {
    Wiring wiring = new Wiring(plan.board(), List.of());
    List<Integer> nets =
        plan.level().parts().stream()
            .flatMap(part -> part.pins().stream())
            .map(wiring::netAt)
            .toList();
    return nets.stream().map(nets::indexOf).toList();
  }

  private static Optional<Plan> whole(Plan plan, Piece piece, int across, int down) {
    Piece moved = piece.moved(across, down);
    Plan after = plan.replacing(piece, moved);
    return Optional.of(after)
        .filter(_ ->
            plan.with(plan.things().minus(piece)).hasRoomFor(moved)
                && moved.faults().stream().allMatch(fault -> Faults.sits(fault, after.things())));
  }

  /** A pin that touched another part's, with no wire, now needs one. */
  private static Optional<Board> bridged(Board old, Board board, Part before, Part after) {
    Layout others = new Layout(old.minus(before));
    Optional<Board> result = Optional.of(board);
    for (int index = 0;
        index < before.pins().size() && before.pins().size() == after.pins().size();
        index++) {
      Spot from = before.pins().get(index);
      Spot to = after.pins().get(index);
      if (others.pin(from)) {
        result =
            result.flatMap(so -> {
              Wiring wiring = new Wiring(so, List.of());
              return wiring.netAt(from) == wiring.netAt(to)
                  ? Optional.of(so)
                  : route(so, from, to).map(so::plus);
            });
      }
    }
    return result;
  }
}
