package toybench.engine.model.fit;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Vector3f;

/**
 * A GLB file as a generator such as Tripo makes them: dense, fully metallic, centred on the origin,
 * and unwrapped into hundreds of scattered islands. It is a snowman with a red head, a yellow belt
 * and a blue body, and has two black eyes on +Z.
 */
final class GeneratedToy {
  static final int RED = 0xE03020;
  static final int YELLOW = 0xFFD030;
  static final int BLUE = 0x2060D0;

  /** Islands along each side of the texture. */
  private static final int ISLANDS = 16;

  /** Of an island's cell, on each side. */
  private static final double GUTTER = 0.06;

  private static final int TEXTURE_SIDE = 4096;
  private static final byte[] JPEG = jpeg();

  private static final String JSON =
      """
      {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
       "meshes": [{"primitives": [{"indices": 3, "material": 0,
         "attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}}]}],
       "materials": [{%6$s "pbrMetallicRoughness": {%7$s
         "baseColorTexture": {"index": 0}, "metallicFactor": 1, "roughnessFactor": 0.5}}],
       "textures": [%8$s], "images": [%9$s], "buffers": [{"byteLength": %5$d}],
       "bufferViews": [{"buffer": 0, "byteLength": %3$d, "byteStride": 32},
         {"buffer": 0, "byteOffset": %3$d, "byteLength": %4$d} %10$s],
       "accessors": [
         {"bufferView": 0, "componentType": 5126, "count": %1$d, "type": "VEC3"},
         {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": %1$d, "type": "VEC3"},
         {"bufferView": 0, "byteOffset": 24, "componentType": 5126, "count": %1$d, "type": "VEC2"},
         {"bufferView": 1, "componentType": 5125, "count": %2$d, "type": "SCALAR"}]}
      """;

  private GeneratedToy() {}

  /** At least this many triangles, with a colour texture alone or with two more maps. */
  static byte[] glb(int triangles, boolean threeTextures) {
    int cells = (int) Math.ceil(Math.sqrt(triangles / 2.0) / ISLANDS);
    int vertices = ISLANDS * ISLANDS * (cells + 1) * (cells + 1);
    int corners = ISLANDS * ISLANDS * cells * cells * 6;
    int images = threeTextures ? 3 : 1;
    int meshBytes = vertices * 32 + corners * 4;
    int imageBytes = Math.ceilDiv(JPEG.length, 4) * 4;
    ByteBuffer binary =
        ByteBuffer.allocate(meshBytes + images * imageBytes).order(ByteOrder.LITTLE_ENDIAN);
    putMesh(binary, cells);
    List<String> textures = new ArrayList<>();
    List<String> sources = new ArrayList<>();
    StringBuilder views = new StringBuilder();
    for (int image = 0; image < images; image++) {
      int offset = meshBytes + image * imageBytes;
      binary.put(offset, JPEG);
      textures.add("{\"source\": " + image + "}");
      sources.add("{\"mimeType\": \"image/jpeg\", \"bufferView\": " + (2 + image) + "}");
      views.append(
          ", {\"buffer\": 0, \"byteOffset\": " + offset + ", \"byteLength\": " + JPEG.length + "}");
    }
    String json =
        String.format(
            Locale.ROOT,
            JSON,
            vertices,
            corners,
            vertices * 32,
            corners * 4,
            binary.capacity(),
            threeTextures ? "\"normalTexture\": {\"index\": 1}," : "",
            threeTextures ? "\"metallicRoughnessTexture\": {\"index\": 2}," : "",
            String.join(", ", textures),
            String.join(", ", sources),
            views);
    return container(json + " ".repeat(-json.length() & 3), binary.array());
  }

