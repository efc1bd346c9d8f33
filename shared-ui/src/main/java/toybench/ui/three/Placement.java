package toybench.ui.three;

import javafx.scene.Node;
import javafx.scene.transform.Affine;
import org.joml.Matrix4f;

/** Places a node by a matrix. Change the matrix, then call {@link #apply}. */
public final class Placement {
  private final Matrix4f matrix = new Matrix4f();
  private final Matrix4f applied = new Matrix4f();
  private final Affine affine = new Affine();

  public Placement(Node node) {
    node.getTransforms().add(affine);
  }

  public Matrix4f matrix() {
    return matrix;
  }

  /** Starts the matrix afresh at a point, turned about Y so that its +Z faces a heading. */
  public Matrix4f at(double x, double y, double z, double heading) {
    return matrix.translation((float) x, (float) y, (float) z).rotateY((float) heading);
  }

  /** Moves the node, unless it is already there. */
  public void apply() {
    if (matrix.equals(applied)) {
      return;
    }
    applied.set(matrix);
    affine.setToTransform(
        matrix.m00(),
        matrix.m10(),
        matrix.m20(),
        matrix.m30(),
        matrix.m01(),
        matrix.m11(),
        matrix.m21(),
        matrix.m31(),
        matrix.m02(),
        matrix.m12(),
        matrix.m22(),
        matrix.m32());
  }
}
