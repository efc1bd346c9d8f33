package toybench.assets.models.oddarms.heroes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.FieldSource;
import toybench.assets.models.oddarms.Toy;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;
import toybench.engine.model.gltf.GlbWriter;

@ParameterizedClass
@FieldSource("toybench.assets.models.oddarms.heroes.Heroes#ALL")
class HeroesTest {
  private final Model detailed;
  private final Model simple;

  HeroesTest(Toy hero) {
    detailed = hero.detailed().get();
    simple = hero.simple().get();
  }

  @Test
  void bothModelsStandCentredOnTheGroundAtAHerosSize() {
    for (Model model : List.of(detailed, simple)) {
      Bounds rest = new Pose(model).bounds();
      assertThat(rest.minY()).isCloseTo(0, within(0.01f));
      assertThat(rest.maxY()).isCloseTo(2.6f, within(0.1f));
      assertThat(Math.max(rest.width(), rest.depth())).isLessThanOrEqualTo(3.4f);
      assertThat(Math.hypot(rest.centre().x, rest.centre().z)).isLessThan(0.35);
    }
  }

  @Test
  void theDetailedModelIsRiggedAndWithinItsBudgets() {
    assertThat(detailed.skinned()).isTrue();
    assertThat(detailed.clips()).extracting(Clip::name).containsExactly("idle", "run");
    assertThat(detailed.triangleCount()).isLessThanOrEqualTo(6000);
    assertThat(GlbWriter.write(detailed).length).isLessThanOrEqualTo(300_000);
  }

  @Test
  void theSimpleModelIsStillAndWithinItsBudget() {
    assertThat(simple.skinned()).isFalse();
    assertThat(simple.clips()).isEmpty();
    assertThat(simple.triangleCount()).isLessThanOrEqualTo(400);
  }

  @Test
  void theClipsMoveVisiblyAndLoopWithoutAJump() {
    for (Clip clip : detailed.clips()) {
      Pose start = pose(clip, 0);
      assertThat(distance(start, pose(clip, clip.seconds()))).isLessThan(1e-3);
      assertThat(distance(start, pose(clip, clip.seconds() / 4))).isGreaterThan(0.1);
    }
  }

  @Test
  void nothingSinksIntoTheGround() {
    for (Clip clip : detailed.clips()) {
      for (float time = 0; time < clip.seconds(); time += 0.02f) {
        assertThat(pose(clip, time).bounds().minY()).isGreaterThan(-0.02f);
      }
    }
  }

  private Pose pose(Clip clip, float seconds) {
    Pose pose = new Pose(detailed);
    pose.blend(clip, seconds, 1);
    return pose;
  }

  /** The furthest that any painted vertex moves along an axis. */
  private double distance(Pose from, Pose to) {
    Part part = detailed.parts().getFirst();
    float[] a = new float[part.geometry().positions().length];
    float[] b = new float[a.length];
    from.deform(part, a, null);
    to.deform(part, b, null);
    return IntStream.range(0, a.length).mapToDouble(i -> Math.abs(a[i] - b[i])).max().orElseThrow();
  }
}
