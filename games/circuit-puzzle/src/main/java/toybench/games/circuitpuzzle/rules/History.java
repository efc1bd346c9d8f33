package toybench.games.circuitpuzzle.rules;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.sim.StateHash;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** Every board that undo and redo can reach. */
final class History {
  private final List<Board> boards = new ArrayList<>();
  private int position;

  History(Board start) {
    boards.add(start);
  }

  History(History other) {
    boards.addAll(other.boards);
    position = other.position;
  }

  Board board() {
    return boards.get(position);
  }

  boolean canTravel(int steps) {
    return position + steps >= 0 && position + steps < boards.size();
  }

  void travel(int steps) {
    position += steps;
  }

  void add(Board changed) {
    boards.subList(position + 1, boards.size()).clear();
    boards.add(changed);
    position++;
  }

  /**
   * Takes the player's wires through a node out of every board, or undo would mend them. A step
   * that then changes nothing goes too.
   */
  void cut(Spot spot) {
    boards.replaceAll(board ->
        board.withWires(
            board.wires().stream()
                .filter(wire -> wire.fixed() || !wire.spots().contains(spot))
                .toList()));
    for (int index = boards.size() - 1; index > 0; index--) {
      if (boards.get(index).equals(boards.get(index - 1))) {
        boards.remove(index);
        position -= index <= position ? 1 : 0;
      }
    }
  }

  void hash(StateHash hash) {
    hash.add(position);
    for (Board board : boards) {
      hash.add(board.parts().size()).add(board.wires().size());
      for (Part part : board.parts()) {
        hash.add(part.kind()).add(part.pins().size()).add(part.resistance());
        hash.add(part.at().x()).add(part.at().y());
      }
      for (Wire wire : board.wires()) {
        hash.add(wire.path().size());
        wire.path().forEach(spot -> hash.add(spot.x()).add(spot.y()));
      }
    }
  }
}
