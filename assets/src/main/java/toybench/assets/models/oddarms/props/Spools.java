package toybench.assets.models.oddarms.props;

import static toybench.assets.models.oddarms.props.Forms.disc;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.torus;

import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** Wooden spools of thread: a standing group with a needle, and a pair with one fallen over. */
final class Spools {
  private static final double HEIGHT = 5;
  private static final double RADIUS = 2;
  private static final int SIDES = 16;
  private static final int WINDINGS = 8;

  private Spools() {}

  static ModelBuilder group() {
    ModelBuilder group = new ModelBuilder();
    spool(new Spot(group, Spools::tall), Paint.RED);
    spool(new Spot(group, Spools::stout), Paint.TEAL);
    spool(new Spot(group, Spools::small), Paint.YELLOW);
    Shape needle =
        Outline.from(0, 0)
            .to(0.13, 1)
            .to(0.15, 4.7)
            .spun(6)
            .plus(torus(0.22, 0.09, 8, 4).scaled(1, 1, 2.2).turnedX(90).at(0, 5.15, 0));
    Shape thread =
        Tube.from(-2.6, 3, 0.4, 0.09)
            .to(-3.8, 5.2, 0.7, 0.09)
            .to(-4.35, 6.3, 0.75, 0.09)
            .to(-4.9, 4.6, 1.3, 0.09)
            .to(-4.4, 0.6, 2, 0.09)
            .to(-3.4, 0.1, 3.3, 0.09)
            .to(-2, 0.1, 2.9, 0.09)
            .shape(4, 3);
    return group
        .add(Paint.STEEL, needle.turnedZ(28).turnedX(4).at(-1.9, 1.7, 0.45))
        .add(Paint.RED, thread);
  }

  static ModelBuilder simpleGroup() {
    ModelBuilder group = new ModelBuilder();
    simpleSpool(new Spot(group, Spools::tall), Paint.RED);
    simpleSpool(new Spot(group, Spools::stout), Paint.TEAL);
    simpleSpool(new Spot(group, Spools::small), Paint.YELLOW);
    return group.add(Paint.STEEL, cylinder(0.15, 5.6, 4).turnedZ(28).at(-3.4, 4.2, 0.6));
  }

  static ModelBuilder pair() {
    ModelBuilder pair = new ModelBuilder();
    spool(new Spot(pair, Spools::tall), Paint.PLUM);
    spool(new Spot(pair, Spools::fallen), Paint.BLUE);
    Shape thread =
        Tube.from(2.2, 1.6, 2.1, 0.1)
            .to(1.7, 0.2, 2.9, 0.1)
            .to(0.2, 0.1, 3.9, 0.1)
            .to(-1.4, 0.1, 3, 0.1)
            .to(-0.4, 0.1, 2.2, 0.1)
            .to(-0.6, 0.25, 3.7, 0.1)
            .to(-3.4, 0.1, 4, 0.1)
            .shape(4, 3);
    Shape thimble = Outline.from(1, 0).to(0.95, 0.4).to(0.78, 1.6).to(0.5, 1.95).to(0, 2).spun(10);
    return pair.add(Paint.BLUE, thread)
        .add(Paint.STEEL, thimble.at(-3, 0, 2.3))
        .add(Paint.BRASS, torus(1, 0.14, 10, 4).at(-3, 0.2, 2.3));
  }

  static ModelBuilder simplePair() {
    ModelBuilder pair = new ModelBuilder();
    simpleSpool(new Spot(pair, Spools::tall), Paint.PLUM);
    simpleSpool(new Spot(pair, Spools::fallen), Paint.BLUE);
    return pair.add(Paint.STEEL, disc(1, 2, 6).at(-3, 0, 3));
  }

  private static void spool(Spot spot, int thread) {
    Shape flange =
        Outline.from(1.4, -0.75)
            .to(RADIUS, -0.4)
            .to(RADIUS, -0.12)
            .to(1.85, 0)
            .to(0, 0)
            .spun(SIDES);
    Shape label = Outline.from(1.2, 0.03).to(0.42, 0.03).spun(SIDES);
    Shape hole = Outline.from(0.45, 0.04).to(0, 0.04).spun(8);
    spot.add(Paint.BEECH, bothEnds(flange))
        .add(Paint.CREAM, bothEnds(label))
        .add(Paint.WALNUT, bothEnds(hole));
    double pitch = (HEIGHT - 1.2) / WINDINGS;
    Shape winding = Outline.from(1.6, 0).to(1.72, pitch / 2).to(1.6, pitch).spun(SIDES - 4);
    for (int turn = 0; turn < WINDINGS; turn++) {
      int shade = turn % 2 == 0 ? thread : Paint.shaded(thread, 0.88);
      spot.add(shade, winding.at(0, 0.6 + turn * pitch, 0));
    }
  }

  private static void simpleSpool(Spot spot, int thread) {
    spot.add(Paint.BEECH, bothEnds(cylinder(RADIUS, 0.5, 8).at(0, -0.25, 0)))
        .add(thread, Outline.from(1.7, 0.5).to(1.7, HEIGHT - 0.5).spun(8));
  }

  /** Takes what is drawn for the top, with y = 0 as the spool's end. */
  private static Shape bothEnds(Shape end) {
    return end.at(0, HEIGHT, 0).plus(end.scaled(1, -1, 1));
  }

  private static Shape tall(Shape shape) {
    return shape.at(-2.2, 0, -1.2);
  }

  private static Shape stout(Shape shape) {
    return shape.scaled(1.05, 0.8, 1.05).at(2.2, 0, -1.5);
  }

  private static Shape small(Shape shape) {
    return shape.scaled(0.8, 0.62, 0.8).at(0.3, 0, 2);
  }

  private static Shape fallen(Shape shape) {
    return shape.at(0, -HEIGHT / 2, 0).scaled(0.9).turnedZ(90).turnedY(-25).at(2.6, 1.8, 0.8);
  }
}
