package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Paint.BLUE;
import static toybench.assets.models.oddarms.heroes.Paint.CREAM;
import static toybench.assets.models.oddarms.heroes.Paint.GOLD;
import static toybench.assets.models.oddarms.heroes.Paint.INK;
import static toybench.assets.models.oddarms.heroes.Paint.LEATHER;
import static toybench.assets.models.oddarms.heroes.Paint.RED;
import static toybench.assets.models.oddarms.heroes.Paint.STEEL;
import static toybench.assets.models.oddarms.heroes.Paint.WHITE;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cone;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.sphere;

import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;

/** The Simple set: each hero in at most ten plain shapes, with its colours and its outline. */
final class PlainHeroes {
  private PlainHeroes() {}

  static Model cat() {
    return new ModelBuilder()
        .add(WHITE, cylinder(0.48, 1.05, 8).at(0, 0.525, 0))
        .add(WHITE, box(1.7, 0.28, 0.3).at(0, 0.72, 0.05))
        .add(Cat.GLASS, ellipsoid(0.92, 0.8, 0.7, 10).at(0, 1.64, -0.16))
        .add(Cat.FUR, ellipsoid(0.7, 0.6, 0.6, 12).at(0, 1.66, 0.2))
        .add(Cat.FUR, cone(0.28, 0.6, 6).turnedZ(-28).at(0.55, 2.38, 0).pairedX())
        .add(Cat.FUR, box(0.22, 0.9, 0.22).turnedZ(-40).at(0.5, 0.65, -0.65))
        .add(INK, eyes(0.27, 1.78, 0.72))
        .build();
  }

  static Model frog() {
    return new ModelBuilder()
        .add(BLUE, box(0.95, 0.7, 0.7).at(0, 0.35, 0))
        .add(Frog.GREEN, cylinder(0.48, 0.7, 8).at(0, 1.05, 0))
        .add(Frog.GREEN, ellipsoid(0.9, 0.54, 0.66, 10).at(0, 1.72, 0))
        .add(WHITE, sphere(0.35, 8).at(0.45, 2.25, 0.12).pairedX())
        .add(RED, sphere(0.4, 8).at(0.8, 1.02, 0.42).pairedX())
        .add(INK, eyes(0.45, 2.32, 0.42))
        .build();
  }

  static Model shroom() {
    return new ModelBuilder()
        .add(CREAM, cylinder(0.38, 1, 8).at(0, 0.5, 0))
        .add(CREAM, sphere(0.6, 10).at(0, 1.4, 0.1))
        .add(RED, ellipsoid(1.04, 0.48, 0.96, 12).turnedX(-24).at(0, 2.05, -0.25))
        .add(WHITE, ellipsoid(0.24, 0.12, 0.24, 8).at(0, 2.52, 0.05))
        .add(WHITE, ellipsoid(0.2, 0.14, 0.2, 6).at(0.62, 2.38, -0.2).pairedX())
        .add(BLUE, box(1.2, 0.8, 0.08).turnedX(25).at(0, 0.62, -0.5))
        .add(INK, eyes(0.22, 1.48, 0.62))
        .build();
  }

  static Model capybara() {
    return new ModelBuilder()
        .add(WHITE, cylinder(0.72, 0.8, 10).at(0, 0.4, 0))
        .add(Capybara.FUR, sphere(0.68, 8).at(0, 0.9, 0))
        .add(Capybara.FUR, box(1.2, 0.95, 1.1).at(0, 1.6, 0))
        .add(Capybara.MUZZLE, box(0.8, 0.55, 0.5).at(0, 1.42, 0.78))
        .add(Capybara.MUZZLE, sphere(0.16, 6).at(0.55, 2.1, -0.25).pairedX())
        .add(WHITE, box(0.7, 0.16, 0.55).at(0, 2.15, -0.1))
        .add(Capybara.YUZU, sphere(0.23, 8).at(0, 2.42, -0.1))
        .add(INK, eyes(0.38, 1.87, 0.52))
        .build();
  }

  static Model ramen() {
    return new ModelBuilder()
        .add(Ramen.KIMONO, cylinder(0.46, 1.05, 8).at(0, 0.525, 0))
        .add(RED, box(1.6, 0.16, 0.45).at(0, 0.88, 0))
        .add(WHITE, cylinder(0.78, 0.8, 12).at(0, 1.45, 0))
        .add(RED, cylinder(0.85, 0.16, 12).at(0, 1.9, 0))
        .add(Ramen.BROTH, cone(0.72, 0.2, 12).at(0, 2.09, 0))
        .add(WHITE, sphere(0.19, 6).at(0.36, 2.42, -0.2).pairedX())
        .add(STEEL, box(0.14, 1.3, 0.06).turnedZ(14).at(-0.9, 1.3, 0.3))
        .add(INK, eyes(0.28, 1.52, 0.7))
        .build();
  }

