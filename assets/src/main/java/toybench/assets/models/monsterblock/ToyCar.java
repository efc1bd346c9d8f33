package toybench.assets.models.monsterblock;

import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.roundedBox;

import toybench.assets.models.Lettering;
import toybench.assets.models.Typeface;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** A chubby car, 1.9 long and 0.95 wide, in each of its liveries. */
public final class ToyCar {
  private static final int BLUE = 0x4C8FD6;

  private ToyCar() {}

  public static Model red() {
    return car(Paint.RED, Paint.CREAM, 1.0).build();
  }

  public static Model blue() {
    return car(BLUE, BLUE, 1.0).build();
  }

  public static Model cream() {
    return car(Paint.CREAM, Paint.ORANGE, 1.25).build();
  }

  public static Model teal() {
    return car(Paint.TEAL, Paint.CREAM, 1.25).build();
  }

  /** A van, for the sake of a roof long enough to letter. */
  public static Model tripo() {
    Shape word = Lettering.word("TRIPO", Typeface.CONDENSED, 1.02, 0.48, 0.04);
    return car(Paint.YELLOW, Paint.YELLOW, 1.35)
        .add(Paint.DARK_GREEN, word.turnedX(-90).at(-0.105, 0.98, 0))
        .add(Paint.DARK_GREEN, box(0.5, 0.09, 0.88).at(0, 0.38, 0))
        .build();
  }

  private static ModelBuilder car(int paint, int roof, double cabinLength) {
    double cabinX = Math.max(-0.15, cabinLength / 2 - 0.78);
    double pillarX = cabinLength / 2 - 0.08;
    Shape pillar = box(0.09, 0.4, 0.09).at(0, 0.68, 0.325).pairedZ();
    Shape pillars =
        pillar.at(pillarX, 0, 0).pairedX().plus(pillar.at(-0.05, 0, 0.015).scaled(1, 1, 1.03));
    Shape tyre =
        Outline.from(0, -0.08).to(0.22, -0.08).to(0.22, 0.05).to(0.17, 0.09).to(0, 0.09).spun(10);
    Shape hub = Outline.from(0.11, 0.085).to(0, 0.115).spun(8);
    return new ModelBuilder()
        .add(paint, roundedBox(1.8, 0.46, 0.86, 0.17, 2).at(0, 0.38, 0))
        .add(Paint.GLASS, raked(box(cabinLength - 0.1, 0.34, 0.72).at(0, 0.71, 0)).at(cabinX, 0, 0))
        .add(paint, raked(pillars).at(cabinX, 0, 0))
        .add(roof, roundedBox(cabinLength - 0.1, 0.14, 0.76, 0.06, 1).at(cabinX, 0.91, 0))
        .add(Paint.INK, wheels(tyre))
        .add(Paint.CREAM, wheels(hub))
        .add(Paint.STONE, roundedBox(0.16, 0.12, 0.76, 0.05, 1).at(0.87, 0.24, 0).pairedX())
        .add(Paint.WHITE, cylinder(0.09, 0.1, 8).turnedZ(90).at(0.87, 0.43, 0.24).pairedZ())
        .add(Paint.INK, box(0.04, 0.07, 0.2).at(0.89, 0.38, 0))
        .add(Paint.ORANGE, box(0.08, 0.09, 0.15).at(-0.875, 0.42, 0.23).pairedZ());
  }

  /** Leans the windows in toward the roof. */
  private static Shape raked(Shape cabin) {
    return cabin.warped(
        point -> point.mul(1 - 0.45 * (point.y - 0.6), 1, 1 - 0.25 * (point.y - 0.6)));
  }

  private static Shape wheels(Shape part) {
    return part.turnedY(18).turnedX(90).at(0.53, 0.22, 0.36).pairedX().pairedZ();
  }
}
