package toybench.assets.models.oddarms.props;

import static toybench.assets.models.oddarms.props.Forms.disc;
import static toybench.assets.models.oddarms.props.Forms.dome;
import static toybench.assets.models.oddarms.props.Forms.row;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.List;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** Two open tins of enamel, a lid, and a stoneware jar of brushes. */
final class PaintPots {
  private static final int STONEWARE = 0xFFF3DA;
  private static final List<Integer> BRUSHES = List.of(Paint.RED, Paint.YELLOW, Paint.GREEN);

  private PaintPots() {}

  static ModelBuilder detailed() {
    Shape jar =
        Outline.from(1.6, 0).to(2, 0.5).to(2, 3).to(1.65, 3.7).to(1.65, 4.2).to(1.4, 4.2).spun(16);
    ModelBuilder pots = new ModelBuilder();
    new Spot(pots, PaintPots::atTheBack)
        .add(STONEWARE, jar.plus(torus(1.6, 0.22, 16, 4).at(0, 4.2, 0)))
        .add(Paint.WALNUT, Outline.from(1.4, 4.2).to(1.3, 2.5).to(0, 2.5).spun(16))
        .add(Paint.BLUE, row(Outline.from(2.03, 1.7).to(2.03, 2.1).spun(16), 2, 0, 0.8, 0));
    for (int brush = 0; brush < BRUSHES.size(); brush++) {
      leaning(pots, brush)
          .add(BRUSHES.get(brush), Outline.from(0.2, 2).to(0.32, 4.8).to(0.25, 5.6).spun(6))
          .add(Paint.BRASS, cylinder(0.29, 0.8, 6).at(0, 5.9, 0))
          .add(Paint.WALNUT, Outline.from(0.26, 6.3).to(0.44, 6.8).to(0.3, 7.3).to(0, 7.9).spun(6));
    }
    tin(new Spot(pots, PaintPots::onTheLeft), Paint.CORAL);
    tin(new Spot(pots, PaintPots::onTheRight), Paint.GREEN);
    return pots.add(Paint.STEEL, disc(1.3, 0.22, 14).at(-0.2, 0, 3.3))
        .add(Paint.CORAL, dome(1, 0.06, 14).at(-0.2, 0.22, 3.3));
  }

  static ModelBuilder simple() {
    ModelBuilder pots =
        new ModelBuilder()
            .add(STONEWARE, atTheBack(disc(2, 4.3, 8)))
            .add(Paint.CORAL, onTheLeft(disc(1.7, 2.6, 8)))
            .add(Paint.GREEN, onTheRight(disc(1.7, 2.6, 8)))
            .add(Paint.STEEL, disc(1.3, 0.22, 8).at(-0.2, 0, 3.3));
    for (int brush = 0; brush < BRUSHES.size(); brush++) {
      leaning(pots, brush).add(BRUSHES.get(brush), cylinder(0.3, 4, 4).at(0, 5.9, 0));
    }
    return pots;
  }

  private static Spot leaning(ModelBuilder pots, int brush) {
    return new Spot(
        pots,
        shape -> atTheBack(shape.at(0, -0.5 * brush, 0).turnedZ(14).turnedY(115 * brush - 10)));
  }

  private static void tin(Spot spot, int paint) {
    Shape rim = torus(1.6, 0.16, 14, 4);
    Shape drip = ellipsoid(0.3, 0.75, 0.14, 6).at(0, 2, 1.68);
    spot.add(Paint.STEEL, Outline.from(1.6, 0).to(1.6, 2.5).spun(14).plus(rim.at(0, 2.5, 0)))
        .add(Paint.CREAM, Outline.from(1.65, 0.4).to(1.65, 1.9).spun(14))
        .add(paint, dome(1.55, 0.1, 14).at(0, 2.42, 0))
        .add(paint, drip.turnedY(15).plus(drip.scaled(0.8, 0.7, 1).at(0, 0.75, 0).turnedY(-8)));
  }

  private static Shape atTheBack(Shape shape) {
    return shape.at(0, 0, -1.6);
  }

  private static Shape onTheLeft(Shape shape) {
    return shape.at(-3.1, 0, 1.4);
  }

  private static Shape onTheRight(Shape shape) {
    return shape.scaled(0.85).at(2.6, 0, 1.8);
  }
}
