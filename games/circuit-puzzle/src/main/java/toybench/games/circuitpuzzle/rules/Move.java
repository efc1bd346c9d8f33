package toybench.games.circuitpuzzle.rules;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/**
 * One thing that a player does. It takes one tick: a drag becomes a move when it is let go,
 * whatever device made it. An input frame holds its kind as a button, and its two points as look
 * and pointer.
 */
public record Move(Kind kind, Vec2 first, Vec2 second) {
  /** What is done. Replays store these names. */
  public enum Kind {
    WIRE,
    PLACE,
    SHIFT,
    ERASE,
    FLIP,
    SET,
    REPAIR,
    UNDO,
    REDO;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static final Move UNDO = new Move(Kind.UNDO, Vec2.ZERO, Vec2.ZERO);
  public static final Move REDO = new Move(Kind.REDO, Vec2.ZERO, Vec2.ZERO);

  public static Move wire(Spot from, Spot to) {
    return new Move(Kind.WIRE, from.point(), to.point());
  }

  /** Places a part from a slot of the stock. */
  public static Move place(int slot, Spot at) {
    return new Move(Kind.PLACE, new Vec2(slot, 0), at.point());
  }

  /** Moves the player's part that lies on a node, to stand at another. Its wires follow. */
  public static Move shift(Spot part, Spot to) {
    return new Move(Kind.SHIFT, part.point(), to.point());
  }

  /** Erases the player's part or wire under a point. */
  public static Move erase(Vec2 point) {
    return new Move(Kind.ERASE, Vec2.ZERO, point);
  }

  /** Flips the switch that lies on a node. */
  public static Move flip(Spot at) {
    return new Move(Kind.FLIP, Vec2.ZERO, at.point());
  }

  /** Sets all switches as a row of the truth table has them. */
  public static Move set(int setting) {
    return new Move(Kind.SET, new Vec2(setting, 0), Vec2.ZERO);
  }

  /** Solders a node, or swaps the gate on it. */
  public static Move repair(Spot at) {
    return new Move(Kind.REPAIR, Vec2.ZERO, at.point());
  }

  public static Optional<Move> in(InputFrame input) {
    if (input.buttons() == 0) {
      return Optional.empty();
    }
    return Stream.of(Kind.values())
        .filter(input::held)
        .findFirst()
        .map(kind -> new Move(kind, input.look(), input.pointer()));
  }

  public InputFrame toInput() {
    return new InputFrame(Vec2.ZERO, first, second, 0).pressing(kind);
  }
}
