package toybench.games.mousehouse.view.props;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;

/** A model being made, of surfaces that can still be painted and of the kit's shapes. */
final class Sketch {
  /** All the flat faces of one colour. */
  private record Faces(List<Vector3d> points, List<int[]> corners) {}

  private record Painted(int colour, Shape shape) {}

  private final List<Mosaic> mosaics = new ArrayList<>();
  private final Map<Integer, Faces> faces = new LinkedHashMap<>();
  private final List<Painted> shapes = new ArrayList<>();
  private double gloss;

  Block block(int colour, Box box) {
    return Block.of(this, colour, box, 0);
  }

  Block block(int colour, Box box, double bevel) {
    return Block.of(this, colour, box, bevel);
  }

  Round round(int colour, Box box) {
    return Round.of(this, colour, box);
  }

  /** A clear rectangle, seen from the side on which {@code across} runs to the right. */
  Panel panel(Vector3dc middle, Vector3dc across, Vector3dc up, double width, double height) {
    Polygon outline = Polygon.rectangle(-width / 2, -height / 2, width / 2, height / 2);
    Mosaic mosaic = mosaic(Mosaic.Mapping.plane(middle, across, up), List.of(outline));
    return new Panel(mosaic, -width / 2, -height / 2, width, height);
  }

  Mosaic mosaic(Mosaic.Mapping mapping, List<Polygon> facets) {
    Mosaic mosaic = new Mosaic(this, mapping, facets);
    mosaics.add(mosaic);
    return mosaic;
  }

  /** Adds a convex face, counter-clockwise as seen from outside. */
  void face(int colour, List<Vector3d> points) {
    Faces same =
        faces.computeIfAbsent(colour, _ -> new Faces(new ArrayList<>(), new ArrayList<>()));
    int[] corners = new int[points.size()];
    for (int corner = 0; corner < corners.length; corner++) {
      corners[corner] = same.points().size() + corner;
    }
    same.corners().add(corners);
    same.points().addAll(points);
  }

  void add(int colour, Shape shape) {
    shapes.add(new Painted(colour, shape));
  }

  /** Adds all of a finished sketch, put in its place. */
  void add(Sketch other, UnaryOperator<Shape> placing) {
    other.finish().forEach(each -> add(each.colour(), placing.apply(each.shape())));
  }

  void polish(double newGloss) {
    gloss = newGloss;
  }

  Model build() {
    ModelBuilder model = new ModelBuilder().gloss(gloss);
    finish().forEach(each -> model.add(each.colour(), each.shape()));
    return model.build();
  }

  private List<Painted> finish() {
    mosaics.forEach(Mosaic::lay);
    mosaics.clear();
    faces.forEach((colour, same) -> add(colour, new Shape(same.points(), same.corners())));
    faces.clear();
    return shapes;
  }
}
