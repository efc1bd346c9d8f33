package toybench.assets.models.bisonlaunch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.assets.models.Catalogue;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;

class CandyLandTest {
  private static final Model BISON = Catalogue.named("bison").build();

  @ParameterizedTest
  @CsvSource({
    "bison, -1.3, 1.92, 7000",
    "glider, -1.62, 0.55, 500",
    "rocket, -1.08, 0.32, 500",
    "bear, -1.15, 1.15, 900",
    "balloon, -2.03, 1, 300",
    "coin, -0.74, 0.74, 300",
    "can, -0.98, 0.98, 500",
    "sweet, -1, 1, 1100",
    "car, -1, 1.38, 2500",
    "car-wrecked, -1, 0.68, 2500",
    "ring, 0, 4.76, 3000",
    "flag, 0, 6.38, 800"
  })
  void aModelIsOnePartAtItsGameSizeWithinItsBudget(
      String name, float bottom, float top, int triangles) {
    Model model = Catalogue.named(name).build();
    Bounds bounds = new Pose(model).bounds();
    assertThat(bounds.minY()).isCloseTo(bottom, within(0.03f));
    assertThat(bounds.maxY()).isCloseTo(top, within(0.03f));
    assertThat(model.parts()).hasSize(1);
    assertThat(model.triangleCount()).isLessThanOrEqualTo(triangles);
  }

  @Test
  void theBisonHasTheClipsAndJointsThatTheGameUses() {
    assertThat(BISON.clips())
        .extracting(Clip::name)
        .containsExactly("idle", "fly", "dive", "scrape", "rest");
    assertThat(BISON.nodes()).extracting(ModelNode::name).contains("back", "feet");
  }

  @ParameterizedTest
  @ValueSource(strings = {"idle", "fly", "dive", "scrape", "rest"})
  void aClipMovesAndEndsAsItBegan(String clip) {
    assertThat(distance(pose(clip, 0), pose(clip, 0.2f))).isGreaterThan(0.03);
    assertThat(distance(pose(clip, 0), pose(clip, 1))).isLessThan(1e-3);
  }

  @ParameterizedTest
  @ValueSource(strings = {"idle", "scrape", "rest"})
  void onTheGroundHeNeitherFloatsNorSinks(String clip) {
    for (int tenth = 0; tenth < 10; tenth++) {
      assertThat(pose(clip, tenth / 10f).bounds().minY()).isBetween(-1.45f, -1.28f);
    }
  }

  @Test
  void heDivesHeadFirst() {
    Vector3f feetToHead = place("head", "dive").sub(place("feet", "dive")).normalize();
    assertThat(feetToHead.y).isLessThan(-0.95f);
  }

  private static Pose pose(String name, float share) {
    Clip clip = BISON.clip(name).orElseThrow();
    Pose pose = new Pose(BISON);
    pose.blend(clip, share * clip.seconds(), 1);
    return pose;
  }

  private static Vector3f place(String joint, String clip) {
    int node = BISON.nodes().stream().map(ModelNode::name).toList().indexOf(joint);
    return pose(clip, 0).world(node).getTranslation(new Vector3f());
  }

  /** The furthest that any vertex moves along an axis. */
  private static double distance(Pose from, Pose to) {
    Part part = BISON.parts().getFirst();
    float[] a = new float[part.geometry().positions().length];
    float[] b = new float[a.length];
    from.deform(part, a, null);
    to.deform(part, b, null);
    return IntStream.range(0, a.length).mapToDouble(i -> Math.abs(a[i] - b[i])).max().orElseThrow();
  }
}
