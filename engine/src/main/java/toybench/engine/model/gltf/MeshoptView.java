package toybench.engine.model.gltf;

import static toybench.engine.model.gltf.Checks.present;
import static toybench.engine.model.gltf.Checks.require;

import de.javagl.jgltf.impl.v2.BufferView;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;
import toybench.engine.BadInputException;

/** A buffer view compressed with meshoptimizer. Its native library loads on the first decode. */
record MeshoptView(
    int buffer,
    int byteOffset,
    int byteLength,
    int byteStride,
    int count,
    @Nullable Mode mode,
    @Nullable Filter filter) {
  private static final int WIDEST_VERTEX = 256;

  enum Mode {
    ATTRIBUTES,
    TRIANGLES,
    INDICES
  }

  enum Filter {
    NONE,
    OCTAHEDRAL,
    QUATERNION,
    EXPONENTIAL,
    COLOR
  }

  static @Nullable MeshoptView of(BufferView view) {
    MeshoptView packed = GltfJson.extension(view, "EXT_meshopt_compression", MeshoptView.class);
    return packed != null
        ? packed
        : GltfJson.extension(view, "KHR_meshopt_compression", MeshoptView.class);
  }

  ByteBuffer decode(ByteBuffer packed, Budget budget) {
    Mode layout = present(mode, "the mode of its meshopt data");
    Filter transform = filter == null ? Filter.NONE : filter;
    // The native code trusts these, and would take the whole process down with it.
    require(
        count > 0 && fits(layout) && fits(layout, transform),
        "its meshopt data has an impossible count or stride");
    ByteBuffer out = ByteBuffer.allocateDirect(budget.bytes((long) count * byteStride));
    ByteBuffer in = ByteBuffer.allocateDirect(budget.bytes(packed.limit())).put(packed).flip();
    try {
      int status =
          switch (layout) {
            case ATTRIBUTES -> MeshOptimizer.meshopt_decodeVertexBuffer(out, count, byteStride, in);
            case TRIANGLES -> MeshOptimizer.meshopt_decodeIndexBuffer(out, count, byteStride, in);
            case INDICES -> MeshOptimizer.meshopt_decodeIndexSequence(out, count, byteStride, in);
          };
      require(status == 0, "its meshopt data is damaged");
    } catch (LinkageError e) {
      throw new BadInputException("it needs the meshopt decoder, which cannot run here", e);
    }
    switch (transform) {
      case NONE -> {}
      case OCTAHEDRAL -> MeshOptimizer.meshopt_decodeFilterOct(out, count, byteStride);
      case QUATERNION -> MeshOptimizer.meshopt_decodeFilterQuat(out, count, byteStride);
      case EXPONENTIAL -> MeshOptimizer.meshopt_decodeFilterExp(out, count, byteStride);
      case COLOR -> MeshOptimizer.meshopt_decodeFilterColor(out, count, byteStride);
    }
    return out;
  }

  private boolean fits(Mode layout) {
    return switch (layout) {
      case ATTRIBUTES -> byteStride > 0 && byteStride <= WIDEST_VERTEX && byteStride % 4 == 0;
      case TRIANGLES -> (byteStride == 2 || byteStride == 4) && count % 3 == 0;
      case INDICES -> byteStride == 2 || byteStride == 4;
    };
  }

  private boolean fits(Mode layout, Filter transform) {
    return switch (transform) {
      case NONE -> true;
      case OCTAHEDRAL, COLOR -> layout == Mode.ATTRIBUTES && (byteStride == 4 || byteStride == 8);
      case QUATERNION -> layout == Mode.ATTRIBUTES && byteStride == 8;
      case EXPONENTIAL -> layout == Mode.ATTRIBUTES;
    };
  }
}
