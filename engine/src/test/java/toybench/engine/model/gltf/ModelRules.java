package toybench.engine.model.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import toybench.engine.model.Clip;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;
import toybench.engine.model.Pose;
import toybench.engine.model.Skin;

/** What the model types promise, and so what every model that is read must keep. */
final class ModelRules {
  private ModelRules() {}

  static void assertValid(Model model) {
    for (int node = 0; node < model.nodes().size(); node++) {
      assertThat(model.nodes().get(node).parent()).isBetween(-1, node - 1);
    }
    assertThat(model.parts()).isNotEmpty().allSatisfy(ModelRules::assertValid);
    Pose pose = new Pose(model);
    assertThat(pose.bounds().width()).isFinite();
    for (Clip clip : model.clips()) {
      for (Clip.Channel channel : clip.channels()) {
        int width = channel.property() == Clip.Property.ROTATION ? 4 : 3;
        assertThat(channel.values()).hasSize(channel.times().length * width);
        assertThat(channel.node()).isBetween(0, model.nodes().size() - 1);
      }
      pose.blend(clip, clip.seconds() / 3, 0.5f);
    }
  }

  private static void assertValid(Part part) {
    Geometry geometry = part.geometry();
    int count = geometry.vertexCount();
    assertThat(geometry.uvs()).hasSize(count * 2);
    assertThat(geometry.normals()).hasSize(count * 3);
    assertThat(Arrays.stream(geometry.indices()).distinct().sorted().toArray())
        .as("the vertices in use")
        .isEqualTo(IntStream.range(0, count).toArray());
    float[] n = geometry.normals();
    assertThat(IntStream.range(0, count))
        .as("unit normals")
        .allMatch(i -> Math.abs(Vector3f.length(n[i * 3], n[i * 3 + 1], n[i * 3 + 2]) - 1) < 1e-4);
    Pixels texture = part.surface().texture();
    if (texture != null) {
      assertThat(texture.argb()).isNotEmpty().hasSize(texture.width() * texture.height());
    }
    Skin skin = part.skin();
    if (skin != null) {
      float[] w = skin.weights();
      assertThat(Arrays.stream(skin.joints())).allMatch(joint -> joint < skin.jointNodes().length);
      assertThat(IntStream.range(0, count).map(vertex -> vertex * 4))
          .as("weights that sum to 1")
          .allMatch(at -> Math.abs(w[at] + w[at + 1] + w[at + 2] + w[at + 3] - 1) < 1e-4);
    }
  }
}
