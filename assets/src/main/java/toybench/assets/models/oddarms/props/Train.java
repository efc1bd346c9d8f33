package toybench.assets.models.oddarms.props;

import static toybench.assets.models.oddarms.props.Forms.disc;
import static toybench.assets.models.oddarms.props.Forms.dome;
import static toybench.assets.models.oddarms.props.Forms.row;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.capsule;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.roundedBox;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.List;
import toybench.assets.models.Features;
import toybench.assets.models.Lettering;
import toybench.assets.models.Typeface;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** A wooden engine heading for +X, with a wagon of letter blocks and a wagon of logs. */
final class Train {
  private static final double BLOCK_WAGON = -9.8;
  private static final double LOG_WAGON = -18.4;
  private static final double DECK = 2.1;
  private static final List<Integer> BLOCK_PAINTS = List.of(Paint.RED, Paint.TEAL, Paint.BLUE);

  private Train() {}

  static ModelBuilder detailed() {
    ModelBuilder train = new ModelBuilder();
    engine(train);
    cab(train);
    wagon(train, BLOCK_WAGON, Paint.YELLOW, Paint.BLUE);
    wagon(train, LOG_WAGON, Paint.GREEN, Paint.RED);
    for (int block = 0; block < 3; block++) {
      double x = BLOCK_WAGON + 2.3 * (block - 1);
      double turn = 7 - 8 * block;
      Shape letter = Lettering.word(block == 0 ? "O" : "D", Typeface.CONDENSED, 1.35, 1.5, 0.08);
      new Spot(train, shape -> shape.turnedY(turn).at(x, DECK + 1.05, 0))
          .add(BLOCK_PAINTS.get(block), roundedBox(2.1, 2.1, 2.1, 0.18, 1))
          .add(Paint.CREAM, box(1.6, 0.1, 1.6).at(0, 1.04, 0))
          .add(Paint.WHITE, letter.at(0, 0, 1.07))
          .add(BLOCK_PAINTS.get(block), Features.star(0.68, 0.1).turnedX(-90).at(0, 1.1, 0));
    }
    Shape log = cylinder(0.78, 6, 10).turnedZ(90);
    Shape end = disc(0.64, 0.06, 10).turnedZ(-90).at(3, 0, 0).pairedX();
    Shape stake = disc(0.2, 1.9, 6).at(2, DECK, 1.7).pairedX().pairedZ();
    return train
        .add(Paint.WALNUT, stacked(log))
        .add(Paint.BEECH, stacked(end))
        .add(Paint.BEECH, stake.at(LOG_WAGON, 0, 0));
  }

  static ModelBuilder simple() {
    Shape axle = cylinder(1.1, 4.9, 6).turnedX(90).at(0, 1, 0);
    return new ModelBuilder()
        .add(Paint.BEECH, box(11.5, 0.9, 3.8).at(0.75, 1.65, 0))
        .add(Paint.RED, cylinder(1.65, 5.6, 8).turnedZ(90).at(1.8, 3.6, 0))
        .add(Paint.INK, cylinder(0.8, 2.6, 5).at(3.3, 6.1, 0))
        .add(Paint.BLUE, box(3.8, 4.6, 3.8).at(-2.8, 4.4, 0))
        .add(Paint.YELLOW, box(7.4, 0.9, 3.8).at(BLOCK_WAGON, 1.65, 0))
        .add(Paint.TEAL, box(6.7, 2.1, 2.1).at(BLOCK_WAGON, 3.15, 0))
        .add(Paint.GREEN, box(7.4, 0.9, 3.8).at(LOG_WAGON, 1.65, 0))
        .add(Paint.WALNUT, box(6, 2.2, 3).at(LOG_WAGON, 3.2, 0))
        .add(Paint.RED, row(axle, 2, 6, 0, 0))
        .add(Paint.RED, row(row(axle, 2, 4.2, 0, 0), 2, 8.6, 0, 0).at(-14.1, 0, 0));
  }

