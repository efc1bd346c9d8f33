package toybench.engine.model.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import javax.imageio.ImageIO;
import toybench.engine.model.Model;

/** Builds small GLB files for tests, right or wrong. JSON is given in a relaxed form. */
final class GlbSketch {
  static final String PRIMITIVE = "/meshes/0/primitives/0";

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
          .build();

  private final JsonNode root;
  private final ByteArrayOutputStream binary = new ByteArrayOutputStream();

  private GlbSketch(String json) {
    root = parse(json);
  }

  /** One triangle facing +Z, without indices, normals or a material. */
  static GlbSketch triangle() {
    return mesh(0, 0, 0, 1, 0, 0, 0, 1, 0);
  }

  static GlbSketch mesh(float... positions) {
    return new GlbSketch(
            """
            {asset: {version: '2.0'}, scenes: [{nodes: [0]}], nodes: [{mesh: 0}], buffers: [{}],
             meshes: [{primitives: [{attributes: {}}]}], accessors: [], bufferViews: []}\
            """)
        .attribute("POSITION", 3, positions);
  }

  static GlbSketch of(byte[] glb) {
    int length = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
    GlbSketch sketch = new GlbSketch(new String(glb, 20, length, StandardCharsets.UTF_8));
    sketch.binary.writeBytes(Arrays.copyOfRange(glb, 28 + length, glb.length));
    return sketch;
  }

  static byte[] png(int width, int... argb) {
    int height = argb.length / width;
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, width, height, argb, 0, width);
    return png(image);
  }

  static byte[] png(BufferedImage image) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  JsonNode json() {
    return root;
  }

  /** Sets the value at a JSON pointer; the JSON is a format string. */
  GlbSketch set(String path, String json, Object... values) {
    JsonPointer pointer = JsonPointer.compile(path);
    JsonNode value = parse(json.formatted(values));
    if (root.at(pointer.head()) instanceof ArrayNode array) {
      array.set(pointer.last().getMatchingIndex(), value);
    } else {
      ObjectNode parent = root.withObject(pointer.head());
      parent.set(pointer.last().getMatchingProperty(), value);
    }
    return this;
  }

  GlbSketch attribute(String name, int width, float... values) {
    return set(PRIMITIVE + "/attributes/" + name, "%d", accessor(width, values));
  }

  /** Gives the triangle a material with this image as its base colour. */
  GlbSketch textured(byte[] image) {
    return attribute("TEXCOORD_0", 2, 0, 0, 1, 0, 0, 1)
        .set("/images", "[{bufferView: %d}]", view(image))
        .set("/samplers", "[{}]")
        .set("/textures", "[{source: 0, sampler: 0}]")
        .material("{pbrMetallicRoughness: {baseColorTexture: {index: 0}}}");
  }

  GlbSketch material(String json) {
    return set("/materials", "[%s]", json).set(PRIMITIVE + "/material", "0");
  }

  int accessor(int width, float... values) {
    ByteBuffer bytes = ByteBuffer.allocate(values.length * 4).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(values);
    return append(
        "accessors",
        "{bufferView: %d, componentType: 5126, count: %d, type: '%s'}"
            .formatted(
                view(bytes.array()), values.length / width, width == 1 ? "SCALAR" : "VEC" + width));
  }

  int indices(byte... values) {
    return append(
        "accessors",
        "{bufferView: %d, componentType: 5121, count: %d, type: 'SCALAR'}"
            .formatted(view(values), values.length));
  }

  int view(byte... bytes) {
    int offset = binary.size();
    binary.writeBytes(Arrays.copyOf(bytes, Math.ceilDiv(bytes.length, 4) * 4));
    return append(
        "bufferViews",
        "{buffer: 0, byteOffset: %d, byteLength: %d}".formatted(offset, bytes.length));
  }

  byte[] bytes() {
    byte[] json = root.toString().getBytes(StandardCharsets.UTF_8);
    int length = 28 + json.length + binary.size();
    return ByteBuffer.allocate(length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .put("glTF".getBytes(StandardCharsets.US_ASCII))
        .putInt(2)
        .putInt(length)
        .putInt(json.length)
        .put("JSON".getBytes(StandardCharsets.US_ASCII))
        .put(json)
        .putInt(binary.size())
        .put("BIN\0".getBytes(StandardCharsets.US_ASCII))
        .put(binary.toByteArray())
        .array();
  }

  Model read() {
    return GlbReader.read(bytes(), "sketch.glb");
  }

  private int append(String list, String json) {
    return ((ArrayNode) root.get(list)).add(parse(json)).size() - 1;
  }

  private static JsonNode parse(String json) {
    try {
      return JSON.readTree(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
