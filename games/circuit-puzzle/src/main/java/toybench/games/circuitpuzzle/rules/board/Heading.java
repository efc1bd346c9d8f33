package toybench.games.circuitpuzzle.rules.board;

import java.util.List;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** A direction along the grid's lines. */
public enum Heading {
  RIGHT(1, 0),
  DOWN(0, 1),
  LEFT(-1, 0),
  UP(0, -1);

  static final List<Heading> ALL = List.of(values());

  private final int across;
  private final int down;

  Heading(int across, int down) {
    this.across = across;
    this.down = down;
  }

  /** From a node to its neighbour. */
  public static Heading of(Spot from, Spot to) {
    if (from.x() != to.x()) {
      return to.x() > from.x() ? RIGHT : LEFT;
    }
    return to.y() > from.y() ? DOWN : UP;
  }

  public Spot from(Spot spot) {
    return spot.moved(across, down);
  }

  public boolean upright() {
    return across == 0;
  }

  Heading opposite() {
    return switch (this) {
      case RIGHT -> LEFT;
      case DOWN -> UP;
      case LEFT -> RIGHT;
      case UP -> DOWN;
    };
  }

  int index() {
    return switch (this) {
      case RIGHT -> 0;
      case DOWN -> 1;
      case LEFT -> 2;
      case UP -> 3;
    };
  }
}