  private static void engine(ModelBuilder train) {
    Shape funnel =
        Outline.from(0.6, 0)
            .to(0.55, 1)
            .to(1.05, 1.9)
            .to(1.05, 2.3)
            .to(0.7, 2.3)
            .to(0, 1.6)
            .spun(12);
    Shape plough = Outline.from(0, 0.5).to(1.7, 0.5).to(1.7, 0.8).to(0, 2.1).extruded(3.6);
    new Spot(train, shape -> shape.turnedZ(-90).at(-1, 3.6, 0))
        .add(Paint.RED, disc(1.65, 5.5, 18))
        .add(Paint.BRASS, row(cylinder(1.73, 0.3, 18).at(0, 2.1, 0), 2, 0, 2.4, 0))
        .add(Paint.INK, dome(1.35, 0.5, 14).at(0, 5.5, 0))
        .add(Paint.BRASS, disc(0.55, 0.5, 10).at(0, 5.8, 0));
    train
        .add(Paint.BEECH, roundedBox(10, 0.9, 3.8, 0.25, 1).at(0, DECK - 0.45, 0))
        .add(Paint.INK, funnel.at(3.3, 5, 0))
        .add(Paint.BRASS, torus(1.02, 0.16, 12, 4).at(3.3, 7.25, 0))
        .add(Paint.BRASS, capsule(0.62, 1.9, 10).at(1.1, 5.3, 0))
        .add(Paint.YELLOW, plough.warped(point -> point.z *= 1 - 0.3 * point.x).at(4.8, 0, 0))
        .add(Paint.BRASS, box(6.6, 0.3, 0.14).at(0.4, 0.95, 2.6).pairedZ());
    wheels(train, -2.7, 1.6, Paint.RED);
    wheels(train, 0.9, 1.05, Paint.RED);
    wheels(train, 3.4, 1.05, Paint.RED);
  }

  private static void cab(ModelBuilder train) {
    Shape roof =
        Outline.from(-2.3, 0)
            .to(2.3, 0)
            .to(2.3, 0.3)
            .to(1.3, 0.7)
            .to(0, 0.85)
            .to(-1.3, 0.7)
            .to(-2.3, 0.3)
            .extruded(4.6);
    new Spot(train, shape -> shape.at(-2.8, DECK, 0))
        .add(Paint.BLUE, roundedBox(3.8, 2.4, 3.6, 0.2, 1).at(0, 1.2, 0))
        .add(Paint.BLUE, box(0.6, 2, 0.6).at(1.5, 3.3, 1.4).pairedX().pairedZ())
        .add(Paint.INK, box(3, 2, 2.8).at(0, 3.2, 0))
        .add(Paint.CREAM, box(3.9, 0.22, 3.7).at(0, 2.3, 0))
        .add(Paint.GREEN, roof.turnedY(90).at(0, 4.2, 0));
  }

  private static void wagon(ModelBuilder train, double x, int paint, int wheelPaint) {
    new Spot(train, shape -> shape.at(x, DECK - 0.45, 0))
        .add(paint, roundedBox(7.4, 0.9, 3.8, 0.25, 1))
        .add(Paint.INK, box(1.6, 0.25, 0.6).at(4.3, 0, 0))
        .add(Paint.BRASS, dome(0.42, 0.4, 8).at(4.25, 0.1, 0));
    wheels(train, x - 2.1, 1.05, wheelPaint);
    wheels(train, x + 2.1, 1.05, wheelPaint);
  }

  private static void wheels(ModelBuilder train, double x, double radius, int paint) {
    new Spot(train, shape -> shape.turnedX(90).at(x, radius, 1.85).pairedZ())
        .add(paint, cylinder(radius, 0.55, 14).at(0, 0.28, 0))
        .add(Paint.BEECH, dome(0.66 * radius, 0.08, 10).at(0, 0.55, 0))
        .add(Paint.BRASS, dome(0.28, 0.24, 6).at(0, 0.6, 0));
  }

  private static Shape stacked(Shape log) {
    return log.at(0, 0, 0.78).pairedZ().plus(log.at(0.3, 1.33, 0)).at(LOG_WAGON, DECK + 0.75, 0);
  }
}
