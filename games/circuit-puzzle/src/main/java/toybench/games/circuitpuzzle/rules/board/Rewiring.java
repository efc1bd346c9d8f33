package toybench.games.circuitpuzzle.rules.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/**
 * Changes a part, and routes its wires again so that all that was joined still is, and nothing
 * else. Fixed wires stay fixed and the player's stay theirs, so that also holds for the fixed ones
 * alone.
 */
final class Rewiring {
  /** An end that none of the nearest places can reach is walled in. */
  private static final int MOST_TRIES = 12;

  private final Board board;
  private final Part before;
  private final Part after;
  private final Predicate<Spot> barred;
  private final Layout whole;
  private final List<Wire> lifted;

  /** The board without the part and the lifted wires. */
  private final Layout around;

  /** Where each pin that has something on it goes; a pin that the part loses is left out. */
  private final SortedMap<Spot, Spot> movedPins = new TreeMap<>();

  Rewiring(Board board, Part before, Part after, Predicate<Spot> barred) {
    this.board = board;
    this.before = before;
    this.after = after;
    this.barred = barred;
    whole = new Layout(board);
    // A player's part takes only the player's wires along.
    lifted =
        board.wires().stream()
            .filter(wire -> before.fixed() || !wire.fixed())
            .filter(wire -> !Collections.disjoint(wire.spots(), before.pins()))
            .toList();
    around =
        new Layout(
            board
                .minus(before)
                .withWires(board.wires().stream().filter(wire -> !lifted.contains(wire)).toList()));
  }

  Optional<Board> result() {
    List<Part> parts =
        board.parts().stream().map(part -> part.equals(before) ? after : part).toList();
    if (after.inputPins().equals(before.inputPins())
        && after.outputPin().equals(before.outputPin())
        && after.body().equals(before.body())) {
      return Optional.of(board.withParts(parts));
    }
    matchPins();
    List<List<Wire>> groups = groups(Stream.concat(lifted.stream(), contacts()).toList());
    Set<Spot> joints = jointsBetween(groups);
    // A pin that landed on something would join what was apart.
    if (!around.fits(after)
        || after.pins().stream()
            .filter(pin -> !pin.equals(movedPins.get(pin)))
            .anyMatch(pin -> touches(pin) || joints.contains(pin))) {
      return Optional.empty();
    }
    List<List<Spot>> ends = groups.stream().map(group -> endsOf(group, joints)).toList();
    Set<Spot> reserved = new TreeSet<>();
    ends.forEach(reserved::addAll);
    Optional<Board> result = Optional.of(around.board().withParts(parts));
    for (int index = 0; index < groups.size(); index++) {
      List<Spot> mine = ends.get(index);
      Wire like = groups.get(index).getFirst();
      result = result.flatMap(so -> joined(so, mine, like, reserved));
    }
    return result;
  }

  /** An input keeps its place on the part if it can, and otherwise takes one that is free. */
  private void matchPins() {
    List<Spot> free = new ArrayList<>(after.inputPins());
    List<Spot> homeless = new ArrayList<>();
    for (Spot pin : before.inputPins()) {
      Spot same = pin.moved(after.at().x() - before.at().x(), after.at().y() - before.at().y());
      if (whole.arms(pin) == 0 && !around.pin(pin)) {
        continue;
      }
      if (free.remove(same)) {
        movedPins.put(pin, same);
      } else {
        homeless.add(pin);
      }
    }
    for (int index = 0; index < Math.min(homeless.size(), free.size()); index++) {
      movedPins.put(homeless.get(index), free.get(index));
    }
    before.outputPin().ifPresent(pin -> after.outputPin().ifPresent(to -> movedPins.put(pin, to)));
  }

  /** A pin that sits right on another, or on a wire that stays, counts as a wire of no length. */
  private Stream<Wire> contacts() {
    return before.pins().stream()
        .filter(this::touches)
        .map(pin -> {
          boolean fixed =
              before.fixed()
                  && around.board().parts().stream()
                      .anyMatch(part -> part.fixed() && part.pins().contains(pin));
          return new Wire(List.of(pin), fixed ? null : Boolean.TRUE);
        });
  }

  private boolean touches(Spot spot) {
    return around.pin(spot) || around.arms(spot) > 0;
  }

  /** Wires that are joined to each other, and are all fixed or all the player's. */
  private List<List<Wire>> groups(List<Wire> wires) {
    List<List<Wire>> groups = new ArrayList<>();
    for (Wire wire : wires) {
      Set<Spot> nodes = nodesOf(List.of(wire));
      List<List<Wire>> touched =
          groups.stream()
              .filter(group -> group.getFirst().fixed() == wire.fixed())
              .filter(group -> !Collections.disjoint(nodesOf(group), nodes))
              .toList();
      groups.removeAll(touched);
      groups.add(Stream.concat(touched.stream().flatMap(List::stream), Stream.of(wire)).toList());
    }
    return groups;
  }

  /** Where a fixed group and a player's meet, other than on the part's pins. */
  private Set<Spot> jointsBetween(List<List<Wire>> groups) {
    Set<Spot> seen = new TreeSet<>();
    Set<Spot> joints = new TreeSet<>();
    for (List<Wire> group : groups) {
      for (Spot spot : nodesOf(group)) {
        if (!seen.add(spot) && !before.pins().contains(spot)) {
          joints.add(spot);
        }
      }
    }
    return joints;
  }

  /** Where something else that is there joins these wires. */
  private Set<Spot> nodesOf(List<Wire> group) {
    Set<Spot> nodes = new LinkedHashSet<>();
    group.forEach(wire -> nodes.addAll(wire.spots()));
    nodes.removeIf(whole::crossing);
    return nodes;
  }

  /**
   * All that a group has to reach: its pins where they now are, what it touched, and its loose ends
   * unless the part now stands on them.
   */
  private List<Spot> endsOf(List<Wire> group, Set<Spot> joints) {
    SequencedSet<Spot> ends = new LinkedHashSet<>();
    for (Spot spot : nodesOf(group)) {
      Optional.ofNullable(movedPins.get(spot)).ifPresent(ends::add);
      boolean loose =
          whole.arms(spot) == 1
              && !whole.pin(spot)
              && !after.body().covers(spot)
              && !after.pins().contains(spot);
      if (loose || touches(spot) || joints.contains(spot)) {
        ends.add(spot);
      }
    }
    return List.copyOf(ends);
  }

  /** Joins each end to the nearest place on what is joined so far, keeping off all other ends. */
  private Optional<Board> joined(Board start, List<Spot> ends, Wire like, Set<Spot> reserved) {
    Board result = start;
    SequencedSet<Spot> tree = new LinkedHashSet<>();
    for (Spot end : ends) {
      if (tree.isEmpty()) {
        tree.add(end);
        continue;
      }
      Layout layout = new Layout(result);
      Predicate<Spot> off =
          spot ->
              barred.test(spot)
                  || (reserved.contains(spot) && !spot.equals(end) && !tree.contains(spot));
      Optional<List<Spot>> way =
          tree.stream()
              .sorted(Comparator.comparingInt(end::stepsTo))
              .limit(MOST_TRIES)
              .flatMap(from -> Router.route(layout, from, end, off).stream())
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
