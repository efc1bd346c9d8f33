package toybench.engine.model.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.junit.jupiter.api.Test;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;
import toybench.engine.model.Surface;
import toybench.engine.model.kit.Chain;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Skeleton;
import toybench.engine.model.kit.Tube;

class GlbWriterTest {
  private static Model worm() {
    Skeleton skeleton = new Skeleton();
    Joint neck = skeleton.joint("neck", skeleton.root(), 0, 2, 0);
    skeleton.clip(
        "nod", 0.5, (posture, t) -> posture.of(neck).turnZ(90 * t).move(t, 0, 0).stretch(t));
    Tube body = Tube.from(0, 0, 0, 0.5).to(0, 3, 0, 0.3);
    return new ModelBuilder()
        .add(Chain.of(1, skeleton.root(), neck), 0x22AA44, body.shape(7, 6))
        .add(neck, 0xFF8800, Shapes.cone(0.4, 1, 5).at(0, 3.5, 0))
        .build(skeleton);
  }

  @Test
  void aSkinnedModelReadsBackWithTheSameMeshPaintAndMovement() {
    Model written = worm();
    Model read = roundTrip(written);
    assertThat(read.parts()).hasSize(1);
    Part before = written.parts().getFirst();
    Part after = read.parts().getFirst();
    assertThat(after.geometry().indices()).isEqualTo(before.geometry().indices());
    assertThat(after.geometry().uvs()).isEqualTo(before.geometry().uvs());
    assertThat(after.geometry().normals())
        .containsExactly(before.geometry().normals(), within(1e-6f));
    assertThat(after.surface()).usingRecursiveComparison().isEqualTo(before.surface());
    assertThat(nodding(read)).containsExactly(nodding(written), within(1e-5f));
  }

  @Test
  void partsOnOneNodeKeepTheirOwnSurfaces() {
    Model box = new ModelBuilder().add(0, Shapes.box(1, 1, 1)).build();
    List<Surface> surfaces =
        List.of(new Surface(0xFF336699, null, 0.5f, true), new Surface(0x80FF0A00, null, 0, false));
    List<Part> parts =
        surfaces.stream()
            .map(surface -> new Part(0, box.parts().getFirst().geometry(), surface, null))
            .toList();
    assertThat(roundTrip(new Model(box.nodes(), parts, List.of())).parts())
        .extracting(Part::surface)
        .containsExactlyInAnyOrderElementsOf(surfaces);
  }

  @Test
  void aMeshTooLargeForShortIndicesSurvives() {
    Model ball = new ModelBuilder().add(0, Shapes.sphere(1, 370)).build();
    assertThat(ball.parts().getFirst().geometry().vertexCount()).isGreaterThan(65_535);
    assertThat(roundTrip(ball).parts().getFirst().geometry().indices())
        .isEqualTo(ball.parts().getFirst().geometry().indices());
  }

  @Test
  void theFileIsMatteSelfContainedAndTheSameEachTime() throws IOException {
    byte[] glb = GlbWriter.write(worm());
    int jsonLength = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
    JsonNode json = new ObjectMapper().readTree(glb, 20, jsonLength);
    JsonNode paint = json.at("/materials/0/pbrMetallicRoughness");
    assertThat(paint.path("metallicFactor").asDouble(1)).isZero();
    assertThat(paint.path("roughnessFactor").asDouble(1)).isOne();
    assertThat(json.at("/images/0/mimeType").asText()).isEqualTo("image/png");
    assertThat(json.findValues("uri")).isEmpty();
    assertThat(GlbWriter.write(worm())).isEqualTo(glb);
  }

  private static Model roundTrip(Model model) {
    return GlbReader.read(GlbWriter.write(model), "test.glb");
  }

  private static float[] nodding(Model model) {
    Pose pose = new Pose(model);
    pose.blend(model.clip("nod").orElseThrow(), 0.37f, 1);
    Part part = model.parts().getFirst();
    float[] positions = new float[part.geometry().positions().length];
    pose.deform(part, positions, null);
    return positions;
  }
}
