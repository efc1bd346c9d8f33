package toybench.engine.model.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import toybench.engine.BadInputException;

class PublicFilesTest {
  @TestFactory
  Stream<DynamicTest> eachFileReadsAsOtherLoadersReadIt() throws IOException {
    return new ObjectMapper()
        .readTree(PublicFiles.read("expected.json"))
        .propertyStream()
        .map(file -> dynamicTest(file.getKey(), () -> check(file.getKey(), file.getValue())));
  }

  private static void check(String name, JsonNode expected) throws IOException {
    byte[] bytes = PublicFiles.read(name);
    if (!expected.get("externalUris").isEmpty()) {
      assertThatThrownBy(() -> GlbReader.read(bytes, name))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining(expected.at("/externalUris/0").asText());
      return;
    }
    GlbReader.Inspection read = GlbReader.inspect(bytes, name);
    GlbFacts facts = read.facts();
    assertThat(facts.triangles()).isEqualTo(expected.get("triangles").asInt());
    assertThat(facts.skinned()).isEqualTo(expected.get("skinned").asBoolean());
    assertThat(facts.textures()).isEqualTo(expected.get("textures").asInt());
    assertThat(facts.clips())
        .isEqualTo(expected.get("clips").valueStream().map(JsonNode::asText).toList());
    assertCorner(facts.min(), expected.get("worldBoundsMin"));
    assertCorner(facts.max(), expected.get("worldBoundsMax"));
    ModelRules.assertValid(read.model());
  }

  private static void assertCorner(List<Float> corner, JsonNode expected) {
    for (int axis = 0; axis < 3; axis++) {
      float value = expected.get(axis).floatValue();
      assertThat(corner.get(axis)).isCloseTo(value, within(1e-5f * Math.max(1, Math.abs(value))));
    }
  }
}
