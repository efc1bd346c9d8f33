package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.lighter;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The faces of a box, each upright as seen from outside. The top is seen from the front. */
record Block(Panel top, Panel front, Panel back, Panel left, Panel right) {
  private static final Vector3dc EAST = new Vector3d(1, 0, 0);
  private static final Vector3dc WEST = new Vector3d(-1, 0, 0);
  private static final Vector3dc UP = new Vector3d(0, 1, 0);
  private static final Vector3dc SOUTH = new Vector3d(0, 0, 1);
  private static final Vector3dc NORTH = new Vector3d(0, 0, -1);

  /** Adds a box to a sketch, with a lighter top and its edges cut back by a bevel, or by 0. */
  static Block of(Sketch sketch, int colour, Box box, double bevel) {
    double cut = Math.min(bevel, box.least() / 6);
    double x = box.width() / 2;
    double y = box.height() / 2;
    double z = box.depth() / 2;
    Vector3dc middle = new Vector3d(box.x(), box.bottom() + y, box.z());
    Vector3dc flat = new Vector3d(x - cut, y - cut, z - cut);
    if (cut > 0) {
      bevel(sketch, colour, middle, flat, cut);
    }
    double wide = 2 * flat.x();
    double high = 2 * flat.y();
    double deep = 2 * flat.z();
    sketch.panel(moved(middle, UP, -y), EAST, SOUTH, wide, deep).fill(colour);
    return new Block(
        sketch.panel(moved(middle, UP, y), EAST, NORTH, wide, deep).fill(lighter(colour, 0.2)),
        sketch.panel(moved(middle, SOUTH, z), EAST, UP, wide, high).fill(colour),
        sketch.panel(moved(middle, NORTH, z), WEST, UP, wide, high).fill(colour),
        sketch.panel(moved(middle, WEST, x), SOUTH, UP, deep, high).fill(colour),
        sketch.panel(moved(middle, EAST, x), NORTH, UP, deep, high).fill(colour));
  }

  List<Panel> sides() {
    return List.of(front, right, back, left);
  }

  /** The front and the back. */
  List<Panel> faces() {
    return List.of(front, back);
  }

  /** The left and the right. */
  List<Panel> ends() {
    return List.of(left, right);
  }

  List<Panel> sidesButFront() {
    return List.of(right, back, left);
  }

  private static Vector3d moved(Vector3dc point, Vector3dc way, double distance) {
    return new Vector3d(point).fma(distance, way);
  }

  private static void bevel(
      Sketch sketch, int colour, Vector3dc middle, Vector3dc flat, double cut) {
    for (int corner = 0; corner < 8; corner++) {
      Vector3d signs = new Vector3d(sign(corner, 0), sign(corner, 1), sign(corner, 2));
      Vector3d inner = new Vector3d(flat).mul(signs).add(middle);
      List<Vector3d> tips =
          List.of(
              moved(inner, EAST, cut * signs.x),
              moved(inner, UP, cut * signs.y),
              moved(inner, SOUTH, cut * signs.z));
      boolean mirrored = signs.x * signs.y * signs.z < 0;
      int tone = signs.y > 0 ? lighter(colour, 0.35) : colour;
      sketch.face(tone, mirrored ? tips.reversed() : tips);
      for (int axis = 0; axis < 3; axis++) {
        if (signs.get(axis) > 0) {
          Vector3d run = new Vector3d().setComponent(axis, -2 * flat.get(axis));
          Vector3d first = tips.get((axis + 1) % 3);
          Vector3d second = tips.get((axis + 2) % 3);
          List<Vector3d> edge = List.of(second, first, moved(first, run, 1), moved(second, run, 1));
          sketch.face(axis == 1 ? colour : tone, mirrored ? edge.reversed() : edge);
        }
      }
    }
  }

  private static int sign(int corner, int axis) {
    return (corner >> axis & 1) * 2 - 1;
  }
}
