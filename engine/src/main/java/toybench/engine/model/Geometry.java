package toybench.engine.model;

/**
 * Indexed triangles. The arrays are shared, and never written after construction.
 *
 * @param positions x, y, z for each vertex
 * @param normals a unit x, y, z for each vertex
 * @param uvs u, v for each vertex, from the texture's top left corner
 * @param indices three vertices for each triangle
 */
public record Geometry(float[] positions, float[] normals, float[] uvs, int[] indices) {
  public int vertexCount() {
    return positions.length / 3;
  }

  public int triangleCount() {
    return indices.length / 3;
  }
}
