package toybench.assets.models.oddarms.arms;

import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** The common enemy: a red ball that is mostly jaws, on two yellow feet. */
final class RedChomper {
  private static final double RADIUS = 0.8;
  private static final double HINGE = 0.55;

  private RedChomper() {}

  static Model detailed() {
    Assembly upper = jaw(20, 5).add(Paint.WHITE, teeth(6));
    upper.add(
        Eye.angry(10).placed(shape -> Forms.onBall(shape.scaled(0.24), 0.76, 30, 24).pairedX()));
    for (int spike = 0; spike < 3; spike++) {
      Shape crest = Forms.spike(0.18, 0.36, 7).turnedX(90);
      upper.add(Paint.YELLOW, Forms.onBall(crest, 0.74, 68 + 23 * spike, 0));
    }
    // Without a lip, the dark mouth would fade into the mat.
    Outline lip = Outline.from(0.68, -0.04).to(RADIUS, 0);
    Assembly lower =
        jaw(20, 3)
            .add(Paint.RED, lip.spun(20))
            .add(Paint.WHITE, teeth(5).scaled(0.92, 1.1, 0.92))
            .add(Paint.PINK, Forms.mound(0.3, 0.12, 0.36, 8).turnedZ(180).at(0, 0, 0.22));
    return opened(upper, lower)
        .add(
            Paint.YELLOW,
            Forms.mound(0.27, 0.3, 0.38, 10).turnedY(15).at(0.5, -0.8, 0.22).pairedX())
        .add(Paint.BRASS, WindUpKey.detailed(9, 4).turnedX(15).at(0, 0.24, -0.75))
        .build();
  }

  static Model simple() {
    Shape teeth = Forms.spike(0.16, 0.4, 4).turnedZ(180).at(0.27, 0, 0.56).pairedX();
    Shape eyes = Forms.onBall(Forms.dome(0.2, 0.2, 0.12, 6), 0.72, 30, 24).pairedX();
    return opened(jaw(12, 3).add(Paint.WHITE, eyes), jaw(12, 2).add(Paint.WHITE, teeth))
        .add(Paint.YELLOW, Shapes.box(0.4, 0.26, 0.6).at(0.45, -0.66, 0.2).pairedX())
        .add(Paint.BRASS, WindUpKey.simple().turnedX(15).at(0, 0.24, -0.75))
        .build();
  }

  /** The upper jaw, shut. The lower one is the same, turned over. */
  private static Assembly jaw(int sides, int rings) {
    return new Assembly()
        .add(Paint.RED, Forms.hemisphere(sides, rings).scaled(RADIUS))
        .add(Paint.MOUTH, Outline.from(0, 0).to(RADIUS, 0).spun(sides));
  }

  private static Assembly opened(Assembly upper, Assembly lower) {
    return upper
        .placed(shape -> hinged(shape, -27))
        .add(lower.placed(shape -> hinged(shape.turnedZ(180).scaled(1.03, 0.75, 1.05), 6)));
  }

  private static Shape hinged(Shape jaw, double degrees) {
    return jaw.at(0, 0, HINGE).turnedX(degrees).at(0, 0, -HINGE);
  }

  private static Shape teeth(int count) {
    Shape tooth = Outline.from(0.115, -0.01).to(0.08, 0.13).to(0, 0.26).spun(6).turnedZ(180);
    Shape first = tooth.at(0, 0, 0.67).turnedY(-12.5 * (count - 1));
    Shape row = first;
    for (int place = 1; place < count; place++) {
      row = row.plus(first.turnedY(25 * place));
    }
    return row;
  }
}