  private static byte[] container(String json, byte[] binary) {
    int length = 28 + json.length() + binary.length;
    return ByteBuffer.allocate(length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put("glTF".getBytes(StandardCharsets.US_ASCII))
        .putInt(2)
        .putInt(length)
        .putInt(json.length())
        .put(("JSON" + json).getBytes(StandardCharsets.US_ASCII))
        .putInt(binary.length)
        .put("BIN\0".getBytes(StandardCharsets.US_ASCII))
        .put(binary)
        .array();
  }

  private static void putMesh(ByteBuffer binary, int cells) {
    int row = cells + 1;
    for (int vertex = 0; vertex < ISLANDS * ISLANDS * row * row; vertex++) {
      int island = vertex / (row * row);
      double s = (double) (vertex % row) / cells;
      double t = (double) (vertex / row % row) / cells;
      double round = (island % ISLANDS + s) / ISLANDS;
      double up = (island / ISLANDS + t) / ISLANDS;
      Vector3f place = place(round, up);
      Vector3f along = place(round + 1e-3, up).sub(place(round - 1e-3, up));
      Vector3f normal = along.cross(place(round, up + 1e-3).sub(place(round, up - 1e-3)));
      normal = up % 1 == 0 ? new Vector3f(0, (float) (2 * up - 1), 0) : normal.normalize();
      binary.putFloat(place.x).putFloat(place.y).putFloat(place.z);
      binary.putFloat(normal.x).putFloat(normal.y).putFloat(normal.z);
      int cell = scattered(island);
      binary.putFloat((float) ((cell % ISLANDS + GUTTER + s * (1 - 2 * GUTTER)) / ISLANDS));
      binary.putFloat((float) ((cell / ISLANDS + GUTTER + t * (1 - 2 * GUTTER)) / ISLANDS));
    }
    for (int quad = 0; quad < ISLANDS * ISLANDS * cells * cells; quad++) {
      int first = quad / (cells * cells) * row * row + quad / cells % cells * row + quad % cells;
      IntStream.of(0, 1, row + 1, 0, row + 1, row).forEach(step -> binary.putInt(first + step));
    }
  }

  private static Vector3f place(double round, double up) {
    double y = -0.5 * Math.cos(Math.PI * up);
    double waist = 1 - 0.45 * Math.exp(-Math.pow((y - 0.08) / 0.09, 2));
    double angle = 2 * Math.PI * (round % 1 - 0.5);
    double ribs = y < 0 ? 1 - 0.12 * y * Math.cos(10 * angle) : 1;
    double radius = (0.34 - 0.15 * y) * Math.sin(Math.PI * up) * waist * ribs;
    return new Vector3f(
        (float) (radius * Math.sin(angle)), (float) y, (float) (radius * Math.cos(angle)));
  }

  private static int colour(double round, double up) {
    double fromEye = Math.abs(round - 0.5) - 0.07;
    if (4 * fromEye * fromEye + (up - 0.7) * (up - 0.7) * 4 < 0.003) {
      return 0x101010;
    }
    if (up > 0.5) {
      return RED;
    }
    return up > 0.44 ? YELLOW : BLUE;
  }

  /** Its own inverse, so it also finds the island in a cell. */
  private static int scattered(int island) {
    return Integer.reverse(island) >>> 24;
  }

  private static byte[] jpeg() {
    BufferedImage image =
        new BufferedImage(TEXTURE_SIDE, TEXTURE_SIDE, BufferedImage.TYPE_3BYTE_BGR);
    byte[] bgr = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    int cell = TEXTURE_SIDE / ISLANDS;
    for (int pixel = 0; pixel < TEXTURE_SIDE * TEXTURE_SIDE; pixel++) {
      int x = pixel % TEXTURE_SIDE;
      int y = pixel / TEXTURE_SIDE;
      int island = scattered(y / cell * ISLANDS + x / cell);
      double s = ((x % cell + 0.5) / cell - GUTTER) / (1 - 2 * GUTTER);
      double t = ((y % cell + 0.5) / cell - GUTTER) / (1 - 2 * GUTTER);
      int rgb = colour((island % ISLANDS + s) / ISLANDS, (island / ISLANDS + t) / ISLANDS);
      for (int channel = 0; channel < 3; channel++) {
        bgr[pixel * 3 + channel] = (byte) (rgb >> channel * 8);
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "jpeg", bytes);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return bytes.toByteArray();
  }
}
