package toybench.games.circuitpuzzle.bot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.bot.layout.Plan;
import toybench.games.circuitpuzzle.bot.layout.Tracks;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/**
 * Carries out a plan at some pace: the parts, the wires that are safe, any repairs, and last the
 * wires across tracks. It goes by the board as it stands, so it draws again what has been cut.
 */
final class Builder {
  /** How long it waits before it looks again for a chance to cross the tracks. */
  private static final int SECOND_LOOK = 10 * Ticks.PER_SECOND;

  private final Plan plan;
  private final Tracks tracks;
  private final int pace;
  private final Pen pen;
  private final List<List<Spot>> safe = new ArrayList<>();
  private final List<List<Spot>> exposed = new ArrayList<>();
  private final Deque<Rush.Turn> rush = new ArrayDeque<>();
  private final Diagnosis diagnosis = new Diagnosis();
  private int tick;
  private int rushBegan;
  private int restUntil;
  private boolean stumped;

  /** The pace is in ticks a move. */
  Builder(Attempt attempt, Plan plan, Tracks tracks, int pace) {
    this.plan = plan;
    this.tracks = tracks;
    this.pace = pace;
    pen = new Pen(plan.builtOn(Board.atStart(attempt.level())));
    plan.ways().stream()
        .flatMap(way -> pen.splitAt(tracks, way).stream())
        .forEach(piece -> (piece.stream().anyMatch(tracks::cross) ? exposed : safe).add(piece));
  }

  /** Whether it has done all that it can, and the board still does not work. */
  boolean stumped() {
    return stumped;
  }

  /** Call it once a tick. */
  Optional<Move> next(Attempt attempt) {
    tick++;
    if (!rush.isEmpty()) {
      return rushOn(attempt);
    }
    if (tick < restUntil || attempt.table().solved()) {
      return Optional.empty();
    }
    Optional<Move> move = placeNext(attempt).or(() -> drawNext(attempt));
    if (move.isEmpty() && attempt.faultsLeft() > 0 && !diagnosis.finished()) {
      move = diagnosis.next(attempt);
    } else if (move.isEmpty()) {
      beginRush(attempt);
    }
    if (move.isPresent()) {
      restUntil = tick + pace;
    }
    return move;
  }

  private Optional<Move> placeNext(Attempt attempt) {
    return plan.parts().stream()
        .filter(part -> !attempt.board().parts().contains(part))
        .flatMap(part ->
            IntStream.range(0, attempt.slots().size())
                .filter(slot ->
                    attempt.slots().get(slot).holds(part) && attempt.canPlace(slot, part.at()))
                .mapToObj(slot -> Move.place(slot, part.at())))
        .findFirst();
  }

  /** No obstacle comes near a safe way, so once drawn it can be forgotten. */
  private Optional<Move> drawNext(Attempt attempt) {
    while (!safe.isEmpty() && Pen.drawn(attempt.board(), safe.getFirst())) {
      safe.removeFirst();
    }
    return safe.isEmpty() ? Optional.empty() : pen.next(attempt, safe.getFirst());
  }

  private void beginRush(Attempt attempt) {
    stumped = exposed.stream().allMatch(way -> Pen.drawn(attempt.board(), way));
    if (!stumped) {
      rush.addAll(new Rush(attempt, tracks, exposed).turns(pace));
    }
    rushBegan = tick;
    restUntil = rush.isEmpty() ? tick + SECOND_LOOK : 0;
  }

  private Optional<Move> rushOn(Attempt attempt) {
    if (tick < rushBegan + rush.element().tick()) {
      return Optional.empty();
    }
    Optional<Move> move = pen.next(attempt, rush.element().way());
    if (move.isEmpty()
        || Spot.nearest(move.get().second()).equals(rush.element().way().getLast())) {
      rush.remove();
    }
    return move;
  }
}
