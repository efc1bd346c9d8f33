package toybench.games.mousehouse.rules.spec;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.Range;
import toybench.engine.scene.Placing;
import toybench.engine.space.Vec3;

/**
 * One thing on a course. Its front is its own +Z.
 *
 * @param at the middle of its underside
 * @param size left out for its kind's usual size
 * @param paint left out for its kind's usual colour
 * @param travel a rolling pin goes to and fro along its own Z, half of this each side of its place
 */
public record Piece(
    Kind kind,
    Point at,
    @Range(min = -180, max = 180, unit = "degrees", help = "Turn") @Nullable Double turn,
    @Nullable Size size,
    @Nullable Paint paint,
    @Range(min = 0, max = 200, unit = "mice", help = "How far it rolls") @Nullable Double travel,
    @Range(min = 0, max = 1, help = "How far into its round it starts") @Nullable Double phase) {
  public static final double USUAL_TRAVEL = 10;

  /** A place in the room. */
  public record Point(
      @Range(min = -250, max = 250, unit = "mice", help = "Across") double x,
      @Range(min = 0, max = 300, unit = "mice", help = "Up") double y,
      @Range(min = -250, max = 250, unit = "mice", help = "Toward the front") double z) {}

  /** Along a piece's own axes. */
  public record Size(
      @Range(min = 0.2, max = 400, unit = "mice", help = "Width") double x,
      @Range(min = 0.2, max = 300, unit = "mice", help = "Height") double y,
      @Range(min = 0.2, max = 400, unit = "mice", help = "Depth") double z) {}

  /** A piece's main colour. */
  public enum Paint {
    RED,
    ORANGE,
    YELLOW,
    GREEN,
    TEAL,
    BLUE,
    PURPLE,
    PINK,
    WHITE,
    WOOD;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** With what was left out filled in. A round piece is as deep as it is wide. */
  public Placing placing() {
    Vec3 extent =
        size == null || !kind.resizable()
            ? kind.usualSize()
            : new Vec3(size.x(), size.y(), kind.build().round() ? size.x() : size.z());
    return new Placing(new Vec3(at.x(), at.y(), at.z()), turn == null ? 0 : turn, extent);
  }
}
