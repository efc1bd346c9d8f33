package toybench.assets.models.oddarms.arms;

import java.util.List;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** Donut Disc: an iced doughnut with sprinkles, set in a flying disc's rim. */
final class Donut {
  private static final int DOUGH = 0xF0AE55;
  private static final int ICING = 0xFF6FB1;
  private static final List<Integer> SPRINKLES =
      List.of(Paint.WHITE, Paint.YELLOW, Paint.TEAL, Paint.WHITE, Paint.BLUE);
  private static final double RING = 0.55;
  private static final double THICKNESS = 0.3;

  private Donut() {}

  static Model detailed() {
    Shape icing = icing();
    Shape rim = Outline.from(0.7, -0.17).to(1.02, -0.15).to(0.98, -0.09).to(0.8, -0.06).spun(32);
    Assembly donut =
        new Assembly()
            .add(DOUGH, Shapes.torus(RING, THICKNESS, 28, 10))
            .add(ICING, icing)
            .add(Paint.TEAL, rim)
            .add(Paint.WHITE, Forms.around(8, Forms.mound(0.04, 0.04, 0.1, 6).at(0.92, -0.1, 0)));
    Shape sprinkle = Shapes.capsule(0.028, 0.16, 5).turnedZ(90);
    for (int count = 0; count < 25; count++) {
      Shape turned = sprinkle.turnedY(67 * count).at(0, THICKNESS + 0.04, 0);
      Shape placed = turned.turnedZ(22 - 32 * (count % 3)).at(RING, 0, 0).turnedY(14.4 * count);
      donut.add(SPRINKLES.get(count % SPRINKLES.size()), placed);
    }
    return donut.build();
  }

  static Model simple() {
    Shape icing =
        Outline.from(0.86, 0).to(0.74, 0.25).to(0.5, 0.3).to(0.3, 0.18).to(0.25, 0).spun(14);
    Shape dough = Outline.from(0.25, 0).to(0.5, -0.28).to(0.86, -0.18).to(0.86, 0).spun(14);
    Shape rim = Outline.from(1.02, -0.17).to(0.84, -0.12).spun(14);
    return new Assembly().add(ICING, icing).add(DOUGH, dough).add(Paint.TEAL, rim).build();
  }

  /** A pipe, rolled over the doughnut from its dripping outer edge to its hole. */
  private static Shape icing() {
    Outline pipe = Outline.from(1, 0).to(1, 0.03);
    for (int ring = 1; ring <= 7; ring++) {
      pipe = pipe.to(1, ring / 7.0);
    }
    return pipe.spun(48)
        .warped(point -> {
          double start = 0.42 + 0.2 * StrictMath.sin(8 * StrictMath.atan2(point.z, point.x));
          double angle = start + (Math.PI - start) * point.y;
          double lift = point.y == 0 || point.y == 1 ? THICKNESS - 0.03 : THICKNESS + 0.03;
          double reach = RING + lift * StrictMath.cos(angle);
          point.set(point.x * reach, lift * StrictMath.sin(angle), point.z * reach);
        });
  }
}
