package toybench.assets.models.volleyball;

import org.joml.Vector3dc;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Skeleton;
import toybench.engine.model.kit.Tube;

/**
 * An athlete's head, with hair on two joints that swing. Her spare faces hang in a column beside
 * her, and the game puts on one at a time.
 */
final class Head {
  private static final int INK = 0x2A1636;
  private static final int WHITE = 0xFFFFFF;
  private static final int TONGUE = 0xFF7A8A;
  private static final double EYE = 0.088;
  private static final Shape SKULL = Shapes.sphere(0.24, 18);

  private final Sportswoman.Look look;
  private final Skeleton skeleton;
  private final ModelBuilder model;
  private final Joint head;

  Head(Sportswoman.Look look, Skeleton skeleton, ModelBuilder model, Joint head) {
    this.look = look;
    this.skeleton = skeleton;
    this.model = model;
    this.head = head;
    add(head, look.skin(), SKULL);
    add(head, look.skin(), Shapes.sphere(0.045, 6).at(0.235, -0.03, 0.02).pairedX());
    add(head, look.skin(), Shapes.sphere(0.028, 6).at(0, -0.06, 0.23));
    add(head, look.hair(), Shapes.ellipsoid(0.262, 0.26, 0.25, 16).at(0, 0.04, -0.045));
    Shape band = Shapes.torus(0.218, 0.028, 18, 6).scaled(1, 1.2, 1).at(0, 0.152, -0.025);
    add(head, look.kit(), band);
    add(head, look.trim(), Shapes.ellipsoid(0.04, 0.024, 0.015, 8).at(0, 0.152, 0.218));
    eyes();
    faces();
  }

  void ponytail() {
    Joint root = joint("hair", head, -0.14, 0.23, -0.1);
    Joint tip = joint("hair.tip", root, -0.22, -0.02, 0);
    joint("hair.end", tip, -0.06, -0.34, 0);
    add(root, look.kit(), Shapes.sphere(0.062, 8).at(-0.02, 0.015, 0.02));
    Tube arch = Tube.from(0, 0, 0, 0.05).to(-0.12, 0.05, 0, 0.075).to(-0.22, -0.02, 0, 0.088);
    add(root, look.hair(), arch.shape(8, 2));
    Tube fall = Tube.from(0, 0, 0, 0.088).to(-0.02, -0.16, 0, 0.075).to(-0.08, -0.34, 0, 0.02);
    add(tip, look.hair(), fall.shape(8, 3));
  }

  /** A top knot, with the ends of its ribbon. */
  void bun() {
    Joint root = joint("hair", head, 0.03, 0.2, -0.06);
    Joint tip = joint("hair.tip", root, 0.1, 0.13, 0);
    joint("hair.end", tip, 0.24, -0.14, 0);
    add(root, look.hair(), Shapes.ellipsoid(0.145, 0.13, 0.13, 12).at(0.03, 0.2, 0));
    add(root, look.trim(), Shapes.torus(0.085, 0.03, 12, 5).turnedZ(-10).at(0.012, 0.1, 0));
    Tube upper = Tube.from(0, 0, 0, 0.02).to(0.14, 0, 0, 0.035).to(0.28, -0.08, 0, 0.018);
    Tube lower = Tube.from(0, 0, 0, 0.02).to(0.13, -0.08, 0, 0.035).to(0.2, -0.22, 0, 0.018);
    add(tip, look.trim(), upper.shape(6, 2).plus(lower.shape(6, 2)));
    add(head, look.trim(), Shapes.sphere(0.026, 6).at(0.24, -0.085, 0.035).pairedX());
  }

