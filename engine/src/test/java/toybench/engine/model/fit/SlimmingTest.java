package toybench.engine.model.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.BadInputException;
import toybench.engine.model.Bounds;
import toybench.engine.model.Clip;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;
import toybench.engine.model.Pose;
import toybench.engine.model.Surface;
import toybench.engine.model.gltf.GlbReader;
import toybench.engine.model.gltf.GlbWriter;
import toybench.engine.model.gltf.PublicFiles;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

class SlimmingTest {
  private static final int RED = GeneratedToy.RED;
  private static final int BLUE = GeneratedToy.BLUE;

  @ParameterizedTest
  @CsvSource({"50000, true, HERO", "300000, false, WEAPON"})
  void aGeneratedMetalModelStandsOnTheGroundInItsOwnColours(
      int triangles, boolean threeTextures, Allowance allowance) {
    byte[] glb = GeneratedToy.glb(triangles, threeTextures);
    assertThat(glb.length).isLessThan(ImportFile.MAX_MEGABYTES << 20);

    Model toy = Fitting.fit(Slimming.read(glb, "toy.glb", allowance, Progress.UNWATCHED), 1, 1);

    assertFitted(toy, allowance, 1, 1);
    assertThat(toy.parts()).hasSize(1);
    assertThat(toy.triangleCount()).isGreaterThan(allowance.triangles() * 9 / 10);
    assertColour(toy, place -> place.y < 0.38, BLUE);
    assertColour(toy, place -> place.y > 0.43 && place.y < 0.48, GeneratedToy.YELLOW);
    assertColour(toy, place -> place.y > 0.52 && place.z < 0, RED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "box-meshopt-texture-transform",
        "car-negative-scale",
        "cat-webp",
        "chess-draco",
        "fox-skinned-nonindexed",
        "garden-meshopt",
        "knight-skinned-clips",
        "lumberjack-sketchfab-skinned",
        "monkey-plain",
        "morph-primitives",
        "portal-interleaved-jpeg",
        "robot-quantized-skinned",
        "tree-sketchfab-png",
        "triangles-meshopt-skinned",
        "vertex-colours"
      })
  void everyPublicFileFitsAsAHeroAndAsAWeapon(String name) throws IOException {
    Model model = GlbReader.read(PublicFiles.read(name + ".glb"), name);
    for (Allowance allowance : List.of(Allowance.HERO, Allowance.WEAPON)) {
      assertFitted(Fitting.fit(slim(model, allowance), 3, 3.8), allowance, 3, 3.8);
    }
  }

  @Test
  void aSimplifiedRigMovesAsItsOriginalDoes() throws IOException {
    Model knight = GlbReader.read(PublicFiles.read("knight-skinned-clips.glb"), "knight");
    Model simplified = slim(knight, Allowance.WEAPON);
    for (float seconds : new float[] {0.1f, 0.3f, 0.5f}) {
      Pose before = new Pose(knight);
      before.blend(knight.clip("Running_A").orElseThrow(), seconds, 1);
      Pose after = new Pose(simplified);
      after.blend(simplified.clip("run").orElseThrow(), seconds, 1);
      assertThat(after.bounds().centre().distance(before.bounds().centre())).isLessThan(0.05f);
      assertThat(after.bounds().depth()).isCloseTo(before.bounds().depth(), within(0.1f));
    }
  }

  @Test
  void aModelWithinItsAllowanceIsUntouched() {
    Model ball = ball(20);
    assertThat(slim(ball, Allowance.ENEMY)).isEqualTo(ball);
  }

  @Test
  void aSlimmedModelIsNotSlimmedAgainOnceStored() {
    Model stored = GlbReader.read(GlbWriter.write(slim(ball(100), Allowance.WEAPON)), "stored");
    assertThat(slim(stored, Allowance.WEAPON)).isEqualTo(stored);
  }

  @Test
  void looseTrianglesWithAPaletteKeepTheirShapeAndColours() {
    Model ball = slim(unweldedWithPalette(ball(150)), Allowance.WEAPON);

    assertThat(ball.triangleCount()).isBetween(2000, Allowance.WEAPON.triangles());
    assertThat(area(ball)).isCloseTo(4 * Math.PI, within(0.2));
    assertColour(ball, place -> place.y > 0.1, RED);
    assertColour(ball, place -> place.y < -0.1, BLUE);
  }

  @Test
  void thousandsOfTinyPartsAreThinnedRatherThanLost() {
    Model beads = beads();
    Model thinned = slim(beads, Allowance.WEAPON);

    assertFitted(Fitting.fit(thinned, 2, 2), Allowance.WEAPON, 2, 2);
    assertThat(area(thinned)).isGreaterThan(area(beads) / 2);
    assertThat(new Pose(thinned).bounds().height()).isCloseTo(2, within(0.2f));
    assertColour(thinned, place -> place.y > 0.2, RED);
  }

  @Test
  void aSeeThroughShellIsDrawnAfterWhatIsInsideIt() {
    Part core = ball(100).parts().getFirst();
    Geometry shell =
        new ModelBuilder().add(0, Shapes.sphere(2, 100)).build().parts().getFirst().geometry();
    Part glass = new Part(0, shell, new Surface(0x40ffffff, null, 1, false), null);

    Model globe =
        slim(new Model(ball(4).nodes(), List.of(glass, core), List.of()), Allowance.WEAPON);

    List<Integer> alphas = colours(globe, _ -> true).stream().map(argb -> argb >>> 24).toList();
    assertThat(alphas).containsOnly(0xff, 0x40).isSortedAccordingTo(Comparator.reverseOrder());
  }

