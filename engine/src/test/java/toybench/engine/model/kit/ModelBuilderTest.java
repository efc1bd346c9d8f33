package toybench.engine.model.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;
import toybench.engine.model.Pose;
import toybench.engine.model.kit.Binding.Blend;

class ModelBuilderTest {
  private final Skeleton skeleton = new Skeleton();
  private final Joint shoulder = skeleton.joint("shoulder", skeleton.root(), 0, 1, 0);
  private final Joint elbow = skeleton.joint("elbow", shoulder, 0, 3, 0);
  private final Joint wrist = skeleton.joint("wrist", elbow, 0, 5, 0);

  @Test
  void shapesMergeIntoOnePartAndEachSitsWellInsideItsSwatch() {
    ModelBuilder builder = new ModelBuilder();
    int boxes = 20;
    for (int box = 0; box < boxes; box++) {
      builder.add(0x010203 * box, Shapes.box(1, 1, 1).at(box, 0, 0));
    }
    Model model = builder.build();
    assertThat(model.parts()).hasSize(1);
    assertThat(model.triangleCount()).isEqualTo(12 * boxes);
    Part part = model.parts().getFirst();
    Pixels palette = part.surface().texture();
    float[] uvs = part.geometry().uvs();
    for (int vertex = 0; vertex < uvs.length / 2; vertex++) {
      int x = Math.round(uvs[2 * vertex] * palette.width());
      int y = Math.round(uvs[2 * vertex + 1] * palette.height());
      int colour = 0xFF000000 | 0x010203 * (vertex * boxes / part.geometry().vertexCount());
      assertThat(palette.argb()[(y - 8) * palette.width() + x - 8]).isEqualTo(colour);
      assertThat(palette.argb()[(y + 7) * palette.width() + x + 7]).isEqualTo(colour);
    }
  }

  @Test
  void glassIsASecondSeeThroughPartThatFollowsItsJoint() {
    skeleton.clip("lift", 1, (posture, _) -> posture.of(elbow).move(0, 4, 0));
    Model model =
        new ModelBuilder()
            .gloss(0.5)
            .add(0xFF0000, Shapes.box(1, 1, 1))
            .addGlass(elbow, 0x00FFFF, Shapes.box(2, 2, 2))
            .build(skeleton);
    assertThat(model.parts()).extracting(part -> part.surface().gloss()).containsExactly(0.5f, 1f);
    assertThat(model.parts())
        .extracting(part -> part.surface().tint() >>> 24)
        .containsExactly(0xFF, 0x80);
    Pose pose = new Pose(model);
    pose.blend(model.clip("lift").orElseThrow(), 1, 1);
    assertThat(pose.bounds().maxY()).isCloseTo(5, within(1e-5f));
  }

  @Test
  void aShapeTurnsAboutTheJointItIsBoundTo() {
    skeleton.clip("bend", 1, (posture, time) -> posture.of(elbow).turnZ(-90 * time));
    Model model =
        new ModelBuilder().add(wrist, 0xFF0000, Shapes.box(1, 1, 1).at(0, 5, 0)).build(skeleton);
    Pose pose = new Pose(model);
    assertThat(pose.bounds().centre().distance(0, 5, 0)).isLessThan(1e-5f);
    pose.blend(model.clip("bend").orElseThrow(), 1, 1);
    assertThat(pose.bounds().centre().distance(2, 3, 0)).isLessThan(1e-5f);
  }

  @Test
  void aChainHandsPointsOverWithoutAJump() {
    Chain arm = Chain.of(5, shoulder, elbow, wrist);
    double before = 0;
    for (double y = -3; y < 9; y += 0.01) {
      double along = placeInChain(arm.at(new Vector3d(0.4, y, 0)));
      assertThat(along).isBetween(before, before + 0.02);
      before = along;
    }
    assertThat(before).isEqualTo(2);
    assertThat(placeInChain(arm.at(new Vector3d(0.4, 3, 0)))).isCloseTo(0.5, within(1e-9));
  }

  @Test
  void aClipUndoesWhatOnlyAnotherClipMoves() {
    skeleton.clip("lift", 1, (posture, _) -> posture.of(elbow).move(0, 4, 0));
    skeleton.clip("twist", 1, (posture, time) -> posture.of(wrist).turnY(90 * time));
    Model model = new ModelBuilder().add(elbow, 0, Shapes.box(1, 1, 1)).build(skeleton);
    Pose pose = new Pose(model);
    for (Clip clip : model.clips()) {
      assertThat(clip.channels()).hasSize(2);
      pose.blend(clip, 0.5f, 1);
    }
    assertThat(pose.bounds().centre().length()).isLessThan(1e-5f);
  }

  private double placeInChain(Blend blend) {
    return blend.from().index() - shoulder.index() + blend.share();
  }
}
