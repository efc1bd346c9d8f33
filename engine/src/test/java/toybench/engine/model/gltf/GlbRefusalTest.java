package toybench.engine.model.gltf;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static toybench.engine.model.gltf.GlbSketch.PRIMITIVE;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.BadInputException;

class GlbRefusalTest {
  private final GlbSketch file = GlbSketch.triangle();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                      | the file is empty
          Kaydara FBX Binary                      | an FBX file
          ; FBX 7.4.0 project file                | an FBX file
          v 0.5 1 2                               | an OBJ file
          {"asset": {"version": "2.0"}}           | text glTF
          <!DOCTYPE html>                         | a web page
          version https://git-lfs.github.com/spec | a Git LFS pointer
          hello                                   | not a GLB file
          """)
  void anotherFormatIsNamed(String content, String cause) {
    assertRefused(content.getBytes(StandardCharsets.UTF_8), cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          /images                   | [{uri: 'wood.png'}]                 | texture "wood.png"
          /buffers/0/uri            | 'scene.bin'                         | buffer "scene.bin"
          /extensionsRequired       | ['KHR_texture_basisu']              | KTX2
          /extensionsRequired       | ['ACME_magic']                      | ACME_magic
          /nodes/0/children         | [0]                                 | cycle
          /nodes                    | [{children: [1]}, {children: [0]}]  | cycle
          /nodes/0/mesh             | 7                                   | mesh 7
          /nodes/0/mesh             | 'first'                             | /nodes/0/mesh
          /nodes/0/scale            | [1e99, 1, 1]                        | infinite
          /nodes/0/scale            | [1, 1]                              | must have 3 numbers
          /scenes/0/nodes           | []                                  | no triangles
          /meshes/0/primitives/0/mode | 0                                 | no triangles
          /accessors/0/count        | 2000000000                          | 2,000,000 triangles
          /accessors/0/count        | 3000                                | does not hold
          /accessors/0/type         | 'VEC2'                              | POSITION must have 3
          /bufferViews/0/byteLength | 9999                                | past the end
          """)
  void aWrongValueIsNamed(String path, String value, String cause) {
    assertRefused(file.set(path, "%s", value).bytes(), cause);
  }

  @Test
  void aFileCutAnywhereIsSaidToBeCutOff() {
    byte[] whole = file.bytes();
    for (int length = 4; length < whole.length; length++) {
      assertRefused(Arrays.copyOf(whole, length), "cut off");
    }
  }

  @Test
  void versionOneIsRefused() {
    byte[] bytes = file.bytes();
    bytes[4] = 1;
    assertRefused(bytes, "version 1");
  }

  @Test
  void anIndexBeyondTheVerticesIsRefused() {
    file.set(PRIMITIVE + "/indices", "%d", file.indices(new byte[] {0, 1, 3}));
    assertRefused(file.bytes(), "a vertex that does not exist");
  }

  @Test
  void aPositionThatIsNotANumberIsRefused() {
    assertRefused(GlbSketch.mesh(0, 0, 0, 1, 0, 0, 0, Float.NaN, 0).bytes(), "NaN");
  }

  @Test
  void aHugeAccessorWithNoDataIsRefusedBeforeItIsAllocated() {
    file.set(PRIMITIVE + "/indices", "%d", file.indices(new byte[] {0, 1, 2}))
        .set("/accessors/0", "{componentType: 5126, type: 'VEC3', count: 2000000000}");
    assertRefused(file.bytes(), "256 MB once unpacked");
  }

  @Test
  void aMeshCountsEachTimeItIsDrawn() {
    GlbSketch forest =
        GlbSketch.mesh(new float[9000])
            .set("/nodes", "[%s {}]", "{mesh: 0},".repeat(3000))
            .set("/scenes", "[]");
    assertRefused(forest.bytes(), "more than the limit");
  }

  @Test
  void deepJsonIsRefused() {
    assertRefused(
        file.set("/extras", "[".repeat(200) + "]".repeat(200)).bytes(), "too deeply nested");
  }

  @Test
  void anAbsurdImageIsRefusedFromItsHeader() {
    byte[] png = GlbSketch.png(1, 0);
    ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 30_000);
    assertRefused(file.textured(png).bytes(), "30000 x 30000");
  }

  @Test
  void aCutOffImageIsRefused() {
    assertRefused(
        file.textured(Arrays.copyOf(GlbSketch.png(1, 0), 40)).bytes(), "image 0 is damaged");
  }

  @Test
  void aMeshoptStrideThatWouldCrashTheDecoderIsRefused() {
    file.set(
        "/bufferViews/0/extensions/EXT_meshopt_compression",
        "{buffer: 0, byteLength: 36, byteStride: 999, count: 3, mode: 'ATTRIBUTES'}");
    assertRefused(file.bytes(), "impossible count or stride");
  }

  @Test
  void damagedDracoDataIsRefused() {
    file.set(
        PRIMITIVE + "/extensions/KHR_draco_mesh_compression",
        "{bufferView: 0, attributes: {POSITION: 0}}");
    assertRefused(file.bytes(), "Draco data is damaged");
  }

  @Test
  void aFileOnDiskIsCheckedBeforeItIsLoaded(@TempDir Path folder) throws IOException {
    Path huge = folder.resolve("huge.glb");
    assertThatThrownBy(() -> GlbReader.inspect(huge)).hasMessageEndingWith("no such file");
    try (RandomAccessFile out = new RandomAccessFile(huge.toFile(), "rw")) {
      out.setLength(GlbReader.MAX_FILE_BYTES + 1L);
    }
    assertThatThrownBy(() -> GlbReader.inspect(huge)).hasMessageEndingWith("limit of 100 MB");
    assertThatThrownBy(() -> GlbReader.inspect(folder)).hasMessageContaining("a folder");
  }

  private static void assertRefused(byte[] bytes, String cause) {
    assertThatThrownBy(() -> GlbReader.read(bytes, "mine.glb"))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("mine.glb: ")
        .hasMessageContaining(cause);
  }
}
