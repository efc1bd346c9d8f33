package toybench.assets.models.oddarms.arms;

import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** Pizza Cutter: a sliced pepperoni pizza that is also a circular saw. */
final class Pizza {
  private static final int CRUST = 0xE89B3E;
  private static final int CHEESE = 0xFFD95A;
  private static final int SAUCE = 0xE8431F;
  private static final int SLICES = 6;

  private Pizza() {}

  static Model detailed() {
    Shape cheese = Outline.from(0.66, 0.04).to(0.64, 0.09).to(0.58, 0.11).to(0, 0.11).spun(48);
    Shape cut = Shapes.box(0.62, 0.02, 0.025).at(0.36, 0.105, 0);
    Shape nut = Shapes.cylinder(0.07, 0.1, 6).creased(30);
    return new Assembly()
        .add(Paint.STEEL, saw(16))
        .add(CRUST, Shapes.torus(0.77, 0.1, 32, 8).at(0, 0.07, 0))
        .add(SAUCE, Shapes.cylinder(0.75, 0.1, 16).at(0, 0.03, 0))
        .add(CHEESE, Forms.fluted(cheese, 12, 0.035).scaled(0.95, 1, 0.95))
        .add(SAUCE, Forms.around(SLICES, cut))
        .add(toppings().placed(shape -> Forms.around(SLICES, shape.at(0, 0.11, 0))))
        .add(Paint.STEEL, Forms.mound(0.14, 0.06, 0.14, 16).at(0, 0.11, 0))
        .add(Paint.IRON, nut.at(0, 0.16, 0))
        .build();
  }

  static Model simple() {
    Shape pepperoni = Forms.spike(0.15, 0.03, 8).at(0.4, 0.14, 0);
    return new Assembly()
        .add(Paint.STEEL, saw(10))
        .add(CRUST, Shapes.cylinder(0.85, 0.1, 14).at(0, 0.06, 0))
        .add(CHEESE, Shapes.cylinder(0.68, 0.06, 14).at(0, 0.1, 0))
        .add(Paint.RED, Forms.around(5, pepperoni))
        .build();
  }

  private static Shape saw(int teeth) {
    Outline edge = Outline.from(0.9, 0);
    for (int corner = 1; corner < 2 * teeth; corner++) {
      double reach = corner % 2 == 0 ? 0.9 : 1.08;
      double angle = Math.PI / teeth * (corner + 0.8 * (corner % 2));
      edge = edge.to(reach * StrictMath.cos(angle), reach * StrictMath.sin(angle));
    }
    return edge.extruded(0.06).turnedX(90);
  }

  /** What lies on the slice that points along +Z. */
  private static Assembly toppings() {
    Shape pepperoni = Outline.from(0.125, 0).to(0.11, 0.035).to(0, 0.035).spun(14);
    Shape fat = Forms.around(3, Forms.spike(0.02, 0.006, 5).at(0.055, 0.036, 0));
    return new Assembly()
        .add(0xDB2B2B, pepperoni.at(-0.06, 0, 0.45))
        .add(0xFF9C80, fat.at(-0.06, 0, 0.45))
        .add(Paint.GREEN, Forms.mound(0.045, 0.035, 0.085, 8).turnedY(30).at(0.02, 0, 0.24))
        .add(Paint.INK, Shapes.torus(0.04, 0.02, 8, 4).at(0.16, 0.01, 0.48));
  }
}
