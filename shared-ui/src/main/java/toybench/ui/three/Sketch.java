package toybench.ui.three;

import java.util.Arrays;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Flat marks of one colour, drawn afresh each frame into one mesh: rings, trails, outlines. Draw,
 * then {@link #finish}. What does not fit is left out. It belongs in an {@link Unlit} group.
 */
public final class Sketch {
  /** Spare quads are specks, as JavaFX cannot build a mesh from triangles with no area. */
  private static final float SPECK = 1e-4f;

  private final TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
  private final MeshView view = new MeshView(mesh);
  private final Tint tint;
  private final float[] points;
  private final float[] shown;
  private final Vector3d facing = new Vector3d(0, 1, 0);
  private final Vector3d pen = new Vector3d();
  private final Vector3d penEdge = new Vector3d();
  private final Vector3d edge = new Vector3d();
  private double penWidth;
  private boolean penLifted;
  private int written;

  public Sketch(int quads, Color colour) {
    tint = new Tint(colour);
    points = new float[12 * quads];
    shown = new float[points.length];
    int[] corners = {0, 1, 2, 0, 2, 3};
    int[] faces = new int[18 * quads];
    for (int corner = 0; corner < 6 * quads; corner++) {
      faces[3 * corner] = corner / 6 * 4 + corners[corner % 6];
    }
    fillWithSpecks();
    mesh.getPoints().setAll(points);
    mesh.getNormals().setAll(0, 1, 0);
    mesh.getTexCoords().setAll(0, 0);
    mesh.getFaces().setAll(faces);
    view.setMaterial(tint.material());
    view.setCullFace(CullFace.NONE);
    view.setVisible(false);
  }

  public Node node() {
    return view;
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
    view.setVisible(written > 0);
    if (written > 0) {
      fillWithSpecks();
      if (!Arrays.equals(points, shown)) {
        System.arraycopy(points, 0, shown, 0, points.length);
        mesh.getPoints().set(0, points, 0, points.length);
      }
    }
    written = 0;
  }

  private void corner(Vector3dc centre, double radius, double heading) {
    corner(
        centre.x() + radius * Math.sin(heading),
        centre.y(),
        centre.z() + radius * Math.cos(heading));
  }

  private void corner(double x, double y, double z) {
    if (written < points.length) {
      points[written++] = (float) x;
      points[written++] = (float) y;
      points[written++] = (float) z;
    }
  }

  private void fillWithSpecks() {
    for (int at = written; at < points.length; at += 3) {
      int corner = at / 3 % 4;
      points[at] = corner < 2 ? 0 : SPECK;
      points[at + 1] = 0;
      points[at + 2] = corner == 0 || corner == 3 ? 0 : SPECK;
    }
  }
}
