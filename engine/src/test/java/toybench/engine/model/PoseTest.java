package toybench.engine.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import org.assertj.core.data.Offset;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import toybench.engine.model.Clip.Channel;
import toybench.engine.model.Clip.Property;

class PoseTest {
  private static final Offset<Float> CLOSE = within(1e-5f);
  private static final float HALF_ROOT_TWO = 0.70710677f;
  private static final int HIP = 0;
  private static final int ARM = 1;
  private static final int LEG = 2;

  private static final Surface PAINT = new Surface(0xffffffff, null, 0, false);
  private static final Geometry TRIANGLE =
      new Geometry(
          new float[] {0, 0, 0, 1, 1, 0, 2, 1, 0},
          new float[] {1, 0, 0, 1, 0, 0, HALF_ROOT_TWO, HALF_ROOT_TWO, 0},
          new float[6],
          new int[] {0, 1, 2});

  /** The first vertex follows the hip, the last the arm, and the middle one both. */
  private static final Part SKINNED =
      new Part(
          LEG,
          TRIANGLE,
          PAINT,
          new Skin(
              new int[] {HIP, ARM},
              List.of(new Matrix4f(), new Matrix4f().translation(0, -1, 0)),
              new int[] {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0},
              new float[] {1, 0, 0, 0, 0.5f, 0.5f, 0, 0, 1, 0, 0, 0}));

  private static final Part RIGID = new Part(ARM, TRIANGLE, PAINT, null);
  private static final Channel RAISE_ARM =
      channel(ARM, Property.ROTATION, 0, 0, 0, 1, 0, 0, HALF_ROOT_TWO, HALF_ROOT_TWO);
  private static final Channel SLIDE_LEG = channel(LEG, Property.TRANSLATION, 0, 0, 0, 8, 0, 0);

  private final Pose pose =
      new Pose(
          new Model(
              List.of(node(ModelNode.NO_PARENT, 0), node(HIP, 1), node(HIP, -1)),
              List.of(SKINNED, RIGID),
              List.of()));
  private final float[] positions = new float[9];
  private final float[] normals = new float[9];

  @Test
  void atRestASkinIgnoresItsNodeAndARigidPartFollowsIts() {
    pose.deform(SKINNED, positions, null);
    assertThat(positions).containsExactly(TRIANGLE.positions());
    assertThat(pose.bounds()).isEqualTo(new Bounds(0, 0, 0, 2, 2, 0));
  }

  @Test
  void verticesAndNormalsFollowTheirJointsByWeight() {
    pose.blend(clip(RAISE_ARM), 1, 1);
    pose.deform(SKINNED, positions, normals);
    assertThat(positions).containsExactly(new float[] {0, 0, 0, 0.5f, 1.5f, 0, 0, 3, 0}, CLOSE);
    float h = HALF_ROOT_TWO;
    assertThat(normals).containsExactly(new float[] {1, 0, 0, h, h, 0, -h, h, 0}, CLOSE);
  }

  @Test
  void timeIsClampedToTheClip() {
    pose.blend(clip(SLIDE_LEG), 5, 1);
    assertThat(pose.world(LEG).m30()).isEqualTo(8);
    pose.blend(clip(SLIDE_LEG), -5, 1);
    assertThat(pose.world(LEG).m30()).isZero();
  }

  @Test
  void aWeightMovesPartOfTheWayFromTheCurrentPose() {
    pose.blend(clip(SLIDE_LEG), 0.5f, 1);
    pose.blend(clip(SLIDE_LEG), 1, 0.25f);
    assertThat(pose.world(LEG).m30()).isEqualTo(5);
    pose.reset();
    assertThat(pose.world(LEG).m30()).isZero();
  }

  @Test
  void aSteppedChannelHoldsUntilItsNextKey() {
    Channel stepped =
        new Channel(LEG, Property.TRANSLATION, SLIDE_LEG.times(), SLIDE_LEG.values(), true);
    pose.blend(clip(stepped), 0.99f, 1);
    assertThat(pose.world(LEG).m30()).isZero();
  }

  @Test
  void rotationsTurnTheShortWayRound() {
    float h = HALF_ROOT_TWO;
    pose.blend(clip(channel(ARM, Property.ROTATION, 0, 0, 0, 1, 0, 0, -h, -h)), 0.5f, 1);
    assertThat(pose.world(ARM).m00()).isCloseTo(h, CLOSE);
    assertThat(pose.world(ARM).m01()).isCloseTo(h, CLOSE);
  }

  @Test
  void aSubtreeBlendLeavesTheOtherLimbsAlone() {
    Clip both = clip(RAISE_ARM, SLIDE_LEG);
    pose.blend(both, 1, 1, ARM);
    assertThat(pose.world(ARM).m01()).isCloseTo(1, CLOSE);
    assertThat(pose.world(LEG).m30()).isZero();
    pose.blend(both, 1, 1, HIP);
    assertThat(pose.world(LEG).m30()).isEqualTo(8);
  }

  @Test
  void normalsStayOutwardAndSquareOnAStretchedMirroredPart() {
    pose.blend(clip(channel(HIP, Property.SCALE, 1, 1, 1, -3, 4, 1)), 1, 1);
    pose.deform(RIGID, positions, normals);
    assertThat(pose.mirrors(RIGID)).isTrue();
    assertThat(normals).containsExactly(new float[] {-1, 0, 0, -1, 0, 0, -0.8f, 0.6f, 0}, CLOSE);
  }

  @Test
  void aPartScaledToNothingKeepsUnitNormals() {
    pose.blend(clip(channel(HIP, Property.SCALE, 1, 1, 1, 0, 0, 0)), 1, 1);
    pose.deform(RIGID, positions, normals);
    assertThat(new Vector3f(normals).length()).isEqualTo(1);
  }

  /** Replays depend on these bits: a change here, or in JOML, breaks recorded runs. */
  @Test
  void aPoseHasTheSameBitsEverywhere() {
    Clip both = clip(RAISE_ARM, SLIDE_LEG);
    pose.blend(both, 0.3f, 1);
    pose.blend(both, 0.9f, 0.4f);
    pose.deform(SKINNED, positions, normals);
    assertThat(31 * Arrays.hashCode(positions) + Arrays.hashCode(normals)).isEqualTo(878126480);
  }

  @Test
  void aFrameAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Clip both = clip(RAISE_ARM, SLIDE_LEG);
    int frames = 1000;
    frame(both);
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < frames; i++) {
      frame(both);
    }
    // The smallest object takes 16 bytes.
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(8L * frames);
  }

  private void frame(Clip clip) {
    pose.reset();
    pose.blend(clip, 0.3f, 0.5f);
    pose.blend(clip, 0.6f, 1, ARM);
    pose.deform(SKINNED, positions, normals);
    pose.deform(RIGID, positions, normals);
  }

  private static ModelNode node(int parent, float y) {
    return new ModelNode("", parent, new Vector3f(0, y, 0), new Quaternionf(), new Vector3f(1));
  }

  private static Channel channel(int node, Property property, float... twoKeys) {
    return new Channel(node, property, new float[] {0, 1}, twoKeys, false);
  }

  private static Clip clip(Channel... channels) {
    return new Clip("test", 1, List.of(channels));
  }
}
