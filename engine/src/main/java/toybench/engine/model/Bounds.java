package toybench.engine.model;

import org.joml.Vector3f;

/** A box whose sides follow the axes. */
public record Bounds(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
  public float width() {
    return maxX - minX;
  }

  public float height() {
    return maxY - minY;
  }

  public float depth() {
    return maxZ - minZ;
  }

  public Vector3f centre() {
    return new Vector3f((minX + maxX) / 2, (minY + maxY) / 2, (minZ + maxZ) / 2);
  }
}
