package toybench.engine.model.gltf;

import static toybench.engine.model.gltf.Checks.listed;
import static toybench.engine.model.gltf.Checks.present;
import static toybench.engine.model.gltf.Checks.require;

import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Image;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;

/** The two chunks of a GLB file that is whole, stands alone, and needs nothing that we lack. */
record GlbFile(GlTF gltf, ByteBuffer binary) {
  private static final int MAGIC = 0x46546C67;
  private static final int JSON_CHUNK = 0x4E4F534A;
  private static final int BINARY_CHUNK = 0x004E4942;
  private static final int HEADER = 12;
  private static final int CHUNK_HEADER = 8;
  private static final int LONGEST_QUOTE = 120;

  private static final Set<String> UNDERSTOOD_EXTENSIONS =
      Set.of(
          "EXT_mesh_gpu_instancing",
          "EXT_meshopt_compression",
          "EXT_texture_webp",
          "KHR_draco_mesh_compression",
          "KHR_lights_punctual",
          "KHR_mesh_quantization",
          "KHR_meshopt_compression",
          "KHR_texture_transform");

  static GlbFile parse(byte[] bytes) {
    ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    require(file.limit() > 0, "the file is empty");
    if (file.limit() < 4 || file.getInt(0) != MAGIC) {
      throw new BadInputException(OtherFormat.explain(bytes));
    }
    long length = checkedLength(file);
    require(file.getInt(HEADER + 4) == JSON_CHUNK, "it does not begin with a JSON chunk");
    int jsonLength = chunkLength(file, HEADER, length);
    GlTF gltf = GltfJson.parse(bytes, HEADER + CHUNK_HEADER, jsonLength);
    requireSelfContained(gltf);
    listed(gltf.getExtensionsRequired()).forEach(GlbFile::requireUnderstood);

    int next = HEADER + CHUNK_HEADER + jsonLength;
    boolean hasBinary = next + CHUNK_HEADER <= length && file.getInt(next + 4) == BINARY_CHUNK;
    return new GlbFile(
        gltf,
        hasBinary
            ? file.slice(next + CHUNK_HEADER, chunkLength(file, next, length))
            : ByteBuffer.allocate(0));
  }

  private static long checkedLength(ByteBuffer file) {
    require(file.limit() >= HEADER + CHUNK_HEADER, "the file is cut off inside its header");
    require(file.getInt(4) == 2, "it is glTF version %d; export it as glTF 2", file.getInt(4));
    long length = Integer.toUnsignedLong(file.getInt(8));
    require(
        length <= file.limit(),
        "the file is cut off: it has %,d of its %,d bytes",
        file.limit(),
        length);
    return length;
  }

  private static int chunkLength(ByteBuffer file, int chunk, long fileLength) {
    long length = Integer.toUnsignedLong(file.getInt(chunk));
    require(
        chunk + CHUNK_HEADER + length <= fileLength,
        "the file is cut off: a chunk runs past its end");
    return (int) length;
  }

  private static void requireSelfContained(GlTF gltf) {
    for (Image image : listed(gltf.getImages())) {
      requireEmbedded(present(image, "an image").getUri(), "texture");
    }
    for (Buffer buffer : listed(gltf.getBuffers())) {
      requireEmbedded(present(buffer, "a buffer").getUri(), "buffer");
    }
  }

  private static void requireEmbedded(@Nullable String uri, String what) {
    if (uri != null && !uri.startsWith("data:")) {
      throw new BadInputException(
          "it needs the external %s \"%s\"; export it again with everything embedded"
              .formatted(what, quotable(uri)));
    }
  }

  private static void requireUnderstood(@Nullable String extension) {
    String name = present(extension, "the name of an extension");
    require(
        !name.equals("KHR_texture_basisu"),
        "its textures are KTX2 (KHR_texture_basisu); export them as PNG, JPEG or WebP");
    // Material extensions only refine a look, which we approximate anyway.
    require(
        UNDERSTOOD_EXTENSIONS.contains(name) || name.startsWith("KHR_materials_"),
        "it requires the extension %s, which is not supported",
        quotable(name));
  }

  /** Keeps text from the file to one short line. */
  private static String quotable(String text) {
    return text.substring(0, Math.min(text.length(), LONGEST_QUOTE)).replaceAll("\\p{Cc}", "?");
  }
}
