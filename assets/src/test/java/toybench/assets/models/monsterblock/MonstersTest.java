package toybench.assets.models.monsterblock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.assets.models.Catalogue;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;

@ParameterizedClass
@CsvSource({"monster-animated, 5.6", "bongo-animated, 4.5", "bolt-animated, 4.9"})
class MonstersTest {
  private final Model model;
  private final float height;

  MonstersTest(String name, float height) {
    this.model = Catalogue.named(name).build();
    this.height = height;
  }

  @Test
  void itStandsOnTheGroundAtItsGameHeightRoundItsPivot() {
    Bounds rest = new Pose(model).bounds();
    assertThat(rest.minY()).isCloseTo(0, within(0.01f));
    assertThat(rest.maxY()).isCloseTo(height, within(0.03f));
    Vector3f centre = pose("idle", 0).bounds().centre();
    assertThat(Math.hypot(centre.x, centre.z)).isLessThan(0.3);
  }

  @Test
  void itIsOneSkinnedPartWithinTheTriangleBudget() {
    assertThat(model.parts()).hasSize(1);
    assertThat(model.skinned()).isTrue();
    assertThat(model.triangleCount()).isLessThanOrEqualTo(9000);
  }

  @Test
  void itHasTheClipsThatTheGamePlays() {
    assertThat(model.clips())
        .extracting(Clip::name, Clip::seconds)
        .containsExactly(
            tuple("idle", 2f),
            tuple("run", 0.6f),
            tuple("slash", 0.42f),
            tuple("stomp", 0.5f),
            tuple("carry", 0.2f));
  }

  @Test
  void theSpineCarriesTheUpperBodyAndNothingElse() {
    assertThat(below("spine"))
        .contains("head", "arm.L", "hand.L", "hand.R")
        .noneMatch(name -> name.matches("(leg|foot|tail).*"));
    assertThat(below("arm.L")).contains("hand.L").doesNotContain("hand.R");
  }

  @Test
  void itCanTurnRoundInAnAvenueWhateverItIsDoing() {
    int headings = 90;
    double[] reach = new double[2 * headings];
    for (Pose frame : everyFrame()) {
      float[] xyz = vertices(frame);
      for (int heading = 0; heading < reach.length; heading++) {
        double x = Math.cos(Math.PI * heading / headings);
        double z = Math.sin(Math.PI * heading / headings);
        for (int i = 0; i < xyz.length; i += 3) {
          reach[heading] = Math.max(reach[heading], x * xyz[i] + z * xyz[i + 2]);
        }
      }
    }
    double widest =
        IntStream.range(0, headings)
            .mapToDouble(i -> reach[i] + reach[i + headings])
            .max()
            .orElseThrow();
    // The true span can lie between two headings.
    assertThat(widest / Math.cos(Math.PI / headings / 2)).isLessThanOrEqualTo(4.8);
    assertThat(pose("idle", 0).bounds().depth()).isLessThanOrEqualTo(3.6f);
  }

  @Test
  void nothingSinksIntoTheGround() {
    assertThat(everyFrame()).allMatch(frame -> frame.bounds().minY() > -0.02f);
  }

  @Test
  void idleAndRunMoveVisiblyAndLoopWithoutAJump() {
    for (String name : List.of("idle", "run")) {
      float seconds = model.clip(name).orElseThrow().seconds();
      assertThat(distance(pose(name, 0), pose(name, seconds))).isLessThan(1e-3);
      assertThat(distance(pose(name, 0), pose(name, seconds / 4))).isGreaterThan(0.3);
    }
  }

  @Test
  void blowsLandWithinATenthOfASecond() {
    Vector3f strike = place("hand.R", "slash", 0.1f);
    assertThat(strike.x).isGreaterThan(1.5f);
    assertThat(strike.distance(place("hand.R", "slash", 0.04f))).isGreaterThan(1.5f);
    assertThat(place("foot.R", "stomp", 0.04f).y).isGreaterThan(1);
    assertThat(place("foot.R", "stomp", 0.1f).y)
        .isCloseTo(place("foot.R", "idle", 0).y, within(0.01f));
  }

  @Test
  void aCarIsCarriedAboveTheLeftShoulder() {
    Vector3f hand = place("hand.L", "carry", 0);
    assertThat(hand.y).isGreaterThan(place("arm.L", "carry", 0).y + 0.5f);
    assertThat(hand.z).isLessThan(-1);
  }

  private Pose pose(String clip, float seconds) {
    Pose pose = new Pose(model);
    pose.blend(model.clip(clip).orElseThrow(), seconds, 1);
    return pose;
  }

  private List<Pose> everyFrame() {
    List<Pose> frames = new ArrayList<>();
    for (Clip clip : model.clips()) {
      for (int frame = 0; frame <= Math.round(clip.seconds() * 100); frame++) {
        frames.add(pose(clip.name(), frame / 100f));
      }
    }
    return frames;
  }

  private float[] vertices(Pose pose) {
    Part part = model.parts().getFirst();
    float[] positions = new float[part.geometry().positions().length];
    pose.deform(part, positions, null);
    return positions;
  }

  /** The furthest that any vertex moves along an axis. */
  private double distance(Pose from, Pose to) {
    float[] a = vertices(from);
    float[] b = vertices(to);
    return IntStream.range(0, a.length).mapToDouble(i -> Math.abs(a[i] - b[i])).max().orElseThrow();
  }

  private Vector3f place(String joint, String clip, float seconds) {
    int node = model.nodes().stream().map(ModelNode::name).toList().indexOf(joint);
    return pose(clip, seconds).world(node).getTranslation(new Vector3f());
  }

  private List<String> below(String joint) {
    List<String> names = new ArrayList<>(List.of(joint));
    for (ModelNode node : model.nodes()) {
      if (node.parent() != ModelNode.NO_PARENT
          && names.contains(model.nodes().get(node.parent()).name())) {
        names.add(node.name());
      }
    }
    return names;
  }
}
