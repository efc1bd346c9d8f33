package toybench.assets.models.oddarms.props;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import toybench.assets.models.oddarms.Toy;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;

class PropsTest {
  private static final String ALL = "toybench.assets.models.oddarms.props.Props#ALL";
  private static final Path FILES =
      Path.of(
          System.getProperty("toybench.root"),
          "games/odd-arms/src/main/resources/toybench/games/oddarms/content/props");

  @ParameterizedTest
  @FieldSource(ALL)
  void aPropKeepsToItsTriangleBudgets(Toy prop) {
    assertThat(prop.detailed().get().triangleCount()).isLessThanOrEqualTo(5000);
    assertThat(prop.simple().get().triangleCount()).isLessThanOrEqualTo(300);
  }

  @ParameterizedTest
  @FieldSource(ALL)
  void aPropsFileGivesTheSizeOfBothItsModels(Toy prop) throws IOException {
    JsonNode look = fileOf(prop).get("look");
    for (Model model : List.of(prop.detailed().get(), prop.simple().get())) {
      Bounds box = new Pose(model).bounds();
      assertThat(box.height()).isCloseTo(look.get("height").floatValue(), within(0.01f));
      assertThat(Math.max(box.width(), box.depth()))
          .isCloseTo(look.get("width").floatValue(), within(0.01f));
    }
  }

  @Test
  void allThePlacedCopiesKeepToTheScenerysBudget() throws IOException {
    int triangles = 0;
    for (Toy prop : Props.ALL) {
      triangles += fileOf(prop).get("places").size() * prop.detailed().get().triangleCount();
    }
    assertThat(triangles).isLessThanOrEqualTo(45_000);
  }

  private static JsonNode fileOf(Toy prop) throws IOException {
    String id = prop.name().substring("prop-".length());
    return new ObjectMapper().readTree(FILES.resolve(id + ".json").toFile());
  }
}