  private void eyes() {
    Joint eyes = joint("eyes", head, 0, 0, 0);
    stick(eyes, INK, oval(0.068, 0.078, 0.008).at(EYE, 0.003, 0.002).pairedX());
    stick(eyes, WHITE, oval(0.06, 0.068, 0.01).at(EYE, 0, 0.008).pairedX());
    Joint pupils = joint("pupils", head, 0, 0, 0);
    stick(pupils, INK, oval(0.034, 0.042, 0.008).at(EYE, 0, 0.02).pairedX());
    Shape glint = oval(0.011, 0.011, 0.004).at(-0.01, 0.016, 0.029);
    stick(pupils, WHITE, glint.at(EYE, 0, 0).plus(glint.at(-EYE, 0, 0)));
  }

  private void faces() {
    Joint keen = joint("face.KEEN", head, 0, 0, 0);
    stick(keen, INK, line(0.04, 0.088, 0.09, 0.103, 0.14, 0.1).pairedX());
    stick(keen, INK, line(-0.06, -0.118, 0, -0.142, 0.06, -0.118));

    Joint gasp = joint("face.GASP", head, 0.8, 0.2, 0);
    stick(gasp, INK, line(0.04, 0.108, 0.09, 0.108, 0.14, 0.085).pairedX());
    stick(gasp, INK, oval(0.042, 0.046, 0.012).at(0, -0.14, 0.004));

    Joint wince = joint("face.WINCE", head, 0.8, -0.25, 0);
    stick(wince, INK, line(0.14, 0.05, 0.09, 0.025, 0.04, 0).pairedX());
    stick(wince, INK, line(0.14, -0.04, 0.09, -0.02, 0.04, 0).pairedX());
    stick(wince, INK, oval(0.09, 0.046, 0.008).at(0, -0.132, 0.006));
    stick(wince, WHITE, oval(0.074, 0.03, 0.008).at(0, -0.132, 0.014));

    Joint grin = joint("face.GRIN", head, 0.8, -0.7, 0);
    stick(grin, INK, line(0.04, 0, 0.09, 0.045, 0.14, 0).pairedX());
    Shape mouth = oval(0.1, 0.085, 0.01).warped(point -> point.y *= point.y > 0 ? 0.1 : 1);
    stick(grin, INK, mouth.at(0, -0.095, 0.012));
    stick(grin, WHITE, oval(0.078, 0.018, 0.006).at(0, -0.108, 0.022));
    stick(grin, TONGUE, oval(0.042, 0.02, 0.006).at(0, -0.156, 0.022));

    Joint sulk = joint("face.SULK", head, 0.8, -1.15, 0);
    Shape lid = oval(0.072, 0.08, 0.008).warped(point -> point.y *= point.y < 0 ? 0.1 : 1);
    stick(sulk, look.skin(), lid.turnedZ(-14).at(EYE, 0.014, 0.032).pairedX());
    stick(sulk, INK, line(0.025, 0.03, 0.09, 0.012, 0.155, -0.006).at(0, 0, 0.03).pairedX());
    stick(sulk, INK, line(-0.06, -0.15, 0, -0.12, 0.06, -0.15));
  }

  private static Shape oval(double halfWidth, double halfHeight, double thickness) {
    return Shapes.sphere(1, 12).turnedX(90).scaled(halfWidth, halfHeight, thickness);
  }

  private static Shape line(double x1, double y1, double x2, double y2, double x3, double y3) {
    double radius = 0.014;
    return Tube.from(x1, y1, 0, radius).to(x2, y2, 0, radius).to(x3, y3, 0, radius).shape(5, 2);
  }

  /** A joint at an offset from its parent. */
  private Joint joint(String name, Joint parent, double x, double y, double z) {
    Vector3dc from = parent.position();
    return skeleton.joint(name, parent, from.x() + x, from.y() + y, from.z() + z);
  }

  private void stick(Joint joint, int colour, Shape flat) {
    add(joint, colour, flat.laidOn(SKULL, 0, 0, 1));
  }

  private void add(Joint joint, int colour, Shape shape) {
    model.add(joint, colour, shape.at(joint.position()));
  }
}
