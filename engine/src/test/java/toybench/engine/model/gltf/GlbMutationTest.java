package toybench.engine.model.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.BadInputException;
import toybench.engine.model.Model;
import toybench.engine.model.fit.Allowance;
import toybench.engine.model.fit.Fitting;
import toybench.engine.model.fit.Progress;
import toybench.engine.model.fit.Slimming;

/** However a file is damaged, it gives a refusal or a valid model, also once it is fitted. */
class GlbMutationTest {
  private static final int ROUNDS = Integer.getInteger("toybench.mutations", 300);
  private static final List<String> ODD_VALUES =
      List.of(
          "null",
          "-1",
          "0",
          "1",
          "2",
          "3",
          "5",
          "6",
          "255",
          "5121",
          "2147483647",
          "1e38",
          "0.5",
          "''",
          "'VEC4'",
          "true",
          "[]",
          "[null]",
          "[0, 0]",
          "{}",
          "[{}]");

  @Test
  void aFileUsingManyFeaturesSurvives() {
    GlbSketch file =
        GlbSketch.triangle()
            .textured(GlbSketch.png(2, 0xff102030, 0x80405060))
            .set("/samplers/0", "{wrapS: 33648, wrapT: 33071}")
            .set("/materials/0/emissiveFactor", "[0.1, 0, 0]")
            .set("/nodes", "[{mesh: 0, skin: 0, children: [1], weights: [1]}, {scale: [1, 2, 3]}]")
            .set("/skins", "[{joints: [0, 1]}]")
            .set(GlbSketch.PRIMITIVE + "/targets", "[{POSITION: 0}]")
            .attribute("COLOR_0", 3, 1, 0, 0, 0, 1, 0, 0, 0, 1)
            .attribute("JOINTS_0", 4, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0)
            .attribute("WEIGHTS_0", 4, 1, 1, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0);
    file.set(GlbSketch.PRIMITIVE + "/indices", "%d", file.indices(new byte[] {2, 0, 1}));
    file.set(
        "/animations",
        """
        [{channels: [{sampler: 0, target: {node: 1, path: 'rotation'}}],
          samplers: [{input: %d, output: %d, interpolation: 'CUBICSPLINE'}]}]\
        """,
        file.accessor(1, 0, 1),
        file.accessor(4, new float[24]));
    mutate(file.bytes(), 5 * ROUNDS);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "box-meshopt-texture-transform.glb",
        "triangles-meshopt-skinned.glb",
        "car-negative-scale.glb"
      })
  void aPublicFileSurvives(String name) throws IOException {
    mutate(PublicFiles.read(name), ROUNDS);
  }

  private static void mutate(byte[] original, int rounds) {
    List<String> paths = new ArrayList<>();
    collectPaths(GlbSketch.of(original).json(), "", paths);
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < rounds; round++) {
      byte[] bytes;
      if (round % 3 == 0) {
        bytes = original.clone();
        for (int flips = random.nextInt(1, 4); flips > 0; flips--) {
          bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
      } else {
        bytes = GlbSketch.of(original).set(pick(paths, random), pick(ODD_VALUES, random)).bytes();
      }
      try {
        Model model = GlbReader.read(bytes, "mutant.glb");
        ModelRules.assertValid(model);
        Model slimmed = Slimming.slim(model, "mutant.glb", Allowance.HERO, Progress.UNWATCHED);
        ModelRules.assertValid(Fitting.fit(slimmed, 1, 1));
      } catch (BadInputException e) {
        assertThat(e).hasMessageStartingWith("mutant.glb: ");
        refused++;
      }
    }
    assertThat(refused).as("both outcomes occur").isStrictlyBetween(0, rounds);
  }

  private static void collectPaths(JsonNode node, String path, List<String> paths) {
    if (!path.isEmpty()) {
      paths.add(path);
    }
    node.forEachEntry((key, child) -> collectPaths(child, path + "/" + key, paths));
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      collectPaths(node.get(i), path + "/" + i, paths);
    }
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
