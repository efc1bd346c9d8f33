package toybench.engine.model.fit;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One triangle at a time, reloaded so that a loop over millions allocates nothing. */
final class Facet {
  final Vector3f a = new Vector3f();
  final Vector3f b = new Vector3f();
  final Vector3f c = new Vector3f();

  private final Vector3f toB = new Vector3f();
  private final Vector3f toC = new Vector3f();
  private final Vector3f cross = new Vector3f();
  private final Vector3f offset = new Vector3f();
  private final Vector3f scratch = new Vector3f();

  Facet set(Soup soup, int[] corners, int triangle) {
    soup.position(corners[triangle * 3], a);
    soup.position(corners[triangle * 3 + 1], b).sub(a, toB);
    soup.position(corners[triangle * 3 + 2], c).sub(a, toC);
    toB.cross(toC, cross);
    return this;
  }

  /** The normal, twice the area long. The vector is reused. */
  Vector3fc cross() {
    return cross;
  }

  float area() {
    return cross.length() / 2;
  }

  /** Finds each corner's share in the point of the triangle that lies about under another. */
  Vector3f shares(Vector3fc point, Vector3f out) {
    point.sub(a, offset);
    float whole = cross.lengthSquared();
    float ofB = offset.cross(toC, scratch).dot(cross) / whole;
    float ofC = toB.cross(offset, scratch).dot(cross) / whole;
    out.set(Math.max(0, 1 - ofB - ofC), Math.max(0, ofB), Math.max(0, ofC));
    return out.isFinite() ? out.div(out.x + out.y + out.z) : out.set(1, 0, 0);
  }
}
