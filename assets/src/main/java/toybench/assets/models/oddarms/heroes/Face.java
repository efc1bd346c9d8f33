package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Marks.curve;
import static toybench.assets.models.oddarms.heroes.Marks.oval;
import static toybench.assets.models.oddarms.heroes.Marks.stroke;
import static toybench.assets.models.oddarms.heroes.Paint.INK;
import static toybench.assets.models.oddarms.heroes.Paint.MOUTH;
import static toybench.assets.models.oddarms.heroes.Paint.PINK;
import static toybench.assets.models.oddarms.heroes.Paint.WHITE;

import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Timing;

/** Paints features on the front of a head. Those that come in pairs are placed by the left one. */
final class Face {
  private final Figure figure;
  private final Shape skin;

  Face(Figure figure, Shape skin) {
    this.figure = figure;
    this.skin = skin;
  }

  void paint(int colour, Shape mark) {
    figure.head(colour, laid(mark));
  }

  /** Dark shining eyes, with colour along the bottom. */
  void beadEyes(double x, double y, double radius, int iris) {
    Joint lids = blinking(y, x);
    Shape eye = oval(radius, 1.18 * radius).at(x, y, 0);
    Shape colour = oval(0.8 * radius, 0.88 * radius).at(x, y - 0.15 * radius, 0.009);
    Shape pupil = oval(0.68 * radius, 0.8 * radius).at(x - 0.04 * radius, y + 0.13 * radius, 0.018);
    figure.head(lids, INK, laid(eye.plus(pupil).pairedX()));
    figure.head(lids, iris, laid(colour.pairedX()));
    glints(lids, x, y, radius);
  }

  /** Round eyes with whites, which look a little toward the nose. */
  void wideEyes(double x, double y, double radius, int white) {
    Joint lids = blinking(y, x);
    double inner = x - 0.14 * radius;
    figure.head(lids, white, laid(oval(radius, 1.08 * radius).at(x, y, 0).pairedX()));
    figure.head(lids, INK, laid(oval(0.64 * radius, 0.74 * radius).at(inner, y, 0.014).pairedX()));
    glints(lids, inner, y, 0.66 * radius);
  }

  /** Brows that drop toward the nose by {@code frown}. */
  void brows(double x, double y, double frown, int colour) {
    Shape brow = stroke(0.036, -0.13, -frown, 0, 0.01, 0.13, frown / 2);
    paint(colour, brow.at(x, y, 0.015).pairedX());
  }

  void cheeks(double x, double y, int colour) {
    paint(colour, oval(0.11, 0.07).at(x, y, 0).pairedX());
  }

  void smile(double y, double halfWidth) {
    paint(INK, curve(0.026, halfWidth, 0.4 * halfWidth).at(0, y, 0.01));
  }

  /** An open mouth with a tongue, hanging from a lip at this height. */
  void grin(double y, double halfWidth, double depth) {
    Shape mouth =
        oval(halfWidth, depth)
            .warped(point -> {
              double outward = point.x / halfWidth;
              point.y = Math.min(point.y, 0.08 * point.y) + 0.3 * depth * outward * outward;
            });
    paint(MOUTH, mouth.at(0, y, 0.005));
    paint(PINK, oval(0.5 * halfWidth, 0.3 * depth).at(0, y - 0.6 * depth, 0.016));
  }

  /** Both eyes catch the same light, so the glints are not mirrored. */
  private void glints(Joint lids, double x, double y, double radius) {
    Shape large = oval(0.32 * radius, 0.34 * radius).at(-0.27 * radius, 0.46 * radius, 0);
    Shape glints = large.plus(large.scaled(0.45, 0.45, 1).at(0.48 * radius, -0.55 * radius, 0));
    figure.head(lids, WHITE, laid(glints.at(x, y, 0.028).plus(glints.at(-x, y, 0.028))));
  }

  private Joint blinking(double y, double x) {
    double z = laid(oval(0.01, 0.01).at(x, y, 0)).points().getFirst().z();
    Joint lids = figure.headJoint("eyes", 0, y, z);
    figure.move((posture, beat) -> {
      double shut = beat.running() ? 0 : Timing.pulse(beat.phase(), 0.84, 0.88, 0.93);
      posture.of(lids).scale(1, 1 - 0.88 * shut, 1).move(0, 0, 0.04 * shut);
    });
    return lids;
  }

  private Shape laid(Shape mark) {
    return mark.laidOn(skin, 0, 0, 1);
  }
}
