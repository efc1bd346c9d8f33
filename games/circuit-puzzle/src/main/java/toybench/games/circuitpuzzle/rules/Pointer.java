package toybench.games.circuitpuzzle.rules;

import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.games.circuitpuzzle.rules.board.Board;

/**
 * Where the player's moves are being made, for the tuner's trail. A move takes one tick, so this
 * glides along each, to draw a line. No rule reads it.
 */
record Pointer(Vec3 from, Vec3 to, int ticks) {
  private static final int GLIDE_TICKS = Ticks.of(0.25);

  static Pointer amid(Board board) {
    Vec3 middle = Vec3.flat(board.width() / 2.0, board.height() / 2.0);
    return new Pointer(middle, middle, GLIDE_TICKS);
  }

  Vec3 place() {
    return from.plus(to.minus(from).times((double) ticks / GLIDE_TICKS));
  }

  Pointer afterTick() {
    return ticks < GLIDE_TICKS ? new Pointer(from, to, ticks + 1) : this;
  }

  Pointer after(Move move) {
    return switch (move.kind()) {
      case WIRE, SHIFT -> new Pointer(onBoard(move.first()), onBoard(move.second()), 0);
      case PLACE, ERASE, FLIP, REPAIR -> new Pointer(place(), onBoard(move.second()), 0);
      case SET, UNDO, REDO -> afterTick();
    };
  }

  private static Vec3 onBoard(Vec2 point) {
    return Vec3.flat(point.x(), point.y());
  }
}
