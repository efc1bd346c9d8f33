package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Marks.around;
import static toybench.assets.models.oddarms.heroes.Marks.oval;
import static toybench.assets.models.oddarms.heroes.Marks.stroke;
import static toybench.assets.models.oddarms.heroes.Paint.CREAM;
import static toybench.assets.models.oddarms.heroes.Paint.GOLD;
import static toybench.assets.models.oddarms.heroes.Paint.INK;
import static toybench.assets.models.oddarms.heroes.Paint.LEAF;
import static toybench.assets.models.oddarms.heroes.Paint.LEATHER;
import static toybench.assets.models.oddarms.heroes.Paint.PINK;
import static toybench.assets.models.oddarms.heroes.Paint.RED;
import static toybench.assets.models.oddarms.heroes.Paint.WHITE;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.capsule;
import static toybench.engine.model.kit.Shapes.cone;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.roundedBox;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** Ramen Ronin: a samurai whose head is a steaming bowl, with a topknot of noodles. */
final class Ramen {
  static final int BROTH = 0xE8952E;
  static final int KIMONO = 0x1FB5B0;
  private static final int NOODLE = 0xFFE278;
  private static final int NORI = 0x2E7A45;
  private static final int PORK = 0xD98F76;
  private static final double SOUP = 0.37;

  private static final Vector3dc SHOULDER = new Vector3d(0.42, 0.88, 0);
  private static final Vector3dc HIP = new Vector3d(0.24, 0.45, 0);
  private static final Vector3dc HAND = new Vector3d(0.82, 0.66, 0.36);

  private final Figure figure =
      new Figure(new Vector3d(0, 1.52, 0), new HeroRig.Build(new Vector3d(0, 1, 0), SHOULDER, HIP));

  private Ramen() {}

  static Model model() {
    Ramen ramen = new Ramen();
    ramen.bowl();
    ramen.toppings();
    ramen.armour();
    ramen.katana();
    ramen.fan();
    return ramen.figure.build(Gait.STRIDE);
  }

  private void bowl() {
    Shape bowl =
        Outline.from(0, -0.54)
            .to(0.36, -0.52)
            .to(0.58, -0.42)
            .to(0.72, -0.24)
            .to(0.79, 0)
            .to(0.81, 0.22)
            .to(0.82, 0.42)
            .to(0.74, 0.42)
            .to(0.72, 0.3)
            .spun(24);
    figure.head(WHITE, bowl);
    figure.head(RED, torus(0.795, 0.06, 24, 5).scaled(1, 1.5, 1).at(0, 0.39, 0));
    figure.head(GOLD, around(5, box(0.09, 0.09, 0.04).turnedZ(45).at(0, 0.39, 0.85)));
    Gear.ribbons(figure, RED, 0.36, -0.88);
    Face face = new Face(figure, bowl);
    face.beadEyes(0.29, -0.02, 0.125, BROTH);
    face.brows(0.29, 0.19, 0.05, INK);
    face.smile(-0.2, 0.1);
    face.cheeks(0.5, -0.16, PINK);
  }

