package toybench.games.circuitpuzzle.rules.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** Changes a part, and routes its wires again so that all that was joined still is. */
final class Rewiring {
  private final Board board;
  private final Part before;
  private final Part after;

  Rewiring(Board board, Part before, Part after) {
    this.board = board;
    this.before = before;
    this.after = after;
  }

  Optional<Board> result() {
    List<Wire> lifted = lifted();
    Board rest =
        board
            .minus(before)
            .withWires(board.wires().stream().filter(wire -> !lifted.contains(wire)).toList());
    Layout around = new Layout(rest);
    // A pin that landed on something would join what was apart.
    if (!around.fits(after)
        || after.pins().stream()
            .anyMatch(
                pin -> !before.pins().contains(pin) && (around.pin(pin) || around.arms(pin) > 0))) {
      return Optional.empty();
    }
    Optional<Board> result =
        Optional.of(
            rest.withParts(
                board.parts().stream().map(part -> part.equals(before) ? after : part).toList()));
    List<List<Wire>> groups = groups(lifted);
    List<List<Spot>> ends = groups.stream().map(group -> endsOf(group, around)).toList();
    for (int index = 0; index < groups.size(); index++) {
      List<Spot> mine = ends.get(index);
      Set<Spot> others = new TreeSet<>();
      ends.stream().filter(each -> !each.equals(mine)).forEach(others::addAll);
      Wire like = groups.get(index).getFirst();
      result = result.flatMap(so -> joined(so, mine, like, others));
    }
    return result;
  }

  /** The wires on its pins. A player's part takes only the player's wires along. */
  private List<Wire> lifted() {
    return board.wires().stream()
        .filter(wire -> before.fixed() || !wire.fixed())
        .filter(wire -> !Collections.disjoint(wire.spots(), before.pins()))
        .toList();
  }

  /** Wires that are joined to each other. */
  private List<List<Wire>> groups(List<Wire> wires) {
    Layout layout = new Layout(board);
    List<List<Wire>> groups = new ArrayList<>();
    for (Wire wire : wires) {
      List<Spot> joints = wire.spots().stream().filter(spot -> !layout.crossing(spot)).toList();
      List<List<Wire>> touched =
          groups.stream()
              .filter(group ->
                  group.stream().anyMatch(other -> !Collections.disjoint(other.spots(), joints)))
              .toList();
      groups.removeAll(touched);
      groups.add(Stream.concat(touched.stream().flatMap(List::stream), Stream.of(wire)).toList());
    }
    return groups;
  }

  /**
   * All that a group has to reach: its pins where they now are, what it touched, and its loose
   * ends.
   */
  private List<Spot> endsOf(List<Wire> group, Layout around) {
    Layout whole = new Layout(board);
    SequencedSet<Spot> ends = new LinkedHashSet<>();
    for (Spot spot : group.stream().flatMap(wire -> wire.spots().stream()).toList()) {
      if (before.pins().contains(spot)) {
        movedPin(spot).ifPresent(ends::add);
      }
      boolean joint = around.pin(spot) || (around.arms(spot) > 0 && !whole.crossing(spot));
      if (joint || (whole.arms(spot) == 1 && !before.pins().contains(spot))) {
        ends.add(spot);
      }
    }
    return List.copyOf(ends);
  }

  private Optional<Spot> movedPin(Spot pin) {
    int input = before.inputPins().indexOf(pin);
    return input < 0 ? after.outputPin() : after.inputPins().stream().skip(input).findFirst();
  }

  /** Joins each end to the nearest place on what is joined so far. */
  private static Optional<Board> joined(Board start, List<Spot> ends, Wire like, Set<Spot> others) {
    Board result = start;
    SequencedSet<Spot> tree = new LinkedHashSet<>(ends.subList(0, Math.min(1, ends.size())));
    for (Spot end : ends) {
      if (tree.contains(end)) {
        continue;
      }
      Layout layout = new Layout(result);
      Optional<List<Spot>> way =
          tree.stream()
              .sorted(Comparator.comparingInt(end::stepsTo))
              .flatMap(from -> Router.route(layout, from, end, others::contains).stream())
              .findFirst();
      if (way.isEmpty()) {
        return Optional.empty();
      }
      tree.addAll(way.get());
      result = result.plus(Wire.along(way.get(), like.players()));
    }
    return Optional.of(result);
  }
}
