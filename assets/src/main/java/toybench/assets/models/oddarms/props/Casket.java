package toybench.assets.models.oddarms.props;

import static toybench.assets.models.oddarms.props.Forms.disc;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.roundedBox;
import static toybench.engine.model.kit.Shapes.sphere;

import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** A lacquered box on ball feet, bound in brass and set with rosettes. Its lock faces +Z. */
record Casket(int lacquer, int panel, int jewel) {
  static final Casket GREEN = new Casket(0x1F6F6B, 0x154A4D, Paint.RED);
  static final Casket RED = new Casket(0x9E2F2B, 0x671C22, Paint.TEAL);

  private static final double WIDTH = 10;
  private static final double DEPTH = 7;
  private static final double LID = 4.2;
  private static final double TOP = 5.6;

  ModelBuilder detailed() {
    double x = WIDTH / 2;
    double z = DEPTH / 2;
    Shape cap = roundedBox(1.3, 1, 1.3, 0.2, 1).at(x - 0.42, LID + 0.72, z - 0.42);
    ModelBuilder casket =
        new ModelBuilder()
            .add(Paint.BRASS, corners(sphere(0.55, 6).at(x - 0.4, 0.55, z - 0.4)))
            .add(Paint.WALNUT, roundedBox(WIDTH + 0.6, 0.6, DEPTH + 0.6, 0.2, 1).at(0, 0.95, 0))
            .add(lacquer, box(WIDTH, LID - 1, DEPTH).at(0, (LID + 1) / 2, 0))
            .add(Paint.BRASS, corners(box(0.6, LID - 1, 0.6).at(x - 0.2, (LID + 1) / 2, z - 0.2)))
            .add(Paint.BRASS, box(WIDTH + 0.36, 0.24, DEPTH + 0.36).at(0, LID, 0))
            .add(lacquer, roundedBox(WIDTH + 0.2, 1.4, DEPTH + 0.2, 0.45, 2).at(0, TOP - 0.7, 0))
            .add(Paint.BRASS, corners(cap.at(0, 0.25, 0)));
    Spot lid = new Spot(casket, shape -> shape.at(0, TOP, 0));
    inlay(lid, 7.8, 4.8);
    lid.add(Paint.BRASS, scrolls());
    Hardware.rosette(new Spot(casket, shape -> shape.scaled(1.75).at(0, TOP + 0.1, 0)), jewel);
    for (int side = -1; side <= 1; side += 2) {
      int sign = side;
      medallion(new Spot(casket, shape -> shape.turnedX(90).at(2.7 * sign, 2.65, z)), 3);
      medallion(
          new Spot(casket, shape -> shape.turnedX(90).at(0, 2.65, x).turnedY(90 * sign)), 5.2);
    }
    new Spot(casket, shape -> shape.turnedX(90).at(0, 3.4, z + 0.1))
        .add(Paint.BRASS, disc(0.75, 0.25, 10).plus(box(0.7, 0.3, 1.3).at(0, 0.1, -0.9)))
        .add(Paint.INK, disc(0.2, 0.3, 6).plus(box(0.18, 0.3, 0.45).at(0, 0.15, 0.25)));
    return casket;
  }

  ModelBuilder simple() {
    return new ModelBuilder()
        .add(lacquer, box(WIDTH, TOP, DEPTH).at(0, TOP / 2, 0))
        .add(Paint.BRASS, box(WIDTH + 0.6, 0.4, DEPTH + 0.6).at(0, LID, 0))
        .add(Paint.BRASS, disc(1.7, 0.7, 8).at(0, TOP, 0))
        .add(Paint.BRASS, disc(0.95, 0.3, 8).turnedX(90).at(2.7, 2.4, DEPTH / 2).pairedX());
  }

  private void medallion(Spot spot, double width) {
    inlay(spot, width, 2.4);
    Hardware.rosette(
        new Spot(spot.model(), shape -> spot.placing().apply(shape.at(0, 0.1, 0))), jewel);
  }

  /** A dark panel with a brass edge. */
  private void inlay(Spot spot, double width, double depth) {
    spot.add(Paint.BRASS, box(width, 0.1, depth)).add(panel, box(width - 0.3, 0.2, depth - 0.3));
  }

  private static Shape scrolls() {
    return corners(
        Tube.from(1.8, 0.12, 0.15, 0.1)
            .to(2.8, 0.12, 0.35, 0.13)
            .to(3.3, 0.12, 1.2, 0.14)
            .to(2.6, 0.12, 1.8, 0.13)
            .to(2.1, 0.12, 1.3, 0.12)
            .to(2.6, 0.12, 1.05, 0.17)
            .shape(4, 2));
  }

  private static Shape corners(Shape shape) {
    return shape.pairedX().pairedZ();
  }
}
