package toybench.assets.models.oddarms.props;

import static toybench.assets.models.oddarms.props.Forms.disc;
import static toybench.assets.models.oddarms.props.Forms.dome;
import static toybench.assets.models.oddarms.props.Forms.rod;
import static toybench.assets.models.oddarms.props.Forms.row;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** A brass desk lamp with sprung arms. It reaches toward +X, and its shade looks down and to +Z. */
final class Lamp {
  private static final Vector3dc SHOULDER = new Vector3d(0, 3.2, 0);
  private static final Vector3dc ELBOW = new Vector3d(-2.2, 11.6, 0);
  private static final Vector3dc WRIST = new Vector3d(5.8, 10.2, 0);

  private Lamp() {}

  static ModelBuilder detailed() {
    Shape foot =
        Outline.from(4, 0.3)
            .to(4, 0.7)
            .to(3.7, 1)
            .to(3.2, 1.05)
            .to(3.1, 1.35)
            .to(2.3, 1.75)
            .to(1.2, 2)
            .to(0.85, 2.4)
            .to(0.85, 3)
            .to(0, 3)
            .spun(28);
    Shape flex =
        Tube.from(-3, 0.5, -1.5, 0.22)
            .to(-5, 0.22, -2.2, 0.22)
            .to(-6.2, 0.22, -4.5, 0.22)
            .to(-4.6, 0.22, -7, 0.22)
            .to(-5.5, 0.22, -10, 0.22)
            .shape(5, 4);
    ModelBuilder lamp =
        new ModelBuilder()
            .add(Paint.WALNUT, disc(4.4, 0.45, 28))
            .add(Paint.BRASS, foot)
            .add(Paint.OLD_BRASS, disc(0.6, 0.5, 10).at(1, 1.45, 2.2))
            .add(Paint.RED, disc(0.38, 0.5, 10).at(1, 1.85, 2.2))
            .add(Paint.INK, flex);
    arm(lamp, SHOULDER, ELBOW);
    arm(lamp, ELBOW, WRIST);
    List.of(SHOULDER, ELBOW, WRIST).forEach(place -> knuckle(lamp, place));
    head(new Spot(lamp, Lamp::aimed));
    return lamp;
  }

  static ModelBuilder simple() {
    Shape shade = Outline.from(0, 0).to(1.3, 0).to(1.4, 2).to(3.3, 4).to(3.9, 6.2).spun(10);
    return new ModelBuilder()
        .add(Paint.BRASS, disc(4.4, 1.4, 12))
        .add(Paint.BRASS, rod(new Vector3d(), ELBOW, 0.6, 6))
        .add(Paint.BRASS, rod(ELBOW, WRIST, 0.6, 6))
        .add(Paint.OLD_BRASS, cylinder(1.1, 1.8, 6).turnedX(90).at(ELBOW))
        .add(Paint.BRASS, aimed(shade))
        .add(Paint.GLOW, aimed(Outline.from(3.9, 6.2).to(0, 4.5).spun(10)))
        .add(Paint.BULB, aimed(sphere(1.6, 8).at(0, 5.6, 0)))
        .add(Paint.INK, rod(new Vector3d(-3, 0.2, -1.5), new Vector3d(-6.2, 0.2, -10), 0.22, 4));
  }

  /** Two rods side by side, and the spring that holds them up. */
  private static void arm(ModelBuilder lamp, Vector3dc from, Vector3dc to) {
    Vector3d along = to.sub(from, new Vector3d());
    double length = along.length();
    new Spot(lamp, shape -> shape.pointing(along.x, along.y, 0).at(from))
        .add(Paint.BRASS, cylinder(0.3, length, 8).at(0.55, length / 2, 0).pairedX())
        .add(Paint.OLD_BRASS, row(box(1.9, 0.4, 0.8).at(0, length / 2, 0), 2, 0, length / 2, 0))
        .add(Paint.STEEL, Hardware.spring(0.36, length / 2, 6, 0.12).at(0, length / 4, 0.75));
  }

  private static void knuckle(ModelBuilder lamp, Vector3dc place) {
    new Spot(lamp, shape -> shape.turnedX(90).pairedZ().at(place))
        .add(Paint.OLD_BRASS, disc(1.25, 0.7, 18))
        .add(Paint.BRASS, disc(0.95, 0.9, 18))
        .add(Paint.STEEL, dome(0.45, 0.3, 10).at(0, 0.9, 0));
  }

  /** Drawn with its mouth up. */
  private static void head(Spot head) {
    Shape shade =
        Outline.from(0, -0.5)
            .to(0.9, -0.3)
            .to(1.3, 0.3)
            .to(1.35, 1.8)
            .to(1.7, 2.2)
            .to(2.6, 2.9)
            .to(3.3, 3.9)
            .to(3.7, 5.1)
            .to(3.85, 6.2)
            .spun(24);
    Shape lining = Outline.from(3.75, 6.2).to(3.5, 5).to(2.6, 3.6).to(0, 3).spun(24);
    head.add(Paint.BRASS, shade)
        .add(Paint.OLD_BRASS, torus(3.82, 0.2, 24, 5).at(0, 6.2, 0))
        .add(Paint.OLD_BRASS, torus(1.45, 0.2, 14, 4).at(0, 1.8, 0))
        .add(Paint.GLOW, lining)
        .add(Paint.BULB, sphere(1.6, 20).at(0, 5.6, 0).plus(cylinder(0.8, 1.6, 8).at(0, 3.8, 0)));
  }

  private static Shape aimed(Shape shape) {
    return shape.pointing(0.6, -0.46, 0.65).at(WRIST);
  }
}
