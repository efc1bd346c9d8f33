package toybench.assets.models.bisonlaunch;

import static toybench.assets.models.Features.point;
import static toybench.assets.models.Features.star;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.roundedBox;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.function.UnaryOperator;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** The candy police's car, whole and wrecked. Its tyres stand 1 below the origin. */
final class PoliceCar {
  private static final int GLASS = 0x3FA9E0;

  private PoliceCar() {}

  static Model whole() {
    ModelBuilder toy = new ModelBuilder().gloss(0.8);
    body(toy, UnaryOperator.identity());
    toy.add(Paint.RED, pebble(0.26, 0.22, 0.4, 8).at(-0.45, 1.16, 0));
    toy.add(Paint.BLUE, pebble(0.26, 0.22, 0.4, 8).at(0.09, 1.16, 0));
    GummyBear.head(
        toy, 0xFFA51F, 0xFFD98A, shape -> shape.scaled(0.7).turnedY(12).at(0.05, 0.45, 0.62));
    toy.add(Paint.BLUE, pebble(0.25, 0.11, 0.25, 8).at(0.06, 0.85, 0.76));
    toy.add(Paint.GOLD, star(0.08, 0.04).at(0.08, 0.85, 1.02));
    for (double x : new double[] {-0.98, 0.98}) {
      wheel(toy, shape -> shape.at(x, -0.58, 0.68).pairedZ());
    }
    return toy.build();
  }

  static Model wrecked() {
    ModelBuilder toy = new ModelBuilder().gloss(0.4);
    UnaryOperator<Shape> crushed =
        shape ->
            shape.warped(point -> {
              double dent = 0.85 - 0.12 * StrictMath.exp(-2 * point.x * point.x);
              point.y = -0.98 + (point.y + 0.7) * dent + 0.1 * Math.abs(point.x);
              point.x += 0.25 * (point.y + 1);
            });
    body(toy, crushed);
    toy.add(Paint.NAVY, box(0.85, 0.08, 1.2).turnedZ(55).at(1.4, 0.2, 0));
    toy.add(Paint.RED, pebble(0.22, 0.16, 0.4, 8).turnedZ(25).at(-0.35, 0.5, 0.2));
    toy.add(Paint.BLUE, pebble(0.22, 0.16, 0.3, 8).at(0.3, -0.84, 1));
    toy.add(0xFFA51F, ellipsoid(0.6, 0.14, 0.4, 10).at(-0.2, -0.86, 0.85));
    wheel(toy, shape -> shape.turnedX(-35).turnedY(-25).at(-1.1, -0.58, 0.85));
    wheel(toy, shape -> shape.turnedX(-70).turnedZ(-12).at(1.35, -0.68, 0.95));
    return toy.build();
  }

  private static void body(ModelBuilder toy, UnaryOperator<Shape> bending) {
    toy.add(
        Paint.NAVY, bending.apply(roundedBox(1.2, 0.8, 1.5, 0.28, 2).at(0.98, -0.28, 0).pairedX()));
    toy.add(Paint.WHITE, bending.apply(roundedBox(1.25, 0.84, 1.54, 0.1, 1).at(0, -0.28, 0)));
    Shape cabin = Outline.from(-1.15, 0.05).to(0.9, 0.05).to(0.5, 0.88).to(-0.85, 0.88).extruded(1);
    Shape windows =
        Outline.from(-0.98, 0.16).to(0.72, 0.16).to(0.42, 0.8).to(-0.76, 0.8).extruded(1.04);
    toy.add(Paint.WHITE, bending.apply(cabin.plus(box(0.1, 0.7, 1.08).at(-0.5, 0.48, 0))));
    toy.add(GLASS, bending.apply(windows));
    toy.add(Paint.NAVY, bending.apply(pebble(0.82, 0.11, 0.62, 10).at(-0.17, 0.92, 0)));
    toy.add(Paint.AMBER, bending.apply(star(0.34, 1.62).at(0, -0.3, 0)));
    toy.add(Paint.PINK, bending.apply(pebble(0.2, 0.14, 0.82, 8).at(1.54, -0.58, 0).pairedX()));
    toy.add(Paint.GOLD, bending.apply(sphere(0.18, 8).at(1.46, -0.12, 0.56).pairedZ()));
    toy.add(Paint.RED, bending.apply(sphere(0.14, 6).at(-1.48, -0.12, 0.58).pairedZ()));
  }

  /** A liquorice tyre round a peppermint. */
  private static void wheel(ModelBuilder toy, UnaryOperator<Shape> placing) {
    toy.add(Paint.INK, placing.apply(torus(0.29, 0.13, 12, 6).scaled(1, 1.4, 1).turnedX(90)));
    toy.add(Paint.WHITE, placing.apply(Decal.oval(0.27, 0.27, 12).at(0, 0, 0.17)));
    Shape stripe = Decal.polygon(-0.06, 0.08, 0, -0.18, 0.06, 0.08).at(0, 0.18, 0.19);
    for (int turn = 0; turn < 360; turn += 72) {
      toy.add(Paint.RED, placing.apply(stripe.turnedZ(turn)));
    }
  }
}
