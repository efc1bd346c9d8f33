package toybench.assets.models.oddarms.props;

import static toybench.assets.models.oddarms.props.Forms.around;
import static toybench.assets.models.oddarms.props.Forms.disc;
import static toybench.assets.models.oddarms.props.Forms.dome;
import static toybench.assets.models.oddarms.props.Forms.row;
import static toybench.assets.models.oddarms.props.Forms.slab;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.List;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** Flat things left lying about, low enough for the side nearest the camera. Each lies along X. */
final class Oddments {
  private static final double RULER = 20;

  private record Button(int paint, double radius, double x, double z) {}

  private static final List<Button> BUTTONS =
      List.of(
          new Button(Paint.CORAL, 1.3, 0, 0),
          new Button(Paint.TEAL, 1, 2.5, 1.1),
          new Button(Paint.CREAM, 0.85, -2.2, 1.3));

  private Oddments() {}

  static ModelBuilder pencil() {
    ModelBuilder pencil = simplePencil();
    new Spot(pencil, Oddments::laidDown)
        .add(Paint.BRASS, cylinder(0.58, 1, 10).at(0, -5, 0))
        .add(Paint.OLD_BRASS, row(cylinder(0.61, 0.12, 10).at(0, -5, 0), 2, 0, 0.55, 0));
    return pencil;
  }

  static ModelBuilder simplePencil() {
    ModelBuilder pencil = new ModelBuilder();
    new Spot(pencil, Oddments::laidDown)
        .add(Paint.YELLOW, cylinder(0.6, 10, 6).creased(30))
        .add(Paint.BEECH, Outline.from(0.6, 5).to(0.2, 6.4).spun(6))
        .add(Paint.INK, Outline.from(0.2, 6.4).to(0, 7.1).spun(6))
        .add(Paint.CORAL, disc(0.53, 1.4, 10).turnedX(180).at(0, -5, 0));
    return pencil;
  }

  static ModelBuilder scissors() {
    return scissors(16, 6).add(Paint.BRASS, dome(0.42, 0.25, 10).at(0, 0.5, 0));
  }

  static ModelBuilder simpleScissors() {
    return scissors(8, 4);
  }

  static ModelBuilder ruler() {
    Shape shortMark = box(0.1, 0.04, 0.55).at(0, 0.3, -0.97);
    return simpleRuler()
        .add(Paint.INK, row(row(shortMark, 3, 0.5, 0, 0), 8, 2, 0, 0))
        .add(Paint.RED, row(dome(0.17, 0.04, 6).at(0, 0.3, 0.45), 3, 8, 0, 0));
  }

  static ModelBuilder simpleRuler() {
    return new ModelBuilder()
        .add(Paint.BEECH, box(RULER - 1, 0.3, 2.5).at(0, 0.15, 0))
        .add(Paint.BRASS, box(0.8, 0.36, 2.6).at(RULER / 2 - 0.4, 0.18, 0).pairedX())
        .add(Paint.INK, row(box(0.12, 0.04, 1.1).at(0, 0.3, -0.7), 9, 2, 0, 0));
  }

  static ModelBuilder buttons() {
    Shape face =
        Outline.from(1, 0)
            .to(1, 0.22)
            .to(0.88, 0.32)
            .to(0.76, 0.3)
            .to(0.7, 0.18)
            .to(0, 0.18)
            .spun(14);
    Shape holes = around(Outline.from(0.12, 0.2).to(0, 0.2).spun(6).at(0.3, 0, 0), 4);
    ModelBuilder buttons = new ModelBuilder();
    for (Button button : BUTTONS) {
      placed(buttons, button).add(button.paint(), face).add(Paint.INK, holes);
    }
    return buttons;
  }

  static ModelBuilder simpleButtons() {
    ModelBuilder buttons = new ModelBuilder();
    BUTTONS.forEach(button -> placed(buttons, button).add(button.paint(), disc(1, 0.32, 10)));
    return buttons;
  }

  /** Clockwork that has strayed from the dish. */
  static ModelBuilder spares() {
    return new ModelBuilder()
        .add(Paint.BRASS, Hardware.gear(1.9, 11).at(-2.6, 0, 0))
        .add(Paint.STEEL, Hardware.gear(1.2, 7).turnedY(12).at(0.1, 0, 1.1))
        .add(Paint.BRASS, Hardware.key().scaled(1.2).turnedY(-25).at(3.3, 0.16, -0.1));
  }

  static ModelBuilder simpleSpares() {
    return new ModelBuilder()
        .add(Paint.BRASS, disc(1.9, 0.5, 10).at(-2.6, 0, 0))
        .add(Paint.STEEL, disc(1.2, 0.5, 8).at(0.1, 0, 1.1))
        .add(Paint.BRASS, box(3, 0.7, 1.2).at(3.6, 0.35, -1))
        .add(Paint.BRASS, box(0.7, 0.7, 2).at(3.6, 0.35, 0.6));
  }

  private static Spot placed(ModelBuilder model, Button button) {
    return new Spot(
        model,
        shape ->
            shape.scaled(button.radius()).turnedY(20 * button.x()).at(button.x(), 0, button.z()));
  }

  private static ModelBuilder scissors(int sides, int wireSides) {
    Outline edge = Outline.from(-2.6, -0.1).to(-0.6, -0.5).to(1, -0.35).to(7, -0.1).to(5.4, 0.4);
    Shape blade = slab(edge.to(2.5, 0.68).to(0, 0.6).to(-2.6, 0.4), 0.2).turnedY(-13);
    Shape bow = torus(1.05, 0.33, sides, wireSides).scaled(1.4, 1, 1).at(-3.9, 0.33, -0.4);
    return new ModelBuilder()
        .add(Paint.STEEL, blade.at(0, 0.1, 0).plus(blade.scaled(1, 1, -1).at(0, 0.3, 0)))
        .add(Paint.RED, bow.turnedY(-15).pairedZ());
  }

  private static Shape laidDown(Shape shape) {
    return shape.turnedY(30).turnedZ(-90).at(0, 0.6, 0);
  }
}
