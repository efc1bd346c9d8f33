package toybench.assets.models;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import javafx.scene.shape.TriangleMesh;
import org.fxyz3d.geometry.Point3D;
import org.fxyz3d.shapes.primitives.TriangulatedMesh;
import org.fxyz3d.shapes.primitives.helper.LineSegment;
import org.fxyz3d.shapes.primitives.helper.Text3DHelper;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Shape;

/** Solid words. FXyz3D traces the font's outlines, and fills and extrudes them. */
public final class Lettering {
  private static final int TRACED_SIZE = 400;

  /** How far an outline may stray to save triangles, in the traced font's pixels. */
  private static final double TOLERANCE = 3.5;

  private Lettering() {}

  /** A word stretched to fill a box of this size round the origin, reading from +Z. */
  public static Shape word(String text, Typeface face, double width, double height, double depth) {
    Shape word =
        new Text3DHelper(text, face.load(TRACED_SIZE).getName(), TRACED_SIZE)
            .getLineSegment().stream()
                .map(Lettering::letter)
                .reduce(Shape::plus)
                .orElseThrow(() -> new IllegalArgumentException("There is nothing to letter."));
    DoubleSummaryStatistics x = range(word, Vector3dc::x);
    DoubleSummaryStatistics y = range(word, Vector3dc::y);
    DoubleSummaryStatistics z = range(word, Vector3dc::z);
    // Text is traced with Y pointing down.
    return word.at(-middle(x), -middle(y), -middle(z))
        .scaled(width / size(x), -height / size(y), depth / size(z));
  }

  private static Shape letter(LineSegment outline) {
    List<List<Point3D>> holes =
        outline.getHoles().stream().map(hole -> simplified(hole.getPoints())).toList();
    List<Point3D> edge = new ArrayList<>(simplified(outline.getPoints()).reversed());
    TriangulatedMesh solid = new TriangulatedMesh(edge, holes, 0, TRACED_SIZE, 0);
    return shapeOf((TriangleMesh) solid.getMesh()).creased(40);
  }

  /** Drops the points of a closed outline that matter least, while they matter little. */
  private static List<Point3D> simplified(List<Point3D> outline) {
    List<Point3D> kept = new ArrayList<>(outline.subList(1, outline.size()));
    while (kept.size() > 3) {
      int flattest =
          IntStream.range(0, kept.size())
              .reduce((a, b) -> bulge(kept, a) <= bulge(kept, b) ? a : b)
              .orElseThrow();
      if (bulge(kept, flattest) > TOLERANCE) {
        break;
      }
      kept.remove(flattest);
    }
    return kept;
  }

  private static double bulge(List<Point3D> ring, int index) {
    Point3D point = ring.get(index);
    Point3D before = ring.get(Math.floorMod(index - 1, ring.size()));
    Point3D after = ring.get((index + 1) % ring.size());
    return Math.abs(
        Intersectiond.distancePointLine(point.x, point.y, before.x, before.y, after.x, after.y));
  }

  private static Shape shapeOf(TriangleMesh mesh) {
    float[] xyz = mesh.getPoints().toArray(null);
    int[] corners = mesh.getFaces().toArray(null);
    int stride = mesh.getVertexFormat().getVertexIndexSize();
    return new Shape(
        IntStream.range(0, xyz.length / 3)
            .mapToObj(i -> new Vector3d(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]))
            .toList(),
        IntStream.iterate(0, i -> i < corners.length, i -> i + 3 * stride)
            .mapToObj(i -> new int[] {corners[i], corners[i + stride], corners[i + 2 * stride]})
            .toList());
  }

  private static DoubleSummaryStatistics range(Shape shape, ToDoubleFunction<Vector3dc> axis) {
    return shape.points().stream().mapToDouble(axis).summaryStatistics();
  }

  private static double middle(DoubleSummaryStatistics range) {
    return (range.getMin() + range.getMax()) / 2;
  }

  private static double size(DoubleSummaryStatistics range) {
    return range.getMax() - range.getMin();
  }
}