  private void toppings() {
    figure.head(BROTH, cone(0.76, 0.02, 20).at(0, SOUP, 0));
    for (double radius : List.of(0.16, 0.28, 0.4)) {
      figure.head(NOODLE, torus(radius, 0.055, 12, 4).at(0, SOUP + 0.22 - 0.48 * radius, -0.12));
    }
    Shape strand =
        Tube.from(0, 0.5, 0.02, 0.05)
            .to(0, 0.82, -0.04, 0.05)
            .to(0, 0.9, -0.14, 0.05)
            .to(0, 0.55, -0.26, 0.05)
            .shape(5, 2);
    figure.head(NOODLE, strand.plus(strand.at(0.09, -0.02, 0).pairedX()));
    Shape stick = Tube.from(-0.5, 0, 0, 0.025).to(0.7, 0, 0, 0.045).shape(5, 1);
    figure.head(RED, stick.turnedZ(14).plus(stick.turnedZ(2).at(0, -0.04, 0)).at(0, 0.8, -0.13));
    figure.head(WHITE, ellipsoid(0.23, 0.09, 0.18, 10).at(-0.33, SOUP + 0.08, 0.4));
    figure.head(GOLD, ellipsoid(0.12, 0.06, 0.1, 8).at(-0.33, SOUP + 0.14, 0.41));
    figure.head(WHITE, cylinder(0.19, 0.06, 10).turnedX(20).at(0.3, SOUP + 0.1, 0.42));
    figure.head(PINK, torus(0.085, 0.035, 8, 4).turnedX(20).at(0.3, SOUP + 0.13, 0.43));
    figure.head(PORK, ellipsoid(0.17, 0.06, 0.23, 8).turnedZ(25).at(0.54, SOUP + 0.08, -0.02));
    figure.head(NORI, box(0.36, 0.42, 0.03).turnedX(-15).at(0, SOUP + 0.16, -0.62).turnedY(45));
    figure.head(LEAF, around(3, cylinder(0.045, 0.05, 5).at(0.08, 0, 0)).at(0, SOUP + 0.04, 0.56));
    Gear.steam(figure, List.of(new Vector3d(0.5, 1.04, -0.34), new Vector3d(-0.55, 0.9, -0.1)));
  }

  private void armour() {
    Shape chest = pebble(0.44, 0.38, 0.38, 12).at(0, 0.7, 0);
    figure.body(KIMONO, chest);
    figure.body(WHITE, stroke(0.04, 0.2, 0.94, 0.1, 0.8, 0, 0.68).pairedX().laidOn(chest, 0, 0, 1));
    figure.body(GOLD, torus(0.42, 0.06, 12, 4).scaled(1, 1.3, 0.9).at(0, 0.58, 0));
    figure.body(RED, around(6, box(0.34, 0.26, 0.05).turnedX(-22).at(0, 0.42, 0.44)));
    figure.arms(KIMONO, Tube.from(SHOULDER, 0.13).to(0.66, 0.68, 0.18, 0.16).shape(8, 1));
    figure.arms(CREAM, sphere(0.13, 8).at(HAND));
    Shape plate = roundedBox(0.24, 0.07, 0.42, 0.03, 1).turnedZ(-28);
    figure.arms(RED, plate.at(0.6, 0.97, 0.04).plus(plate.at(0.74, 0.85, 0.04)));
    figure.legs(KIMONO, Tube.from(HIP, 0.17).to(0.27, 0.26, 0, 0.18).shape(8, 1));
    figure.legs(WHITE, ellipsoid(0.14, 0.1, 0.21, 8).at(0.28, 0.13, 0.1));
    figure.legs(LEATHER, box(0.3, 0.07, 0.46).at(0.28, 0.035, 0.08));
  }

  private void katana() {
    Shape blade =
        Outline.from(-0.06, 0.16)
            .to(0.06, 0.16)
            .to(0.08, 0.7)
            .to(0.05, 1.1)
            .to(-0.07, 1.3)
            .to(-0.04, 0.7)
            .extruded(0.05);
    figure.rightHand(WHITE, drawn(blade));
    figure.rightHand(GOLD, drawn(cylinder(0.15, 0.05, 8).at(0, 0.16, 0)));
    figure.rightHand(RED, drawn(capsule(0.055, 0.44, 6).at(0, -0.05, 0)));
  }

  /** A war fan, for cooling the soup. */
  private void fan() {
    Shape leaf =
        Outline.from(0, 0)
            .to(0.38, 0.36)
            .to(0.21, 0.5)
            .to(0, 0.55)
            .to(-0.21, 0.5)
            .to(-0.38, 0.36)
            .extruded(0.04);
    Shape sun = oval(0.11, 0.11).at(0, 0.35, 0.02).pairedZ();
    figure.leftHand(GOLD, leaf.turnedZ(-30).turnedX(-10).at(HAND).at(0, 0, 0.08));
    figure.leftHand(RED, sun.turnedZ(-30).turnedX(-10).at(HAND).at(0, 0, 0.08));
  }

  private static Shape drawn(Shape sword) {
    return sword.turnedY(15).pointing(-0.28, 1, 0.3).at(-HAND.x(), HAND.y(), HAND.z());
  }
}