  static Model penguin() {
    return new ModelBuilder()
        .add(Penguin.BEAK, box(0.95, 0.16, 0.7).at(0, 0.08, 0.2))
        .add(Penguin.SHIRT, sphere(0.74, 10).at(0, 0.82, 0))
        .add(Penguin.FEATHERS, box(2.0, 0.22, 0.36).at(0, 1.0, 0))
        .add(Penguin.FEATHERS, sphere(0.68, 10).at(0, 1.9, -0.04))
        .add(WHITE, ellipsoid(0.52, 0.42, 0.36, 10).at(0, 1.92, 0.34))
        .add(Penguin.BEAK, cone(0.16, 0.36, 6).turnedX(90).at(0, 1.8, 0.8))
        .add(RED, box(0.24, 0.62, 0.16).turnedX(-18).at(0, 1.0, 0.66))
        .add(LEATHER, box(0.24, 0.5, 0.66).at(-1.0, 0.64, 0.05))
        .add(INK, eyes(0.23, 2.04, 0.6))
        .build();
  }

  static Model axolotl() {
    return new ModelBuilder()
        .add(Axolotl.KHAKI, cylinder(0.42, 1.2, 8).at(0, 0.6, 0))
        .add(Axolotl.SKIN, ellipsoid(0.84, 0.58, 0.64, 12).at(0, 1.62, 0))
        .add(Axolotl.GILL, cone(0.2, 0.8, 6).turnedZ(-50).at(0.9, 2.05, -0.1).pairedX())
        .add(Axolotl.GILL, cone(0.2, 0.7, 6).turnedZ(-95).at(1.06, 1.55, -0.1).pairedX())
        .add(Axolotl.KHAKI, cone(0.6, 0.52, 10).turnedX(-15).at(0, 2.36, -0.2))
        .add(Axolotl.SKIN, cone(0.26, 1, 6).turnedX(-85).at(0, 0.5, -0.8))
        .add(INK, eyes(0.36, 1.74, 0.53))
        .build();
  }

  static Model avocado() {
    return new ModelBuilder()
        .add(BLUE, box(0.95, 0.36, 0.5).at(0, 0.18, 0.05))
        .add(Avocado.PEEL, ellipsoid(0.85, 1.16, 0.55, 10).at(0, 1.42, -0.08))
        .add(Avocado.FLESH, ellipsoid(0.68, 0.98, 0.36, 10).at(0, 1.42, 0.22))
        .add(Avocado.STONE, sphere(0.4, 8).at(0, 1.05, 0.5))
        .add(BLUE, sphere(0.36, 8).at(1.02, 1.2, 0.3).pairedX())
        .add(INK, eyes(0.2, 1.85, 0.48))
        .build();
  }

  static Model robot() {
    return new ModelBuilder()
        .add(Robot.TIN, box(0.4, 0.42, 0.56).at(0.28, 0.21, 0.04).pairedX())
        .add(RED, box(0.96, 0.76, 0.8).at(0, 0.79, 0))
        .add(STEEL, box(1.8, 0.22, 0.24).at(0, 0.88, 0))
        .add(Robot.TIN, box(1.3, 0.88, 0.96).at(0, 1.61, 0))
        .add(GOLD, cylinder(0.09, 0.4, 6).at(0, 2.22, 0))
        .add(GOLD, cylinder(0.25, 0.14, 8).turnedX(90).at(0.28, 2.4, 0).pairedX())
        .add(INK, eyes(0.28, 1.7, 0.45))
        .build();
  }

  static Model snail() {
    return new ModelBuilder()
        .add(Snail.SKIN, box(1, 0.34, 2.6).at(0, 0.17, -0.1))
        .add(Snail.SKIN, ellipsoid(0.54, 0.76, 0.5, 10).at(0, 1.05, 0.86))
        .add(STEEL, cone(0.52, 0.6, 8).turnedX(-15).at(0, 1.9, 0.76))
        .add(Snail.SHELL, sphere(0.92, 12).at(0, 1.16, -0.46))
        .add(RED, cone(0.85, 0.7, 4).turnedY(45).at(0, 2.25, -0.46))
        .add(WHITE, cone(0.14, 1.5, 6).turnedZ(18).at(-0.72, 1.15, 0.95))
        .add(BLUE, box(0.5, 0.6, 0.1).turnedY(30).at(0.62, 0.7, 1.08))
        .add(INK, eyes(0.2, 1.32, 1.26))
        .build();
  }

  private static Shape eyes(double x, double y, double z) {
    return box(0.17, 0.26, 0.14).at(x, y, z).pairedX();
  }
}
