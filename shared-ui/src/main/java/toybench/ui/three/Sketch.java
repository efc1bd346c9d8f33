package toybench.ui.three;

import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Flat marks of one colour, drawn afresh each frame into one mesh: rings, trails, outlines. Draw,
 * then {@link #finish}. What does not fit is left out. It belongs in an {@link Unlit} group.
 */
public final class Sketch {
  private static final float SPECK = QuadMesh.SPECK;

  private final Tint tint;
  private final QuadMesh mesh;
  private final Vector3d facing = new Vector3d(0, 1, 0);
  private final Vector3d pen = new Vector3d();
  private final Vector3d penEdge = new Vector3d();
  private final Vector3d edge = new Vector3d();
  private double penWidth;
  private boolean penLifted;

  public Sketch(int quads, Color colour) {
    tint = new Tint(colour);
    mesh = new QuadMesh(quads, tint.material());
  }

  public Node node() {
    return mesh.node();
  }

  public void setOpacity(double opacity) {
    tint.setOpacity(opacity);
  }

  /** Turns the flat side of later strokes this way. At first they lie level. */
  public void face(Vector3dc direction) {
    facing.set(direction);
  }

  /** Starts a stroke. */
  public void moveTo(double x, double y, double z, double width) {
    pen.set(x, y, z);
    penWidth = width;
    penLifted = true;
  }

  /** Carries the stroke on to a point, where it has this width. It takes one quad. */
  public void lineTo(double x, double y, double z, double width) {
    if (edge.set(x, y, z).sub(pen).cross(facing).lengthSquared() < 1e-12) {
      return;
    }
    edge.normalize();
    if (penLifted) {
      edge.mul(Math.max(SPECK, penWidth / 2), penEdge);
    }
    edge.mul(Math.max(SPECK, width / 2));
    corner(pen.x - penEdge.x, pen.y - penEdge.y, pen.z - penEdge.z);
    corner(pen.x + penEdge.x, pen.y + penEdge.y, pen.z + penEdge.z);
    corner(x + edge.x, y + edge.y, z + edge.z);
    corner(x - edge.x, y - edge.y, z - edge.z);
    pen.set(x, y, z);
    penEdge.set(edge);
    penLifted = false;
  }

  /** A level ring about a point, {@code width} inside its radius. */
  public void ring(Vector3dc centre, double radius, double width, int quads) {
    arc(centre, radius, width, 0, 2 * Math.PI, quads);
  }

  /** Part of a level ring, between two headings in radians from +Z toward +X. */
  public void arc(
      Vector3dc centre, double radius, double width, double from, double to, int quads) {
    double inner = Math.max(SPECK, radius - Math.max(SPECK, width));
    for (int quad = 0; quad < quads; quad++) {
      double start = from + (to - from) * quad / quads;
      double end = from + (to - from) * (quad + 1) / quads;
      corner(centre, inner, start);
      corner(centre, radius, start);
      corner(centre, radius, end);
      corner(centre, inner, end);
    }
  }

  /** Shows what has been drawn since the last call, in place of what was there. */
  public void finish() {
    mesh.finish();
  }

  private void corner(Vector3dc centre, double radius, double heading) {
    corner(
        centre.x() + radius * Math.sin(heading),
        centre.y(),
        centre.z() + radius * Math.cos(heading));
  }

  private void corner(double x, double y, double z) {
    mesh.corner(x, y, z, 0, 0);
  }
}
