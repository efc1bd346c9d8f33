package toybench.games.mousehouse.editing;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.Shape;
import toybench.engine.json.Shapes;
import toybench.engine.scene.Placing;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

/** Makes pieces as files hold them: in hundredths, in range, and with what is usual left out. */
final class Pieces {
  private static final Shape.Fields POINT = Shapes.of(Piece.Point.class);
  private static final Shape.Fields SIZE = Shapes.of(Piece.Size.class);

  private Pieces() {}

  static Piece fresh(Kind kind) {
    Double travel = kind == Kind.ROLLING_PIN ? Double.valueOf(Piece.USUAL_TRAVEL) : null;
    return new Piece(kind, new Piece.Point(0, 0, 0), null, null, null, travel, null);
  }

  /** With its usual numbers written in. */
  static Piece spelledOut(Piece piece) {
    Placing placing = piece.placing();
    Vec3 size = placing.size();
    return new Piece(
        piece.kind(),
        piece.at(),
        placing.turn(),
        new Piece.Size(size.x(), size.y(), size.z()),
        piece.paint(),
        Objects.requireNonNullElse(piece.travel(), Piece.USUAL_TRAVEL),
        Objects.requireNonNullElse(piece.phase(), 0.0));
  }

  static Piece placed(Piece piece, Placing placing) {
    Placing before = piece.placing();
    Vec3 at = allowed(POINT, placing.at());
    double turn = hundredths(Math.IEEEremainder(placing.turn(), 360));
    return new Piece(
        piece.kind(),
        new Piece.Point(at.x(), at.y(), at.z()),
        placing.turn() == before.turn() ? piece.turn() : unlessZero(turn),
        placing.size().equals(before.size()) ? piece.size() : sizeOf(piece, placing.size()),
        piece.paint(),
        piece.travel(),
        piece.phase());
  }

  /** What is round stays round, whichever of its two sides was pulled. */
  private static Piece.@Nullable Size sizeOf(Piece piece, Vec3 wanted) {
    Kind kind = piece.kind();
    Vec3 before = piece.placing().size();
    Vec3 size = allowed(SIZE, wanted);
    if (kind.build().round()) {
      double width = wanted.x() == before.x() ? size.z() : size.x();
      size = new Vec3(width, size.y(), width);
    } else if (kind == Kind.ROLLING_PIN) {
      double thickness = wanted.y() == before.y() ? size.z() : size.y();
      size = allowed(SIZE, new Vec3(size.x(), thickness, thickness));
    }
    return !kind.resizable() || size.equals(kind.usualSize())
        ? null
        : new Piece.Size(size.x(), size.y(), size.z());
  }

  private static @Nullable Double unlessZero(double value) {
    return value == 0 ? null : value;
  }

  private static Vec3 allowed(Shape.Fields shape, Vec3 wanted) {
    return new Vec3(
        allowed(shape, "x", wanted.x()),
        allowed(shape, "y", wanted.y()),
        allowed(shape, "z", wanted.z()));
  }

  private static double allowed(Shape.Fields shape, String axis, double wanted) {
    return ((Shape.Numeric) shape.field(axis).shape()).nearest(hundredths(wanted));
  }

  private static double hundredths(double value) {
    return Math.round(value * 100) / 100.0;
  }
}
