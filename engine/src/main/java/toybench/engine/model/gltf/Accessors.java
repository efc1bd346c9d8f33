package toybench.engine.model.gltf;

import static java.util.Objects.requireNonNullElse;
import static toybench.engine.model.gltf.Checks.at;
import static toybench.engine.model.gltf.Checks.present;
import static toybench.engine.model.gltf.Checks.require;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.AccessorSparseValues;
import de.javagl.jgltf.impl.v2.GlTF;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads accessors as floats, whether strided, quantised or sparse. JglTF's own model does not see
 * compressed views, and allocates whatever count a file claims.
 */
final class Accessors {
  private final GlTF gltf;
  private final BufferViews views;
  private final Budget budget;
  private final Map<Integer, float[]> cache = new HashMap<>();

  Accessors(GlTF gltf, BufferViews views, Budget budget) {
    this.gltf = gltf;
    this.views = views;
    this.budget = budget;
  }

  int count(@Nullable Integer index) {
    int count = present(accessor(index).getCount(), "the count of an accessor");
    require(count >= 0, "an accessor has a negative count");
    return count;
  }

  /** The numbers in each element, or 0 for a type that nothing here uses. */
  int width(@Nullable Integer index) {
    return switch (present(accessor(index).getType(), "the type of an accessor")) {
      case "SCALAR" -> 1;
      case "VEC2" -> 2;
      case "VEC3" -> 3;
      case "VEC4" -> 4;
      case "MAT4" -> 16;
      default -> 0;
    };
  }

  /** The values, which may not be finite. The array is shared, so do not write to it. */
  float[] read(@Nullable Integer index, int width, String what) {
    require(width(index) == width, "%s must have %d numbers an element", what, width);
    return cache.computeIfAbsent(index, _ -> normalised(index, load(index, width, what)));
  }

  float[] readFinite(@Nullable Integer index, int width, String what) {
    return Checks.finite(read(index, width, what), what);
  }

  /** Applies the accessor's scaling to values as they are stored, in place. */
  float[] normalised(@Nullable Integer index, float[] values) {
    Accessor accessor = accessor(index);
    if (requireNonNullElse(accessor.isNormalized(), false)) {
      ComponentType.of(accessor.getComponentType()).normalise(values);
    }
    return values;
  }

  private Accessor accessor(@Nullable Integer index) {
    return at(gltf.getAccessors(), index, "accessor");
  }

  private float[] load(@Nullable Integer index, int width, String what) {
    Accessor accessor = accessor(index);
    ComponentType type = ComponentType.of(accessor.getComponentType());
    int count = count(index);
    float[] values =
        accessor.getBufferView() == null
            ? budget.floats((long) count * width)
            : unpack(accessor.getBufferView(), accessor.getByteOffset(), type, count, width, what);
    if (accessor.getSparse() != null) {
      applySparse(accessor.getSparse(), type, width, values, what);
    }
    return values;
  }

  private void applySparse(
      AccessorSparse sparse, ComponentType type, int width, float[] values, String what) {
    int count = present(sparse.getCount(), "the count of a sparse accessor");
    AccessorSparseIndices where = present(sparse.getIndices(), "a sparse accessor's index list");
    AccessorSparseValues source = present(sparse.getValues(), "a sparse accessor's value list");
    ComponentType indexType = ComponentType.of(where.getComponentType());
    float[] places =
        unpack(where.getBufferView(), where.getByteOffset(), indexType, count, 1, what);
    float[] changes =
        unpack(source.getBufferView(), source.getByteOffset(), type, count, width, what);
    for (int i = 0; i < count; i++) {
      int place = (int) places[i];
      require(place >= 0 && place < values.length / width, "a sparse index is out of range");
      System.arraycopy(changes, i * width, values, place * width, width);
    }
  }

  private float[] unpack(
      @Nullable Integer view,
      @Nullable Integer byteOffset,
      ComponentType type,
      int count,
      int width,
      String what) {
    ByteBuffer bytes = views.bytes(view);
    int offset = requireNonNullElse(byteOffset, 0);
    int size = type.size() * width;
    int stride = views.stride(view) == 0 ? size : views.stride(view);
    require(stride >= size, "%s has a byte stride smaller than its elements", what);
    require(
        offset >= 0 && count >= 0 && offset + (count - 1L) * stride + size <= bytes.limit(),
        "%s claims %,d elements, which its data does not hold",
        what,
        count);
    float[] values = budget.floats((long) count * width);
    for (int element = 0; element < count; element++) {
      for (int i = 0; i < width; i++) {
        values[element * width + i] = type.read(bytes, offset + element * stride + i * type.size());
      }
    }
    return values;
  }
}
