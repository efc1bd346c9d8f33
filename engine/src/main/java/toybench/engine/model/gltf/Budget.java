package toybench.engine.model.gltf;

import static toybench.engine.model.gltf.Checks.require;

/**
 * What one file may cost. Everything is charged before it is allocated, so a file that claims
 * absurd counts is refused at once, and the largest that is allowed fits a 512 MB heap.
 */
final class Budget {
  static final int MAX_NODES = 50_000;
  static final int MAX_PARTS = 50_000;
  static final int MAX_TRIANGLES = 2_000_000;
  static final int MAX_VERTICES = 4_000_000;
  static final long MAX_UNPACKED_BYTES = 256L << 20;
  static final long MAX_PIXELS = 400_000_000;

  private long parts;
  private long triangles;
  private long vertices;
  private long unpackedBytes;
  private long pixels;

  /** Charges for one part on screen: a mesh that is drawn many times counts each time. */
  void draw(int triangleCount, int vertexCount) {
    parts++;
    triangles += triangleCount;
    vertices += vertexCount;
    require(parts <= MAX_PARTS, "it has more than the limit of %,d meshes", MAX_PARTS);
    requireTriangles(triangles);
    require(vertices <= MAX_VERTICES, "it has more than the limit of %,d vertices", MAX_VERTICES);
  }

  static void requireTriangles(long count) {
    require(count <= MAX_TRIANGLES, "it has more than the limit of %,d triangles", MAX_TRIANGLES);
  }

  /** Charges for memory, and returns the amount as an array length. */
  int bytes(long count) {
    unpackedBytes += count;
    require(
        unpackedBytes <= MAX_UNPACKED_BYTES,
        "it needs more than the limit of %d MB once unpacked",
        MAX_UNPACKED_BYTES >> 20);
    return (int) count;
  }

  float[] floats(long count) {
    return new float[bytes(count * Float.BYTES) / Float.BYTES];
  }

  int[] ints(long count) {
    return new int[bytes(count * Integer.BYTES) / Integer.BYTES];
  }

  /** Charges for the time that an image takes to work through, however small it is then kept. */
  void pixels(long count) {
    pixels += count;
    require(
        pixels <= MAX_PIXELS,
        "its textures have more than the limit of %,d pixels in all",
        MAX_PIXELS);
  }
}
