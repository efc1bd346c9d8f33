package toybench.engine.model.gltf;

import static java.util.Objects.requireNonNullElse;
import static toybench.engine.model.gltf.Checks.at;
import static toybench.engine.model.gltf.Checks.present;
import static toybench.engine.model.gltf.Checks.require;

import de.javagl.jgltf.impl.v2.BufferView;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;

/** The bytes of a file's buffer views, unpacked when first asked for. */
final class BufferViews {
  private final GlbFile file;
  private final Budget budget;
  private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
  private final Map<Integer, ByteBuffer> views = new HashMap<>();

  BufferViews(GlbFile file, Budget budget) {
    this.file = file;
    this.budget = budget;
  }

  /** Little-endian and shared, so read it by absolute position only. */
  ByteBuffer bytes(@Nullable Integer index) {
    BufferView view = view(index);
    return views.computeIfAbsent(index, _ -> load(view).order(ByteOrder.LITTLE_ENDIAN));
  }

  byte[] copy(@Nullable Integer index) {
    ByteBuffer view = bytes(index);
    byte[] copy = new byte[budget.bytes(view.limit())];
    view.get(0, copy);
    return copy;
  }

  /** The bytes from one element to the next, or 0 if they are tightly packed. */
  int stride(@Nullable Integer index) {
    return requireNonNullElse(view(index).getByteStride(), 0);
  }

  byte[] dataUri(String uri) {
    budget.bytes(uri.length());
    try {
      return Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1));
    } catch (IllegalArgumentException e) {
      throw new BadInputException("an embedded data URI is not valid base64", e);
    }
  }

  private BufferView view(@Nullable Integer index) {
    return at(file.gltf().getBufferViews(), index, "buffer view");
  }

  private ByteBuffer load(BufferView view) {
    MeshoptView packed = MeshoptView.of(view);
    if (packed != null) {
      return packed.decode(
          slice(packed.buffer(), packed.byteOffset(), packed.byteLength()), budget);
    }
    return slice(
        view.getBuffer(),
        requireNonNullElse(view.getByteOffset(), 0),
        present(view.getByteLength(), "the length of a buffer view"));
  }

  private ByteBuffer slice(@Nullable Integer buffer, int offset, int length) {
    String uri = at(file.gltf().getBuffers(), buffer, "buffer").getUri();
    ByteBuffer whole =
        uri == null
            ? file.binary()
            : buffers.computeIfAbsent(buffer, _ -> ByteBuffer.wrap(dataUri(uri)));
    require(
        offset >= 0 && length >= 0 && (long) offset + length <= whole.limit(),
        "a buffer view runs past the end of its data");
    return whole.slice(offset, length);
  }
}
