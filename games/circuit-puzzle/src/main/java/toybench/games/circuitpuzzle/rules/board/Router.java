package toybench.games.circuitpuzzle.rules.board;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Finds a wire's way round parts, walls and pins. It crosses other wires, and touches none. */
public final class Router {
  private static final int STEP = 10;
  private static final int TURN = 12;
  private static final int CROSSING = 8;

  /** For passing a bare pin, which the wire could wall in. */
  private static final int CROWDING = 16;

  /** A way so far. */
  private record Visit(
      Spot spot, Heading heading, int cost, int estimate, int order, @Nullable Visit before) {}

  private final Layout layout;
  private final Predicate<Spot> barred;
  private final Spot from;
  private final Spot to;
  private final BitSet done = new BitSet();
  private final Queue<Visit> open =
      new PriorityQueue<>(Comparator.comparingInt(Visit::estimate).thenComparingInt(Visit::order));
  private int visits;

  private Router(Layout layout, Spot from, Spot to, Predicate<Spot> barred) {
    this.layout = layout;
    this.from = from;
    this.to = to;
    this.barred = barred;
  }

  /**
   * Every node of the cheapest way, or empty if there is none.
   *
   * @param barred further nodes to keep off, such as those under a moving obstacle
   */
  public static Optional<List<Spot>> route(
      Layout layout, Spot from, Spot to, Predicate<Spot> barred) {
    boolean possible =
        !from.equals(to)
            && Stream.of(from, to).allMatch(end -> layout.takesEnd(end) && !barred.test(end));
    return possible ? new Router(layout, from, to, barred).search() : Optional.empty();
  }

  private Optional<List<Spot>> search() {
    Heading.ALL.forEach(heading -> leave(new Visit(from, heading, 0, 0, 0, null), heading));
    while (!open.isEmpty()) {
      Visit visit = open.remove();
      if (visit.spot().equals(to)) {
        return Optional.of(
            Stream.iterate(visit, Objects::nonNull, Visit::before)
                .map(Visit::spot)
                .toList()
                .reversed());
      }
      int state = layout.index(visit.spot()) * Heading.ALL.size() + visit.heading().index();
      if (!done.get(state)) {
        done.set(state);
        boolean mayTurn = layout.arms(visit.spot()) == 0;
        for (Heading heading : Heading.ALL) {
          if (heading == visit.heading() || (mayTurn && heading != visit.heading().opposite())) {
            leave(visit, heading);
          }
        }
      }
    }
    return Optional.empty();
  }

  private void leave(Visit visit, Heading heading) {
    Spot next = heading.from(visit.spot());
    if (layout.wired(visit.spot(), heading) || !mayEnter(next, heading)) {
      return;
    }
    int cost = visit.cost() + STEP + (heading == visit.heading() ? 0 : TURN);
    if (!next.equals(to)) {
      cost += (layout.arms(next) > 0 ? CROSSING : 0) + (crowds(next) ? CROWDING : 0);
    }
    open.add(new Visit(next, heading, cost, cost + STEP * next.stepsTo(to), visits++, visit));
  }

  private boolean mayEnter(Spot spot, Heading heading) {
    if (spot.equals(to)) {
      return true;
    }
    return !spot.equals(from)
        && !layout.blocked(spot)
        && !layout.pin(spot)
        && !barred.test(spot)
        && (layout.arms(spot) == 0 || layout.crossable(spot, heading));
  }

  private boolean crowds(Spot spot) {
    for (Heading heading : Heading.ALL) {
      Spot beside = heading.from(spot);
      if (layout.pin(beside)
          && layout.arms(beside) == 0
          && !beside.equals(from)
          && !beside.equals(to)) {
        return true;
      }
    }
    return false;
  }
}
