package toybench.engine.model.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Size;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ShapesTest {
  private record Edge(Vector3dc from, Vector3dc to) {}

  /** Each solid, with the volume that geometry gives it. */
  static Stream<Arguments> solids() {
    double pi = Math.PI;
    Outline ell = Outline.from(0, 0).to(0, 2).to(1, 2).to(1, 1).to(3, 1).to(3, 0);
    Tube bend = Tube.from(0, 0, 0, 0.1).to(2, 0.2, 0, 0.1).to(4, 0, 0.2, 0.1);
    return Stream.of(
        argumentSet("box", Shapes.box(1, 2, 3), 6),
        argumentSet("rounded box", Shapes.roundedBox(2, 2, 2, 0.5, 4), 4 + 0.75 * pi + pi / 6),
        argumentSet("sphere", Shapes.sphere(1, 32), 4 * pi / 3),
        argumentSet("ellipsoid", Shapes.ellipsoid(1, 2, 3, 32), 8 * pi),
        argumentSet("pebble", Shapes.pebble(1, 1, 1, 32), 5.35),
        argumentSet("capsule", Shapes.capsule(1, 4, 32), 2 * pi + 4 * pi / 3),
        argumentSet("cylinder", Shapes.cylinder(1, 2, 24), 2 * pi),
        argumentSet("cone", Shapes.cone(1, 3, 24), pi),
        argumentSet("torus", Shapes.torus(2, 0.5, 32, 24), pi * pi),
        argumentSet("concave extrusion", ell.extruded(2), 8),
        argumentSet("bent tube", bend.shape(24, 4), 0.131),
        argumentSet("mirrored", Shapes.cone(1, 3, 24).turnedX(30).scaled(1, -2, 1), 2 * pi),
        argumentSet("paired", Shapes.box(1, 1, 1).pointing(1, 2, 3).at(0, 0, 2).pairedZ(), 2));
  }

  @ParameterizedTest
  @MethodSource("solids")
  void aSolidIsClosedAndHoldsItsVolume(Shape shape, double volume) {
    assertClosed(shape);
    assertThat(volumeOf(shape)).isCloseTo(volume, withinPercentage(3));
  }

  @ParameterizedTest
  @MethodSource("solids")
  void normalsAreUnitLengthAndPointOutOfTheirFaces(Shape shape) {
    List<Vector3d> normals = shape.normals();
    for (int[] face : shape.faces()) {
      Vector3d outward = shape.area(face).normalize();
      for (int point : face) {
        assertThat(normals.get(point).length()).isCloseTo(1, within(1e-9));
        assertThat(normals.get(point).dot(outward)).isPositive();
      }
    }
  }

  @Test
  void aSphereIsSmoothAndABoxIsSharp() {
    Shape sphere = Shapes.sphere(1, 16);
    for (int point = 0; point < sphere.points().size(); point++) {
      assertThat(sphere.normals().get(point).dot(sphere.points().get(point))).isGreaterThan(0.99);
    }
    assertThat(Shapes.box(1, 2, 3).normals())
        .allSatisfy(n -> assertThat(Math.abs(n.get(n.maxComponent()))).isCloseTo(1, within(1e-9)));
  }

  @Property(seed = "1", tries = 100)
  void anyStarShapedOutlineExtrudesToItsArea(
      @ForAll @Size(min = 3, max = 14) List<@DoubleRange(min = 0.2, max = 3) Double> reaches) {
    double step = 2 * Math.PI / reaches.size();
    Outline outline = Outline.from(reaches.getFirst(), 0);
    double area = reaches.getLast() * reaches.getFirst() * Math.sin(step) / 2;
    for (int i = 1; i < reaches.size(); i++) {
      double reach = reaches.get(i);
      outline = outline.to(reach * Math.cos(i * step), reach * Math.sin(i * step));
      area += reaches.get(i - 1) * reach * Math.sin(step) / 2;
    }
    Shape solid = outline.extruded(1);
    assertClosed(solid);
    assertThat(volumeOf(solid)).isCloseTo(area, within(1e-9));
  }

  @Test
  void aTubeHasEachPointsRadiusAsItPassesIt() {
    Shape tube = Tube.from(0, 1, 0, 0.5).to(0, 3, 0, 0.9).to(0, 5, 0, 0.2).shape(8, 3);
    assertThat(tube.points())
        .filteredOn(point -> Math.abs(point.y() - 3) < 1e-9)
        .hasSize(8)
        .allSatisfy(point -> assertThat(point.distance(0, 3, 0)).isCloseTo(0.9, within(1e-9)));
  }

  @Test
  void aShapeLaidOnAnotherKeepsItsHeightAboveIt() {
    Shape sticker = Shapes.box(0.2, 0.5, 0.5).laidOn(Shapes.box(2, 2, 2).at(3, 0, 0), -1, 0, 0);
    assertThat(sticker.points())
        .allSatisfy(point -> assertThat(Math.abs(point.x() - 2)).isCloseTo(0.1, within(1e-5)));
  }

  @Test
  void shapesThatCannotBeMadeSayWhy() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shapes.box(1, 9, 9).laidOn(Shapes.sphere(1, 8), 1, 0, 0))
        .withMessageContaining("overhangs");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shapes.roundedBox(1, 1, 1, 0.5, 2))
        .withMessageContaining("cannot be rounded");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shapes.cylinder(1, 1, 2))
        .withMessageContaining("3 sides");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Outline.from(0, 0).to(1, 1).to(1, 0).to(0, 1).extruded(1))
        .withMessageContaining("crosses itself");
  }

  /** Every edge is also run the other way, by the triangle on its other side. */
  private static void assertClosed(Shape shape) {
    int[] corners = shape.triangles();
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < corners.length; i++) {
      int next = i % 3 == 2 ? i - 2 : i + 1;
      edges.add(new Edge(shape.points().get(corners[i]), shape.points().get(corners[next])));
    }
    Set<Edge> distinct = Set.copyOf(edges);
    assertThat(distinct).hasSameSizeAs(edges);
    assertThat(edges).allMatch(edge -> distinct.contains(new Edge(edge.to(), edge.from())));
  }

  /** Negative if the shape is inside out. */
  private static double volumeOf(Shape shape) {
    return shape.faces().stream()
        .mapToDouble(face -> shape.area(face).dot(shape.points().get(face[0])) / 6)
        .sum();
  }
}
