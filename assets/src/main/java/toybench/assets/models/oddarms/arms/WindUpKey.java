package toybench.assets.models.oddarms.arms;

import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** The brass key in an enemy's back. It lies flat, so that the camera above sees both loops. */
final class WindUpKey {
  private WindUpKey() {}

  /** A key about 1 wide and 0.75 long, which runs from the origin toward -Z. */
  static Shape detailed(int sides, int wireSides) {
    Shape loops = Shapes.torus(0.19, 0.085, sides, wireSides).at(0.23, 0, -0.5).pairedX();
    Shape shaft = Outline.from(0.09, -0.2).to(0.08, 0.6).to(0, 0.66).spun(wireSides + 1);
    return loops.plus(shaft.turnedX(-90));
  }

  static Shape simple() {
    return Outline.from(0.08, 0.2)
        .to(0.08, -0.3)
        .to(0.45, -0.3)
        .to(0.45, -0.7)
        .to(-0.45, -0.7)
        .to(-0.45, -0.3)
        .to(-0.08, -0.3)
        .to(-0.08, 0.2)
        .extruded(0.12)
        .turnedX(90);
  }
}
