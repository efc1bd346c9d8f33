package toybench.assets.models.oddarms.arms;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;

/** Painted shapes that are placed together: an eye, a head or a whole toy. */
final class Assembly {
  private static final double GLOSS = 0.8;

  private record Piece(int colour, Shape shape) {}

  private final List<Piece> pieces = new ArrayList<>();

  Assembly add(int colour, Shape shape) {
    pieces.add(new Piece(colour, shape));
    return this;
  }

  Assembly add(Assembly other) {
    pieces.addAll(other.pieces);
    return this;
  }

  /** A copy with every shape placed the same way. */
  Assembly placed(UnaryOperator<Shape> placing) {
    Assembly copy = new Assembly();
    pieces.forEach(piece -> copy.add(piece.colour(), placing.apply(piece.shape())));
    return copy;
  }

  /** A glossy model, moved so that it is centred and rests on y = 0. */
  Model build() {
    Vector3d least = new Vector3d(Double.POSITIVE_INFINITY);
    Vector3d most = new Vector3d(Double.NEGATIVE_INFINITY);
    for (Piece piece : pieces) {
      for (Vector3dc point : piece.shape().points()) {
        least.min(point);
        most.max(point);
      }
    }
    Vector3d shift = new Vector3d(-(least.x + most.x) / 2, -least.y, -(least.z + most.z) / 2);
    ModelBuilder builder = new ModelBuilder().gloss(GLOSS);
    pieces.forEach(piece -> builder.add(piece.colour(), piece.shape().at(shift)));
    return builder.build();
  }
}
