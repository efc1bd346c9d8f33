package toybench.assets.models.oddarms.arms;

import toybench.engine.model.Model;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** Croissant Blades: a buttered croissant whose horns end in steel. */
final class Croissant {
  private static final int GOLDEN = 0xF5A238;
  private static final int BAKED = 0xD9791F;
  private static final int DOUGH = 0xFFDC94;
  private static final double BEND = 0.82;

  private Croissant() {}

  static Model detailed() {
    Assembly straight = new Assembly().add(GOLDEN, roll(0.24, 0.42));
    for (int turn = 1; turn <= 3; turn++) {
      double radius = 0.43 - 0.08 * turn;
      double along = 0.03 + 0.26 * turn;
      Shape seam = Shapes.torus(radius - 0.025, 0.045, 14, 6).turnedZ(90).scaled(1, 0.85, 1);
      straight.add(turn % 2 == 0 ? GOLDEN : BAKED, roll(0.19, radius).at(along, 0, 0).pairedX());
      straight.add(DOUGH, seam.at(along - 0.1, 0, 0).pairedX());
    }
    Shape butter = Shapes.roundedBox(0.24, 0.1, 0.22, 0.03, 1).turnedY(25);
    return straight
        .add(Paint.STEEL, blade(12))
        .placed(shape -> Forms.swept(shape, BEND))
        .add(0xFFF07A, butter.at(0, 0.38, 0))
        .add(0xFFF07A, Forms.mound(0.17, 0.06, 0.19, 12).at(0, 0.31, 0))
        .build();
  }

  static Model simple() {
    return new Assembly()
        .add(GOLDEN, Shapes.ellipsoid(0.36, 0.35, 0.42, 8))
        .add(BAKED, Shapes.ellipsoid(0.32, 0.27, 0.32, 8).at(0.42, 0, 0).pairedX())
        .add(GOLDEN, Shapes.ellipsoid(0.26, 0.19, 0.22, 6).at(0.78, 0, 0).pairedX())
        .add(Paint.STEEL, Shapes.cone(0.17, 0.6, 4).turnedZ(-90).at(1.2, 0, 0).pairedX())
        .placed(shape -> Forms.swept(shape, BEND))
        .build();
  }

  private static Shape roll(double halfLength, double radius) {
    return Shapes.pebble(0.85 * radius, halfLength, radius, 14).turnedZ(90);
  }

  private static Shape blade(int steps) {
    return Forms.spindle(4, steps).scaled(0.62, 0.12, 0.17).creased(40).at(1, 0, 0).pairedX();
  }
}
