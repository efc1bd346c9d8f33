package toybench.engine.sim;

/**
 * All that a player does in one tick. Values are rounded to thousandths, so that a replay holds
 * exactly what the rules saw in few digits.
 *
 * @param move the stick, each axis from -1 to 1
 * @param pointer in world units
 * @param buttons one bit for each of the game's {@link Game#buttons}, by ordinal
 */
public record InputFrame(Vec2 move, Vec2 look, Vec2 pointer, int buttons) {
  public static final InputFrame NONE = new InputFrame(Vec2.ZERO, Vec2.ZERO, Vec2.ZERO, 0);

  public InputFrame {
    move = rounded(move);
    look = rounded(look);
    pointer = rounded(pointer);
  }

  public static InputFrame moving(double x, double y) {
    return new InputFrame(new Vec2(x, y).clampedToUnit(), Vec2.ZERO, Vec2.ZERO, 0);
  }

  public InputFrame pressing(Enum<?> button) {
    return new InputFrame(move, look, pointer, buttons | bit(button));
  }

  public boolean held(Enum<?> button) {
    return (buttons & bit(button)) != 0;
  }

  /** Whether a button is down now and was not in the frame before. */
  public boolean pressedSince(InputFrame previous, Enum<?> button) {
    return held(button) && !previous.held(button);
  }

  public void hash(StateHash hash) {
    hash.add(move.x()).add(move.y()).add(look.x()).add(look.y());
    hash.add(pointer.x()).add(pointer.y()).add(buttons);
  }

  private static int bit(Enum<?> button) {
    return 1 << button.ordinal();
  }

  private static Vec2 rounded(Vec2 vector) {
    if (vector.equals(Vec2.ZERO)) {
      return Vec2.ZERO;
    }
    return new Vec2(Math.round(vector.x() * 1000) / 1000.0, Math.round(vector.y() * 1000) / 1000.0);
  }
}
