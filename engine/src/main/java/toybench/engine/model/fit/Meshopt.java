package toybench.engine.model.fit;

import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import toybench.engine.BadInputException;

/** The calls into meshoptimizer, over arrays. Its native library loads on the first. */
final class Meshopt {
  private static final int POSITION_BYTES = 3 * Float.BYTES;

  /** Of the model's size. Without a limit, pruning would end by removing the body itself. */
  private static final float LARGEST_ERROR = 0.04f;

  private Meshopt() {}

  /** Numbers the distinct keys from 0, in order of appearance. Each key is {@code width} ints. */
  static int[] distinct(int[] keys, int width) {
    int count = keys.length / width;
    return call(
        count,
        (arena, out) -> {
          ByteBuffer bytes = words(arena, keys.length);
          bytes.asIntBuffer().put(keys);
          MeshOptimizer.meshopt_generateVertexRemap(
              out, null, count, bytes, count, (long) width * Integer.BYTES);
          return count;
        });
  }

  /**
   * Collapses edges and removes specks. It may stop short of the target.
   *
   * @param even whether to avoid long thin triangles, which bend badly
   */
  static int[] collapse(float[] positions, int[] indices, int triangles, boolean even) {
    int options =
        MeshOptimizer.meshopt_SimplifySparse
            | MeshOptimizer.meshopt_SimplifyPrune
            | MeshOptimizer.meshopt_SimplifyPermissive
            | (even ? MeshOptimizer.meshopt_SimplifyRegularizeLight : 0);
    return call(
        indices.length,
        (arena, out) ->
            MeshOptimizer.meshopt_simplify(
                out,
                words(arena, indices.length).asIntBuffer().put(0, indices),
                words(arena, positions.length).asFloatBuffer().put(0, positions),
                positions.length / 3,
                POSITION_BYTES,
                triangles * 3L,
                LARGEST_ERROR,
                options,
                null));
  }

  /** Merges vertices on a grid, whatever they are joined to. It always meets the target. */
  static int[] cluster(float[] positions, int[] indices, int triangles) {
    return call(
        indices.length,
        (arena, out) ->
            MeshOptimizer.meshopt_simplifySloppy(
                out,
                words(arena, indices.length).asIntBuffer().put(0, indices),
                words(arena, positions.length).asFloatBuffer().put(0, positions),
                positions.length / 3,
                POSITION_BYTES,
                null,
                triangles * 3L,
                1,
                null));
  }

  /** Fills a buffer, and says how much of it. */
  private interface Call {
    long fill(Arena arena, IntBuffer out);
  }

  private static int[] call(int room, Call call) {
    try (Arena arena = Arena.ofConfined()) {
      IntBuffer out = words(arena, room).asIntBuffer();
      int[] result = new int[(int) call.fill(arena, out)];
      out.get(0, result);
      return result;
    } catch (LinkageError missing) {
      throw new BadInputException(
          "it is too detailed to draw as it is, and the mesh simplifier cannot run on this computer;"
              + " export it with fewer faces and one material",
          missing);
    }
  }

  private static ByteBuffer words(Arena arena, int count) {
    return arena.allocate(4L * count, 4).asByteBuffer().order(ByteOrder.nativeOrder());
  }
}
