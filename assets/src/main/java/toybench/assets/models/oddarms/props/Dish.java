package toybench.assets.models.oddarms.props;

import static toybench.assets.models.oddarms.props.Forms.disc;
import static toybench.assets.models.oddarms.props.Forms.dome;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** An enamel dish of toy parts: gears, keys, eyes and springs. */
final class Dish {
  private static final int GLAZE = 0x27596B;
  private static final double FLOOR = 0.6;

  private Dish() {}

  static ModelBuilder detailed() {
    Shape outside = Outline.from(3.8, 0).to(4.9, 0.7).to(5.5, 1.7).spun(28);
    Shape inside = Outline.from(5.3, 1.7).to(4.8, 1).to(4, FLOOR).to(0, FLOOR).spun(28);
    Shape spring = Hardware.spring(0.5, 2.6, 5, 0.12).turnedZ(-90);
    ModelBuilder dish =
        new ModelBuilder()
            .add(Paint.CREAM, outside.plus(torus(5.42, 0.26, 28, 5).at(0, 1.7, 0)))
            .add(GLAZE, inside)
            .add(Paint.BRASS, Hardware.gear(2, 11).turnedX(16).turnedZ(-8).at(-1.6, 1.25, -2))
            .add(Paint.COPPER, Hardware.gear(1.45, 9).turnedZ(14).at(3.2, 1.1, 0.5))
            .add(Paint.STEEL, Hardware.gear(1.15, 7).turnedX(-6).at(-0.4, 0.75, 3))
            .add(
                Paint.STEEL, Hardware.key().scaled(0.9).turnedX(12).turnedY(-15).at(0.35, 1.2, 0.7))
            .add(
                Paint.BRASS, Hardware.key().scaled(0.9).turnedX(24).turnedY(-30).at(1.9, 1.3, -2.7))
            .add(Paint.STEEL, spring.turnedY(-60).at(-3.9, 1.35, -0.1))
            .add(Paint.COPPER, Hardware.spring(0.42, 1.7, 4, 0.1).at(-3, 0.8, 2.8))
            .add(Paint.RED, sphere(0.5, 10).at(-0.2, 1.1, -3.9))
            .add(Paint.YELLOW, sphere(0.45, 10).at(4.1, 1.4, -1.5));
    eye(new Spot(dish, shape -> shape.pointing(-0.2, 1, 0.7).at(1.7, 1.45, 2.9)), Paint.BLUE);
    eye(new Spot(dish, shape -> shape.pointing(0.4, 1, 0.6).at(-1.9, 1.4, 1.1)), Paint.GREEN);
    return dish;
  }

  static ModelBuilder simple() {
    return new ModelBuilder()
        .add(Paint.CREAM, Outline.from(3.8, 0).to(5.68, 1.9).to(5.1, 1.9).spun(12))
        .add(GLAZE, Outline.from(5.1, 1.9).to(4, FLOOR).to(0, FLOOR).spun(12))
        .add(Paint.BRASS, disc(1.9, 1.2, 8).at(-1.5, FLOOR, -1.8))
        .add(Paint.COPPER, disc(1.4, 0.8, 8).at(2.5, FLOOR, 0))
        .add(Paint.WHITE, dome(0.9, 1.7, 8).at(1.2, FLOOR, 2.7))
        .add(Paint.STEEL, box(2.6, 0.8, 0.9).turnedY(-40).at(-2, 1, 1.8));
  }

  /** An eyeball that looks up. */
  private static void eye(Spot spot, int iris) {
    spot.add(Paint.WHITE, sphere(0.85, 14))
        .add(iris, dome(0.52, 0.22, 14).at(0, 0.67, 0))
        .add(Paint.INK, dome(0.28, 0.1, 12).at(0, 0.84, 0));
  }
}
