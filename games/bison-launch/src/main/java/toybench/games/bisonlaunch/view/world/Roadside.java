package toybench.games.bisonlaunch.view.world;

import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;
import toybench.engine.sim.Dice;

/** Makes the solid scenery near the road. Each piece stands on y = 0. */
final class Roadside {
  private static final int SUGAR = 0xFFF8F0;
  private static final int LIQUORICE = 0x40284F;

  private Roadside() {}

  static Model any(Dice dice) {
    return switch (dice.below(6)) {
      case 0, 1, 2 -> lollipop(dice, 1);
      case 3, 4 -> cactus(dice, 1);

      default -> sweets(dice, 1);
    };
  }

  static Model distant(Dice dice) {
    return dice.chance(0.5) ? lollipop(dice, 0.5) : cactus(dice, 0.55);
  }

  /** It is low enough to hide nothing on the road. */
  static Model near(Dice dice) {
    return sweets(dice, 1.5);
  }

  /** A heap of sugared gumdrops. */
  private static Model sweets(Dice dice, double largest) {
    ModelBuilder heap = new ModelBuilder();
    Shape drop =
        Outline.from(1, 0)
            .to(0.97, 0.35)
            .to(0.8, 0.9)
            .to(0.55, 1.22)
            .to(0.26, 1.36)
            .to(0, 1.4)
            .spun(12);
    double x = -1;
    for (int index = 2 + dice.below(2); index > 0; index--) {
      double size = largest * dice.between(0.45, 1);
      int colour = Skyline.pick(Skyline.CANDY, dice);
      heap.add(colour, drop.scaled(size).at(x, 0, index % 2));
      for (int grain = 0; grain < 7; grain++) {
        double y = dice.between(0.2, 0.9);
        Shape sugar =
            Shapes.box(0.1, 0.1, 0.1)
                .turnedZ(45)
                .at(0, y, 1.05 - 0.26 * y)
                .turnedY(20 * grain - 60);
        heap.add(SUGAR, sugar.scaled(size).at(x, 0, index % 2));
      }
      x += 1.3 * size + 0.2;
    }
    return heap.build();
  }

  private static Model lollipop(Dice dice, double size) {
    double height = dice.between(3, 4.2);
    double radius = dice.between(1.05, 1.4);
    double lean = dice.between(-6, 6);
    Tube swirl = Tube.from(0, 0, 0.2, 0.1);
    for (int step = 1; step <= 20; step++) {
      double out = 0.86 * radius * step / 20;
      swirl = swirl.to(out * Math.cos(0.8 * step), out * Math.sin(0.8 * step), 0.2, 0.11);
    }
    Shape sweet =
        Outline.from(0, -0.2)
            .to(radius - 0.15, -0.2)
            .to(radius, 0)
            .to(radius - 0.15, 0.2)
            .to(0, 0.2)
            .spun(22);
    Shape leaf =
        Shapes.ellipsoid(0.5, 0.17, 0.1, 6)
            .at(0.5, 0, 0)
            .turnedZ(28)
            .pairedX()
            .at(0, height - radius - 0.6, 0.1);
    Shape white =
        Shapes.cylinder(0.11, height, 6)
            .at(0, height / 2, 0)
            .plus(swirl.shape(4, 2).at(0, height, 0));
    return new ModelBuilder()
        .add(
            Skyline.pick(Skyline.CANDY, dice),
            sweet.turnedX(90).at(0, height, 0).turnedZ(lean).scaled(size))
        .add(SUGAR, white.turnedZ(lean).scaled(size))
        .add(0x5FD68A, leaf.turnedZ(lean).scaled(size))
        .add(0xE39A62, mound().scaled(size))
        .build();
  }

  /** A saguaro of candy cane. */
  private static Model cactus(Dice dice, double size) {
    ModelBuilder cactus = new ModelBuilder().add(0xE39A62, mound().scaled(size));
    int stripe = dice.chance(0.6) ? 0xFF5470 : 0x35C99A;
    int bands = 7 + 2 * dice.below(2);
    for (int band = 0; band < bands; band++) {
      Shape piece = Shapes.cylinder(0.36, 0.4, 8).warped(point -> point.y += 0.4 * point.x);
      cactus.add(band % 2 == 0 ? SUGAR : stripe, piece.at(0, 0.2 + 0.4 * band, 0).scaled(size));
    }
    cactus.add(stripe, Shapes.sphere(0.375, 8).at(0, 0.4 * bands, 0).scaled(size));
    double[][] bend = {{0.2, 0}, {0.6, 0.02}, {0.92, 0.2}, {1.05, 0.55}, {1.05, 0.9}, {1.05, 1.2}};
    for (int side = -1; side <= 1; side += 2) {
      double y = dice.between(1, 1.9);
      for (int joint = 1; joint < bend.length; joint++) {
        double x = side * (bend[joint][0] - bend[joint - 1][0]);
        double up = bend[joint][1] - bend[joint - 1][1];
        Shape piece =
            Shapes.capsule(joint % 2 == 0 ? 0.24 : 0.25, Math.hypot(x, up) + 0.3, 6)
                .pointing(x, up, 0)
                .at(side * bend[joint][0] - x / 2, y + bend[joint][1] - up / 2, 0);
        cactus.add(joint % 2 == 0 ? SUGAR : stripe, piece.scaled(size));
      }
    }
    return cactus.build();
  }

  /** Chevrons that point the way, or a warning of bears. */
  static Model sign(Dice dice) {
    ModelBuilder sign = new ModelBuilder().add(0xE39A62, mound());
    sign.add(SUGAR, Shapes.cylinder(0.1, 2.8, 6).at(0, 1.4, -0.2));
    if (dice.chance(0.5)) {
      Shape chevron =
          Outline.from(-0.35, 0.42)
              .to(0, 0)
              .to(-0.35, -0.42)
              .to(0, -0.42)
              .to(0.35, 0)
              .to(0, 0.42)
              .extruded(0.3);
      sign.add(0x2FB8C9, Shapes.roundedBox(2.5, 1.3, 0.2, 0.09, 1).at(0, 2.7, 0));
      return sign.add(
              SUGAR, chevron.plus(chevron.at(0.7, 0, 0)).plus(chevron.at(-0.7, 0, 0)).at(0, 2.7, 0))
          .build();
    }
    Shape ears = Shapes.ellipsoid(0.2, 0.2, 0.1, 8).at(0.34, 0.34, 0).pairedX();
    Shape face =
        Shapes.ellipsoid(0.06, 0.06, 0.04, 6)
            .at(0.17, 0.08, 0)
            .pairedX()
            .plus(Shapes.ellipsoid(0.17, 0.12, 0.04, 6).at(0, -0.15, 0));
    return sign.add(LIQUORICE, Shapes.box(1.8, 1.8, 0.1).turnedZ(45).at(0, 3, 0))
        .add(0xFFD84A, Shapes.box(1.6, 1.6, 0.2).turnedZ(45).at(0, 3, 0))
        .add(LIQUORICE, Shapes.ellipsoid(0.46, 0.4, 0.1, 10).plus(ears).at(0, 2.95, 0.12))
        .add(0xFFD84A, face.at(0, 2.95, 0.22))
        .build();
  }

  private static Shape mound() {
    return Shapes.ellipsoid(0.8, 0.18, 0.5, 8);
  }
}
