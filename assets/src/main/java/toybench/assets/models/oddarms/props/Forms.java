package toybench.assets.models.oddarms.props;

import static toybench.engine.model.kit.Shapes.cylinder;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** Plain solids and patterns that the kit lacks. The solids stand on y = 0, and have no base. */
final class Forms {
  private Forms() {}

  /** Copies spaced evenly round the Y axis. */
  static Shape around(Shape shape, int copies) {
    return joined(copies, copy -> shape.turnedY(360.0 * copy / copies));
  }

  /** Copies a step apart, with the shape's own place as their middle. */
  static Shape row(Shape shape, int copies, double x, double y, double z) {
    Vector3dc step = new Vector3d(x, y, z);
    return joined(copies, copy -> shape.at(step.mul(copy - (copies - 1) / 2.0, new Vector3d())));
  }

  /** A coin with a rounded top edge. */
  static Shape disc(double radius, double height, int sides) {
    double bevel = Math.min(0.45 * height, 0.2 * radius);
    return Outline.from(radius, 0)
        .to(radius, height - bevel)
        .to(radius - bevel, height)
        .to(0, height)
        .spun(sides);
  }

  static Shape dome(double radius, double height, int sides) {
    return Outline.from(radius, 0).to(0.7 * radius, 0.72 * height).to(0, height).spun(sides);
  }

  /** An outline laid flat, with its y along Z. */
  static Shape slab(Outline plan, double height) {
    return plan.extruded(height).turnedX(90).at(0, height / 2, 0);
  }

  /** A straight rod between two points. */
  static Shape rod(Vector3dc from, Vector3dc to, double radius, int sides) {
    Vector3d along = to.sub(from, new Vector3d());
    return cylinder(radius, along.length(), sides)
        .pointing(along.x, along.y, along.z)
        .at(along.mul(0.5).add(from));
  }

  private static Shape joined(int copies, IntFunction<Shape> copy) {
    return IntStream.range(0, copies).mapToObj(copy).reduce(Shape::plus).orElseThrow();
  }
}
