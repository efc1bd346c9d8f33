package toybench.assets.models.monsterblock;

import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cone;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.sphere;

import toybench.assets.models.Lettering;
import toybench.assets.models.Typeface;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** A shop window to hang on a wall at z = 0, with a row of toys under a TRIPO fascia. */
public final class TripoWorkshop {
  private static final double SILL = 0.08;

  private final ModelBuilder shop = new ModelBuilder();

  private TripoWorkshop() {}

  public static Model model() {
    TripoWorkshop workshop = new TripoWorkshop();
    workshop.front();
    workshop.dinosaur(-0.98);
    workshop.rocket(-0.45);
    workshop.robot(0);
    workshop.duck(0.5);
    workshop.blocks(1.0);
    return workshop.shop.build();
  }

  private void front() {
    Shape word = Lettering.word("TRIPO", Typeface.PLAIN, 1.3, 0.26, 0.03);
    shop.add(Paint.CREAM, box(2.56, 0.56, 0.02).at(0, 0.36, 0.01))
        .add(Paint.DARK_GREEN, box(2.8, SILL, 0.175).at(0, SILL / 2, 0.0875))
        .add(Paint.DARK_GREEN, box(0.1, 0.6, 0.1).at(1.33, 0.36, 0.05).pairedX())
        .add(Paint.YELLOW, box(2.8, 0.36, 0.1).at(0, 0.82, 0.05))
        .add(Paint.DARK_GREEN, word.at(0, 0.82, 0.11))
        .add(Paint.DARK_GREEN, box(0.45, 0.05, 0.02).at(1.03, 0.82, 0.105).pairedX());
  }

  private void dinosaur(double x) {
    Tube body = Tube.from(-0.22, 0.2, 0, 0.02).to(-0.04, 0.13, 0, 0.12).to(0.03, 0.3, 0, 0.08);
    show(x, 0x6CC24A, body.shape(6, 2).plus(ellipsoid(0.14, 0.09, 0.1, 6).at(0.08, 0.38, 0)));
    show(x, Paint.ORANGE, cone(0.05, 0.12, 4).turnedZ(55).at(-0.1, 0.3, 0));
    show(x, Paint.INK, box(0.03, 0.03, 0.03).at(0.08, 0.41, 0.085));
  }

  private void rocket(double x) {
    show(x, Paint.TEAL, cylinder(0.08, 0.28, 8).at(0, 0.18, 0));
    show(x, Paint.RED, cone(0.09, 0.16, 8).at(0, 0.4, 0));
    show(x, Paint.RED, cone(0.17, 0.2, 4).scaled(1, 1, 0.3).at(0, 0.1, 0));
  }

  private void robot(double x) {
    show(
        x,
        0x3F94E8,
        box(0.2, 0.17, 0.16).at(0, 0.18, 0).plus(box(0.22, 0.16, 0.18).at(0, 0.36, 0)));
    show(x, Paint.SLATE, box(0.07, 0.1, 0.12).at(0.055, 0.05, 0).pairedX());
    show(x, Paint.SLATE, box(0.05, 0.14, 0.1).at(0.13, 0.18, 0).pairedX());
    show(x, Paint.WHITE, box(0.05, 0.05, 0.03).at(0.05, 0.37, 0.09).pairedX());
  }

  private void duck(double x) {
    show(x, Paint.YELLOW, ellipsoid(0.17, 0.11, 0.12, 8).at(0, 0.11, 0));
    show(x, Paint.YELLOW, sphere(0.09, 6).at(-0.07, 0.28, 0));
    show(x, Paint.ORANGE, cone(0.04, 0.1, 4).turnedZ(90).at(-0.19, 0.27, 0));
  }

  private void blocks(double x) {
    Shape block = box(0.17, 0.17, 0.17);
    show(x, Paint.RED, block.at(-0.1, 0.085, 0));
    show(x, Paint.TEAL, block.at(0.1, 0.085, 0));
    show(x, Paint.ORANGE, block.at(0, 0.255, 0));
  }

  /** Stands part of a toy on the sill, pressed thin enough to fit the window. */
  private void show(double x, int paint, Shape part) {
    shop.add(paint, part.scaled(1, 1, 0.55).at(x, SILL, 0.1));
  }
}
