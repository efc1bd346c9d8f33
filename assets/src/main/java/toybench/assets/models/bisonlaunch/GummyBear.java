package toybench.assets.models.bisonlaunch;

import static toybench.assets.models.Features.star;
import static toybench.engine.model.kit.Shapes.cone;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.sphere;

import java.util.function.UnaryOperator;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** The enemy. It is nearly white, so that a tint gives its flavour, and its face stays dark. */
final class GummyBear {
  private static final int JELLY = 0xD6D6D6;
  private static final double HEAD = 0.56;

  private GummyBear() {}

  /** It is drawn facing +Z, and turned to face +X. */
  static Model bear() {
    Shape arm = Tube.from(0.42, -0.08, 0.1, 0.23).to(0.74, 0.06, 0.24, 0.21).shape(8, 1);
    Shape leg = ellipsoid(0.33, 0.32, 0.4, 10).at(0.4, -0.83, 0.18);
    Shape body = pebble(0.66, 0.66, 0.5, 12).at(0, -0.36, 0);
    Shape belly = Decal.oval(0.33, 0.36, 10).at(0, -0.36, 0.065).laidOn(body, 0, 0, 1);
    ModelBuilder toy = new ModelBuilder().gloss(1);
    toy.add(JELLY, body.plus(arm.pairedX()).plus(leg.pairedX()).turnedY(90));
    Shape pads = Decal.oval(0.16, 0.17, 8).at(0.42, -0.8, 0.585).pairedX();
    toy.add(Paint.WHITE, belly.plus(pads).turnedY(90));
    head(toy, JELLY, Paint.WHITE, shape -> shape.at(0, 0.5, 0.04).turnedY(90));
    return toy.build();
  }

  /** Adds a head that is drawn round the origin, facing +Z, and then placed. */
  static void head(ModelBuilder toy, int jelly, int pale, UnaryOperator<Shape> placing) {
    Shape ears = ellipsoid(0.22, 0.22, 0.15, 8).at(0.42, 0.43, 0).pairedX();
    toy.add(jelly, placing.apply(sphere(HEAD, 14).scaled(1.12, 0.95, 1).plus(ears)));
    toy.add(pale, placing.apply(ellipsoid(0.26, 0.19, 0.16, 8).at(0, -0.15, 0.47)));
    toy.add(pale, placing.apply(Decal.oval(0.11, 0.11, 7).at(0.45, 0.47, 0.15).pairedX()));
    Shape eyes = Decal.oval(0.14, 0.19, 8).at(0.42, 0.16, 0.025).pairedX();
    Shape brows = Decal.oval(0.2, 0.05, 6).turnedZ(22).at(0.42, 0.44, 0.02).pairedX();
    Shape nose = ellipsoid(0.1, 0.07, 0.06, 6).at(0, -0.07, 0.61);
    Shape mouth = Decal.oval(0.08, 0.05, 7).at(0, -0.23, 0.625);
    toy.add(Paint.INK, placing.apply(onHead(eyes.plus(brows)).plus(nose).plus(mouth)));
    Shape shine = Decal.oval(0.24, 0.08, 8).turnedZ(12).at(-0.3, 0.76, 0.025);
    toy.add(pale, placing.apply(onHead(shine)));
    Shape glint = Decal.oval(0.05, 0.06, 5).at(-0.04, 0.23, 0.04);
    toy.add(Paint.WHITE, placing.apply(onHead(glint.at(0.42, 0, 0).plus(glint.at(-0.42, 0, 0)))));
  }

  /** A striped balloon. Its string ends 2 below its middle. */
  static Model balloon() {
    Shape skin =
        Outline.from(0, -1)
            .to(0.3, -0.85)
            .to(0.62, -0.5)
            .to(0.82, -0.08)
            .to(0.85, 0.25)
            .to(0.73, 0.6)
            .to(0.45, 0.87)
            .to(0, 1)
            .spun(14);
    Shape shine = Decal.oval(0.1, 0.2, 8).turnedZ(-30).at(-0.4, 0.45, 0.04);
    return new ModelBuilder()
        .gloss(0.9)
        .add(Paint.PINK, skin.plus(cone(0.15, 0.22, 6).at(0, -1.04, 0)))
        .add(Paint.WHITE, shine.laidOn(skin, 0, 0, 1))
        .add(Paint.CREAM, star(0.32, 0.04).at(0.08, 0, 0.05).laidOn(skin, 0, 0, 1))
        .add(
            Paint.WHITE,
            Tube.from(0, -1.1, 0, 0.035).to(0.05, -1.5, 0, 0.035).to(0, -2, 0, 0.035).shape(4, 2))
        .build();
  }

  private static Shape onHead(Shape mark) {
    return Decal.onBall(mark, HEAD).scaled(1.12, 0.95, 1);
  }
}
