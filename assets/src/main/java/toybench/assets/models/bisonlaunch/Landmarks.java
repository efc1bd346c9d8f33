package toybench.assets.models.bisonlaunch;

import static toybench.assets.models.Features.point;
import static toybench.assets.models.Features.star;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.roundedBox;
import static toybench.engine.model.kit.Shapes.sphere;

import java.util.List;
import toybench.assets.models.Lettering;
import toybench.assets.models.Typeface;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** Where a run starts, and where the best one ended. Both stand on y = 0. */
final class Landmarks {
  private static final double MAT = 1.5;
  private static final double POST_X = 3.8;
  private static final double POST_Z = 2.3;
  private static final List<Integer> ROPES = List.of(Paint.BLUE, Paint.WHITE, Paint.RED);

  private Landmarks() {}

  static Model ring() {
    ModelBuilder toy = new ModelBuilder().gloss(0.3);
    apron(toy);
    toy.add(Paint.STEEL, atCorners(cylinder(0.16, 2.9, 8).at(0, MAT + 1.45, 0)));
    toy.add(Paint.GOLD, atCorners(sphere(0.26, 10).at(0, MAT + 3, 0)));
    for (int rope = 0; rope < ROPES.size(); rope++) {
      double y = MAT + 0.6 + 0.85 * rope;
      int colour = ROPES.get(rope);
      toy.add(colour, atCorners(roundedBox(0.56, 0.5, 0.56, 0.16, 1).at(-0.06, y, 0)));
      toy.add(colour, narrowed(rope(y, 0.1).at(0, 0, -POST_Z)));
      toy.add(
          colour, narrowed(cylinder(0.08, 2 * POST_Z, 6).turnedX(90).at(POST_X, y, 0).pairedX()));
    }
    // The near side has one slack rope, which hides no more than his boots.
    toy.add(Paint.BLUE, rope(MAT + 0.6, 0.42).at(0, 0, POST_Z));
    bell(toy);
    return toy.build();
  }

  static Model flag() {
    ModelBuilder toy = new ModelBuilder().gloss(0.4);
    toy.add(Paint.NAVY, Outline.from(0.6, 0).to(0.5, 0.25).to(0, 0.4).spun(10));
    for (int band = 0; band < 10; band++) {
      toy.add(
          band % 2 == 0 ? Paint.WHITE : Paint.RED,
          cylinder(0.12, 0.56, 8).at(0, 0.28 + 0.56 * band, 0));
    }
    toy.add(Paint.GOLD, star(0.48, 0.26).at(0, 5.9, 0));
    for (int column = 0; column < 6; column++) {
      for (int row = 0; row < 4; row++) {
        Shape square = box(0.42, 0.42, 0.04).at(0.3 + 0.42 * column, 3.95 + 0.42 * row, 0);
        toy.add(
            (column + row) % 2 == 0 ? Paint.INK : Paint.WHITE,
            square.warped(point -> {
              double ripple = StrictMath.sin(2.6 * point.x);
              point.add(0, 0.12 * ripple - 0.06 * point.x, 0.18 * ripple);
            }));
      }
    }
    return toy.build();
  }

  private static void apron(ModelBuilder toy) {
    toy.add(Paint.NAVY, narrowed(box(8.2, 1.3, 5.2).at(0, 0.65, 0)));
    toy.add(Paint.CREAM, narrowed(roundedBox(8.5, 0.24, 5.5, 0.1, 2).at(0, MAT - 0.12, 0)));
    toy.add(Paint.RED, narrowed(box(8.3, 0.16, 5.3).at(0, 0.08, 0)));
    toy.add(Paint.PINK, Decal.oval(1.8, 1.8, 24).turnedX(-90).at(0, MAT + 0.005, 0));
    Shape words = Lettering.word("LUCHA LIBRE", Typeface.CONDENSED, 4.6, 0.78, 0.08);
    toy.add(Paint.GOLD, words.at(0, 0.7, 2.63));
    toy.add(Paint.WHITE, star(0.36, 0.08).at(2.9, 0.68, 2.63).pairedX());
    toy.add(Paint.PINK, star(0.24, 0.08).at(3.62, 0.68, 2.63).pairedX());
  }

  private static void bell(ModelBuilder toy) {
    Shape bell =
        Outline.from(0, 0.04)
            .to(0.42, 0)
            .to(0.3, 0.18)
            .to(0.25, 0.5)
            .to(0.14, 0.66)
            .to(0, 0.7)
            .spun(12);
    double x = -POST_X - 0.85;
    toy.add(Paint.STEEL, box(0.95, 0.1, 0.1).at(x + 0.4, MAT + 2.7, POST_Z));
    toy.add(Paint.GOLD, bell.at(x, MAT + 1.97, POST_Z));
    toy.add(Paint.INK, sphere(0.11, 6).at(x, MAT + 1.93, POST_Z));
  }

  private static Shape rope(double y, double sag) {
    return Tube.from(-POST_X, y, 0, 0.08)
        .to(-POST_X / 2, y - 0.75 * sag, 0, 0.08)
        .to(0, y - sag, 0, 0.08)
        .to(POST_X / 2, y - 0.75 * sag, 0, 0.08)
        .to(POST_X, y, 0, 0.08)
        .shape(6, 2);
  }

  private static Shape atCorners(Shape shape) {
    return narrowed(shape.at(POST_X, 0, POST_Z).pairedX().pairedZ());
  }

  /** False perspective: without it, an orthographic camera hides the far posts behind the near. */
  private static Shape narrowed(Shape shape) {
    return shape.warped(point -> point.x *= 1 + 0.045 * (point.z - POST_Z));
  }
}
