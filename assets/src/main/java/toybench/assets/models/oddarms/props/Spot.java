package toybench.assets.models.oddarms.props;

import java.util.function.UnaryOperator;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;

/** A place in a model, so that a thing of several colours can be drawn about its own origin. */
record Spot(ModelBuilder model, UnaryOperator<Shape> placing) {
  Spot add(int colour, Shape shape) {
    model.add(colour, placing.apply(shape));
    return this;
  }
}
