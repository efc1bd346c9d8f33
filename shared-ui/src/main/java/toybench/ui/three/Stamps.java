package toybench.ui.three;

import javafx.scene.Node;
import javafx.scene.image.Image;
import org.joml.Vector3d;

/**
 * Small pictures from one sheet, drawn afresh each frame into one mesh. Draw, then {@link #finish}.
 * It belongs in an {@link Unlit} group.
 */
public final class Stamps {
  private static final double SMALLEST = 0.01;

  private final Lens lens;
  private final QuadMesh mesh;
  private final int columns;
  private final Vector3d across = new Vector3d();
  private final Vector3d down = new Vector3d();

  /** Takes a square sheet, whose cells are numbered row by row. */
  public Stamps(int capacity, Image sheet, int columns, Lens lens) {
    this.lens = lens;
    this.columns = columns;
    mesh = new QuadMesh(capacity, sheet);
  }

  public Node node() {
    return mesh.node();
  }

  /** Lays a cell level, this far each way from a point. */
  public void flat(int cell, double x, double y, double z, double radiusX, double radiusZ) {
    if (Math.min(radiusX, radiusZ) >= SMALLEST) {
      across.set(radiusX, 0, 0);
      down.set(0, 0, radiusZ);
      stamp(cell, x, y, z);
    }
  }

  /** Faces a cell to the camera, turned clockwise by some radians. */
  public void upright(int cell, double x, double y, double z, double radius, double turn) {
    if (radius >= SMALLEST) {
      double cos = radius * Math.cos(turn);
      double sin = radius * Math.sin(turn);
      lens.right().mul(cos, across).fma(sin, lens.down());
      lens.down().mul(cos, down).fma(-sin, lens.right());
      stamp(cell, x, y, z);
    }
  }

  /** Shows what has been drawn since the last call, in place of what was there. */
  public void finish() {
    mesh.finish();
  }

  private void stamp(int cell, double x, double y, double z) {
    int row = cell / columns;
    for (int corner = 0; corner < 4; corner++) {
      double right = corner < 2 ? -1 : 1;
      double low = corner == 0 || corner == 3 ? -1 : 1;
      mesh.corner(
          x + right * across.x + low * down.x,
          y + right * across.y + low * down.y,
          z + right * across.z + low * down.z,
          (cell % columns + (1 + right) / 2) / columns,
          (row + (1 + low) / 2) / columns);
    }
  }
}
