package toybench.games.circuitpuzzle.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import toybench.games.circuitpuzzle.bot.layout.Tracks;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Heading;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** Draws a plan's ways with drags, which the game routes as it sees fit. */
final class Pen {
  private final Layout finished;

  Pen(Board finished) {
    this.finished = new Layout(finished);
  }

  /** Cuts a way into the stretches that touch a track, and those that do not. */
  List<List<Spot>> splitAt(Tracks tracks, List<Spot> way) {
    List<Integer> stops =
        IntStream.range(0, way.size()).filter(index -> mayStop(way, index)).boxed().toList();
    List<List<Spot>> pieces = new ArrayList<>();
    int from = 0;
    for (int stop = 1; stop + 1 < stops.size(); stop++) {
      int at = stops.get(stop);
      boolean before = way.subList(stops.get(stop - 1), at + 1).stream().anyMatch(tracks::cross);
      boolean after = way.subList(at, stops.get(stop + 1) + 1).stream().anyMatch(tracks::cross);
      if (before != after) {
        pieces.add(way.subList(from, at + 1));
        from = at;
      }
    }
    pieces.add(way.subList(from, way.size()));
    return pieces;
  }

  /** The longest drag that goes on along a way from its first gap; empty if none would. */
  Optional<Move> next(Attempt attempt, List<Spot> way) {
    int from = firstGap(attempt.board(), way);
    // The whole rest usually works. If not, it only needs to stop where the way turns.
    for (boolean cornersOnly : List.of(true, false)) {
      for (int to = way.size() - 1; to > from; to--) {
        boolean worthTrying = mayStop(way, to) && (cornersOnly == turnsOrEnds(way, to));
        Optional<Wire> wanted = Optional.of(Wire.along(way.subList(from, to + 1), true));
        if (worthTrying && attempt.route(way.get(from), way.get(to)).equals(wanted)) {
          return Optional.of(Move.wire(way.get(from), way.get(to)));
        }
      }
    }
    return Optional.empty();
  }

  static boolean drawn(Board board, List<Spot> way) {
    return firstGap(board, way) == way.size() - 1;
  }

  /** The index of the node up to which a way is drawn. */
  private static int firstGap(Board board, List<Spot> way) {
    return firstGap(board, way, 0);
  }

  private static int firstGap(Board board, List<Spot> way, int from) {
    for (Wire wire : board.wires()) {
      int end = from + wire.length();
      if (end > from
          && end < way.size()
          && wire.equals(Wire.along(way.subList(from, end + 1), true))) {
        return firstGap(board, way, end);
      }
    }
    return from;
  }

  private static boolean turnsOrEnds(List<Spot> way, int index) {
    return index == way.size() - 1
        || Heading.of(way.get(index - 1), way.get(index))
            != Heading.of(way.get(index), way.get(index + 1));
  }

  /** A wire that stopped where another crosses would join it. */
  private boolean mayStop(List<Spot> way, int index) {
    return index == 0 || index == way.size() - 1 || !finished.crossing(way.get(index));
  }
}
