package toybench.engine.model.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static toybench.engine.model.gltf.GlbSketch.PRIMITIVE;

import java.util.Base64;
import org.junit.jupiter.api.Test;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Pose;

class GlbGeometryTest {
  private final GlbSketch file = GlbSketch.triangle();

  @Test
  void missingNormalsAreFlat() {
    assertThat(geometry(file).normals()).containsExactly(0, 0, 1, 0, 0, 1, 0, 0, 1);
  }

  @Test
  void zeroAndOverlongNormalsAreRepaired() {
    file.attribute("NORMAL", 3, 0, 0, 0, 5, 0, 0, Float.NaN, 0, 0);
    assertThat(geometry(file).normals()).containsExactly(0, 0, 1, 1, 0, 0, 0, 0, 1);
  }

  @Test
  void everyTriangleOfAStripFacesTheSameWay() {
    assertTwoTrianglesFaceForward(
        GlbSketch.mesh(0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0).set(PRIMITIVE + "/mode", "5"));
  }

  @Test
  void everyTriangleOfAFanFacesTheSameWay() {
    assertTwoTrianglesFaceForward(
        GlbSketch.mesh(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0).set(PRIMITIVE + "/mode", "6"));
  }

  @Test
  void anUnusedVertexDoesNotWidenTheBounds() {
    GlbSketch stray = GlbSketch.mesh(9, 9, 9, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    stray.set(PRIMITIVE + "/indices", "%d", stray.indices(new byte[] {1, 2, 3}));
    assertThat(bounds(stray)).isEqualTo(new Bounds(0, 0, 0, 1, 1, 0));
  }

  @Test
  void aSparseAccessorReplacesSomeValues() {
    int places = file.view((byte) 2);
    file.accessor(3, 0, 7, 0);
    file.set(
        "/accessors/0/sparse",
        "{count: 1, indices: {bufferView: %d, componentType: 5121}, values: {bufferView: %d}}",
        places,
        places + 1);
    assertThat(geometry(file).positions()).containsExactly(0, 0, 0, 1, 0, 0, 0, 7, 0);
  }

  @Test
  void aBufferMayBeADataUriOfStridedNormalisedBytes() {
    byte[] padded = {0, 0, 0, 9, 127, 0, 0, 9, 0, -128, 0, 9};
    file.set("/buffers/0/uri", "'data:;base64,%s'", Base64.getEncoder().encodeToString(padded))
        .set("/bufferViews/0", "{buffer: 0, byteLength: 12, byteStride: 4}")
        .set("/accessors/0/componentType", "5120")
        .set("/accessors/0/normalized", "true");
    assertThat(geometry(file).positions()).containsExactly(0, 0, 0, 1, 0, 0, 0, -1, 0);
  }

  @Test
  void aChildListedFirstComesAfterItsParent() {
    file.set("/nodes", "[{name: 'child', mesh: 0}, {name: 'parent', children: [0]}]")
        .set("/scenes/0/nodes", "[1]");
    assertThat(file.read().nodes()).extracting(ModelNode::name).containsExactly("parent", "child");
  }

  @Test
  void nodesOutsideTheSceneAreNotDrawn() {
    file.set("/nodes", "[{mesh: 0}, {mesh: 0}]");
    assertThat(file.read().triangleCount()).isOne();
  }

  @Test
  void aMirroringMatrixKeepsItsMirror() {
    file.set("/nodes/0/matrix", "[2,0,0,0, 0,-3,0,0, 0,0,1,0, 10,0,0,1]");
    Model model = file.read();
    assertThat(bounds(file)).isEqualTo(new Bounds(10, -3, 0, 12, 0, 0));
    assertThat(new Pose(model).mirrors(model.parts().getFirst())).isTrue();
  }

  @Test
  void instancesShareOneGeometry() {
    file.set(
        "/nodes/0/extensions/EXT_mesh_gpu_instancing",
        "{attributes: {TRANSLATION: %d}}",
        file.accessor(3, 0, 0, 0, 4, 0, 0));
    Model model = file.read();
    assertThat(bounds(file).width()).isEqualTo(5);
    assertThat(model.parts().get(1).geometry()).isSameAs(model.parts().get(0).geometry());
  }

  @Test
  void aVertexKeepsItsFourStrongestJoints() {
    file.set("/nodes", "[{mesh: 0, skin: 0}, {translation: [0, 0, 10]}]")
        .set("/skins", "[{joints: [0, 1]}]")
        .attribute("JOINTS_0", 4, new float[12])
        .attribute("WEIGHTS_0", 4, 2, 2, 1, 2, 2, 2, 1, 2, 2, 2, 1, 2)
        .attribute("JOINTS_1", 4, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
        .attribute("WEIGHTS_1", 4, 4, 0, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0);
    assertThat(bounds(file).maxZ()).isCloseTo(4, within(1e-5f));
  }

  @Test
  void aCubicSplineFollowsItsTangents() {
    file.set(
        "/animations",
        """
        [{channels: [{sampler: 0, target: {node: 0, path: 'translation'}}],
          samplers: [{input: %d, output: %d, interpolation: 'CUBICSPLINE'}]}]\
        """,
        file.accessor(1, 0, 2),
        file.accessor(3, 9, 9, 9, 0, 0, 0, 0, 4, 0, 0, -4, 0, 1, 0, 0, 9, 9, 9));
    Model model = file.read();
    Clip clip = model.clips().getFirst();
    Pose pose = new Pose(model);
    pose.blend(clip, 1, 1);
    assertThat(clip.name()).isEqualTo("animation_0");
    assertThat(pose.world(0).m30()).isEqualTo(0.5f);
    assertThat(pose.world(0).m31()).isEqualTo(2);
  }

  private static void assertTwoTrianglesFaceForward(GlbSketch sketch) {
    float[] normals = geometry(sketch).normals();
    assertThat(normals).hasSize(18);
    assertThat(new float[] {normals[2], normals[17]}).containsOnly(1);
  }

  private static Geometry geometry(GlbSketch sketch) {
    return sketch.read().parts().getFirst().geometry();
  }

  private static Bounds bounds(GlbSketch sketch) {
    return new Pose(sketch.read()).bounds();
  }
}