  @Test
  void progressRisesToTheEnd() {
    List<Double> shares = new ArrayList<>();
    Slimming.slim(ball(100), "ball", Allowance.WEAPON, shares::add);
    assertThat(shares).isSorted().hasSizeGreaterThan(100).endsWith(1.0);
  }

  @Test
  void progressCanStopTheWork() {
    Progress impatient =
        share -> {
          if (share > 0.5) {
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> Slimming.slim(ball(100), "ball", Allowance.WEAPON, impatient))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void aModelWithNoSizeIsRefused() {
    Model speck = Fitting.placed(ball(8), new Vector3f(), new Quaternionf(), 0);
    assertThatThrownBy(() -> slim(speck, Allowance.HERO))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("model.glb: it has no size");
  }

  @ParameterizedTest
  @CsvSource({"TURN, 3, 2, 1", "TIP, 1, 3, 2", "ROLL, 2, 1, 3"})
  void aQuarterTurnSwapsTwoSidesAndFourComeFullCircle(
      QuarterTurn turn, float width, float height, float depth) {
    Model brick = new ModelBuilder().add(RED, Shapes.box(1, 2, 3).at(5, 6, 7)).build();

    Bounds once = new Pose(turn.of(brick)).bounds();
    Bounds round = new Pose(turn.of(turn.of(turn.of(turn.of(brick))))).bounds();

    assertThat(new float[] {once.width(), once.height(), once.depth()})
        .containsExactly(new float[] {width, height, depth}, within(1e-4f));
    assertThat(round.centre().distance(5, 6, 7)).isLessThan(1e-4f);
  }

  private static Model slim(Model model, Allowance allowance) {
    return Slimming.slim(model, "model.glb", allowance, Progress.UNWATCHED);
  }

  private static Model ball(int sides) {
    return new ModelBuilder().add(RED, Shapes.sphere(1, sides)).build();
  }

  /** 4,000 cubes spread evenly over a ball, each a part of its own. */
  static Model beads() {
    List<Part> parts = new ArrayList<>();
    for (int bead = 0; bead < 4000; bead++) {
      double y = (bead + 0.5) / 2000 - 1;
      Shape cube =
          Shapes.box(0.025, 0.025, 0.025).at(Math.sqrt(1 - y * y), y, 0).turnedY(137.5 * bead);
      parts.addAll(new ModelBuilder().add(y > 0 ? RED : BLUE, cube).build().parts());
    }
    return new Model(ball(4).nodes(), parts, List.of());
  }

  /** As vertex colours are read: each triangle has its own corners, and its own pixel. */
  static Model unweldedWithPalette(Model model) {
    Geometry welded = model.parts().getFirst().geometry();
    int corners = welded.indices().length;
    int side = 256;
    float[] positions = new float[corners * 3];
    float[] uvs = new float[corners * 2];
    int[] argb = new int[side * side];
    for (int corner = 0; corner < corners; corner++) {
      System.arraycopy(welded.positions(), welded.indices()[corner] * 3, positions, corner * 3, 3);
      int pixel = corner / 3;
      uvs[corner * 2] = (pixel % side + 0.5f) / side;
      uvs[corner * 2 + 1] = (pixel / side + 0.5f) / side;
      argb[pixel] = 0xff000000 | (positions[corner * 3 + 1] > 0 ? RED : BLUE);
    }
    Geometry loose = new Geometry(positions, positions, uvs, IntStream.range(0, corners).toArray());
    Surface palette = new Surface(0xffffffff, new Pixels(side, side, argb), 0, false);
    return new Model(model.nodes(), List.of(new Part(0, loose, palette, null)), List.of());
  }

  private static double area(Model model) {
    Soup soup = Soup.of(model);
    return soup.area(soup.indices());
  }

  private static void assertFitted(Model model, Allowance allowance, double height, double width) {
    Bounds box = Fitting.standing(model).bounds();
    assertThat(new Vector3f(box.centre().x, box.minY(), box.centre().z).length()).isLessThan(1e-3f);
    assertThat(Math.max(box.height() / height, Math.max(box.width(), box.depth()) / width))
        .isCloseTo(1, within(1e-3));
    assertThat(model.triangleCount()).isBetween(1, allowance.triangles());
    assertThat(model.clips()).extracting(Clip::name).isSubsetOf("idle", "run");
    assertThat(model.parts().stream().map(Part::surface).distinct())
        .hasSizeLessThanOrEqualTo(allowance.surfaces())
        .map(Surface::texture)
        .filteredOn(Objects::nonNull)
        .allMatch(
            texture -> Math.max(texture.width(), texture.height()) <= allowance.textureSide());
  }

  private static void assertColour(Model model, Predicate<Vector3f> where, int rgb) {
    assertThat(colours(model, where))
        .isNotEmpty()
        .filteredOn(argb ->
            IntStream.of(0, 8, 16, 24)
                .anyMatch(shift ->
                    Math.abs((argb >> shift & 0xff) - ((0xff000000 | rgb) >> shift & 0xff)) > 16))
        .map(Integer::toHexString)
        .isEmpty();
  }

  /** The colour at the middle of each triangle whose middle is somewhere, in drawing order. */
  private static List<Integer> colours(Model model, Predicate<Vector3f> where) {
    Soup soup = Soup.of(model);
    Paints paints = new Paints(soup);
    Facet facet = new Facet();
    List<Integer> colours = new ArrayList<>();
    for (int triangle = 0; triangle < soup.triangleCount(); triangle++) {
      facet.set(soup, soup.indices(), triangle);
      Vector3f middle = new Vector3f(facet.a).add(facet.b).add(facet.c).div(3);
      if (where.test(middle)) {
        paints.add(triangle, middle);
        colours.add(paints.take());
      }
    }
    return colours;
  }
}
