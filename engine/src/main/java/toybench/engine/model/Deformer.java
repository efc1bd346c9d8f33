package toybench.engine.model;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Carries vertices into model space: linear blend skinning, of which rigid is the plain case. */
final class Deformer {
  private final Matrix4fc[] worlds;
  private final Matrix4f transform = new Matrix4f();
  private final Matrix3f normalTransform = new Matrix3f();
  private final Vector3f vector = new Vector3f();
  private Matrix4f[] jointTransforms = {};

  /** Reads {@code worlds} afresh on each call; its owner keeps it up to date. */
  Deformer(Matrix4fc[] worlds) {
    this.worlds = worlds;
  }

  void deform(Part part, float[] positionsOut, float @Nullable [] normalsOut) {
    Geometry geometry = part.geometry();
    Skin skin = part.skin();
    begin(part);
    for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
      // Most vertices follow the same joints as their neighbours, and can keep their transforms.
      boolean fresh = vertex == 0 || (skin != null && !weighedAsTheLast(skin, vertex));
      if (fresh && skin != null) {
        blendJoints(skin, vertex);
      }
      place(geometry.positions(), 3 * vertex, positionsOut);
      if (normalsOut != null) {
        if (fresh) {
          updateNormalTransform();
        }
        turn(geometry.normals(), 3 * vertex, normalsOut);
      }
    }
  }

  boolean mirrors(Part part) {
    begin(part);
    Skin skin = part.skin();
    if (skin != null && part.geometry().vertexCount() > 0) {
      blendJoints(skin, 0);
    }
    return transform.determinant3x3() < 0;
  }

  Bounds bounds(List<Part> parts) {
    Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
    for (Part part : parts) {
      Skin skin = part.skin();
      begin(part);
      for (int vertex = 0; vertex < part.geometry().vertexCount(); vertex++) {
        if (skin != null) {
          blendJoints(skin, vertex);
        }
        transform.transformPosition(load(part.geometry().positions(), vertex));
        // Unlike JOML's min and max, Math's let a NaN through for the caller to see.
        min.set(Math.min(min.x, vector.x), Math.min(min.y, vector.y), Math.min(min.z, vector.z));
        max.set(Math.max(max.x, vector.x), Math.max(max.y, vector.y), Math.max(max.z, vector.z));
      }
    }
    return min.x > max.x
        ? new Bounds(0, 0, 0, 0, 0, 0)
        : new Bounds(min.x, min.y, min.z, max.x, max.y, max.z);
  }

  private void begin(Part part) {
    transform.set(worlds[part.node()]);
    Skin skin = part.skin();
    if (skin == null) {
      return;
    }
    int[] nodes = skin.jointNodes();
    if (jointTransforms.length < nodes.length) {
      jointTransforms = new Matrix4f[nodes.length];
      Arrays.setAll(jointTransforms, joint -> new Matrix4f());
    }
    for (int joint = 0; joint < nodes.length; joint++) {
      worlds[nodes[joint]].mulAffine(skin.inverseBinds().get(joint), jointTransforms[joint]);
    }
  }

  private static boolean weighedAsTheLast(Skin skin, int vertex) {
    for (int slot = vertex * 4; slot < vertex * 4 + 4; slot++) {
      if (skin.weights()[slot] != skin.weights()[slot - 4]
          || skin.joints()[slot] != skin.joints()[slot - 4]) {
        return false;
      }
    }
    return true;
  }

  private void blendJoints(Skin skin, int vertex) {
    transform.zero();
    for (int slot = vertex * 4; slot < vertex * 4 + 4; slot++) {
      float weight = skin.weights()[slot];
      if (weight != 0) {
        transform.fma4x3(jointTransforms[skin.joints()[slot]], weight);
      }
    }
  }

  /** The cofactors point the same way as the inverse transpose, and exist at zero scale too. */
  private void updateNormalTransform() {
    transform.cofactor3x3(normalTransform);
    if (transform.determinant3x3() < 0) {
      normalTransform.scale(-1);
    }
  }

  /** This and {@link #turn} run for every vertex in every frame, so they are written out. */
  private void place(float[] from, int at, float[] to) {
    Matrix4f by = transform;
    float x = from[at];
    float y = from[at + 1];
    float z = from[at + 2];
    to[at] = by.m00() * x + (by.m10() * y + (by.m20() * z + by.m30()));
    to[at + 1] = by.m01() * x + (by.m11() * y + (by.m21() * z + by.m31()));
    to[at + 2] = by.m02() * x + (by.m12() * y + (by.m22() * z + by.m32()));
  }

  /** A normal that has lost its direction points up. */
  private void turn(float[] from, int at, float[] to) {
    Matrix3f by = normalTransform;
    float x = by.m00 * from[at] + (by.m10 * from[at + 1] + by.m20 * from[at + 2]);
    float y = by.m01 * from[at] + (by.m11 * from[at + 1] + by.m21 * from[at + 2]);
    float z = by.m02 * from[at] + (by.m12 * from[at + 1] + by.m22 * from[at + 2]);
    float length = (float) Math.sqrt(x * x + (y * y + z * z));
    boolean sound = length > 0 && length < Float.POSITIVE_INFINITY;
    float scale = 1 / length;
    to[at] = sound ? x * scale : 0;
    to[at + 1] = sound ? y * scale : 1;
    to[at + 2] = sound ? z * scale : 0;
  }

  private Vector3f load(float[] values, int vertex) {
    return vector.set(values[vertex * 3], values[vertex * 3 + 1], values[vertex * 3 + 2]);
  }
}
