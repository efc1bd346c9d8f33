package toybench.assets.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import toybench.engine.BadInputException;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;
import toybench.engine.model.gltf.GlbReader;

class BakedModelsTest {
  private static final Path ROOT = Path.of(System.getProperty("toybench.root"));
  private static final String STALE = "the baked file against its source; run ./studio bake";
  private static final float TOLERANCE = 1e-3f;

  @ParameterizedTest
  @FieldSource("toybench.assets.models.Catalogue#MODELS")
  void theBakedFileMatchesItsSource(ModelSource source) {
    Model fresh = source.build();
    Model baked = GlbReader.inspect(ROOT.resolve(source.file())).model();
    assertThat(baked.parts()).as(STALE).hasSameSizeAs(fresh.parts());
    for (int part = 0; part < fresh.parts().size(); part++) {
      assertSame(baked.parts().get(part), fresh.parts().get(part));
    }
    // The file holds a second part in a further node.
    assertThat(baked.nodes().stream().map(ModelNode::name))
        .as(STALE)
        .hasSize(fresh.nodes().size() + fresh.parts().size() - 1)
        .containsAll(fresh.nodes().stream().map(ModelNode::name).toList());
    assertThat(baked.clips()).as(STALE).hasSameSizeAs(fresh.clips());
    for (Clip clip : fresh.clips()) {
      Clip bakedClip = baked.clip(clip.name()).orElseThrow();
      assertThat(bakedClip.seconds()).as(STALE).isEqualTo(clip.seconds());
      for (float time = 0; time < clip.seconds(); time += 0.04f) {
        for (int part = 0; part < fresh.parts().size(); part++) {
          assertClose(posed(baked, part, bakedClip, time), posed(fresh, part, clip, time));
        }
      }
    }
  }

  @ParameterizedTest
  @FieldSource("toybench.assets.models.Catalogue#PORTRAITS")
  void aPortraitIsAFigureOnNothing(Portrait portrait) throws IOException {
    BufferedImage image = ImageIO.read(ROOT.resolve(portrait.file()).toFile());
    assertThat(image.getWidth()).isEqualTo(384);
    assertThat(image.getHeight()).isEqualTo(384);
    assertThat(image.getRGB(192, 192) >>> 24).isEqualTo(255);
    assertThat(image.getRGB(0, 0, 384, 1, null, 0, 384)).as("room above the head").containsOnly(0);
  }

  @Test
  void anUnknownModelIsRefusedWithTheNamesThatExist() {
    assertThatThrownBy(() -> Catalogue.named("car-pink"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("car-pink", "car-red");
  }

  private static void assertSame(Part have, Part want) {
    assertThat(have.geometry().indices()).as(STALE).isEqualTo(want.geometry().indices());
    assertClose(have.geometry().positions(), want.geometry().positions());
    assertClose(have.geometry().normals(), want.geometry().normals());
    assertClose(have.geometry().uvs(), want.geometry().uvs());
    assertThat(have.surface().tint()).as(STALE).isEqualTo(want.surface().tint());
    assertThat(have.surface().texture().argb())
        .as(STALE)
        .isEqualTo(want.surface().texture().argb());
  }

  private static void assertClose(float[] have, float[] want) {
    assertThat(have.length).as(STALE).isEqualTo(want.length);
    float worst = 0;
    for (int i = 0; i < have.length; i++) {
      worst = Math.max(worst, Math.abs(have[i] - want[i]));
    }
    assertThat(worst).as(STALE).isCloseTo(0, within(TOLERANCE));
  }

  private static float[] posed(Model model, int partIndex, Clip clip, float time) {
    Pose pose = new Pose(model);
    pose.blend(clip, time, 1);
    Part part = model.parts().get(partIndex);
    float[] positions = new float[part.geometry().positions().length];
    pose.deform(part, positions, null);
    return positions;
  }
}
