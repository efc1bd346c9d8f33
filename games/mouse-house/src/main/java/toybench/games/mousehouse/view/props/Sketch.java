package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.lighter;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** A model being made, of surfaces that can still be painted and of the kit's shapes. */
final class Sketch {
  /** All the flat faces of one colour. */
  private record Faces(List<Vector3d> points, List<int[]> corners) {}

  private record Painted(int colour, Shape shape) {}

  private final List<Mosaic> mosaics = new ArrayList<>();
  private final Map<Integer, Faces> faces = new LinkedHashMap<>();
  private final List<Painted> shapes = new ArrayList<>();
  private double gloss;
  private double lean;

  Block block(int colour, Box box) {
    return Block.of(this, colour, box, 0);
  }

  Block block(int colour, Box box, double bevel) {
    return Block.of(this, colour, box, bevel);
  }

  /** Adds a box with soft edges, and gives the flat of its top. */
  Panel pad(int colour, Box box, double softness) {
    double radius =
        Math.min(softness, Math.min(box.height() * 0.45, Math.min(box.width(), box.depth()) / 6));
    // It stops just short of the panel, which would flicker if they shared a plane.
    double height = box.height() - Math.min(0.03, box.height() / 20);
    Shape soft = Shapes.roundedBox(box.width(), height, box.depth(), radius, 2);
    add(colour, soft.at(box.x(), box.bottom() + height / 2, box.z()));
    return panel(
            new Vector3d(box.x(), box.top(), box.z()),
            new Vector3d(1, 0, 0),
            new Vector3d(0, 0, -1),
            box.width() - 2 * radius,
            box.depth() - 2 * radius)
        .fill(lighter(colour, 0.2));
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

  /** Lights its sides more like its top, by leaning their normals up: 1 leans them half way. */
  void brighten(double newLean) {
    lean = newLean;
  }

  Model build() {
    ModelBuilder model = new ModelBuilder().gloss(gloss);
    finish().forEach(each -> model.add(each.colour(), each.shape()));
    Model built = model.build();
    return lean == 0
        ? built
        : new Model(built.nodes(), built.parts().stream().map(this::leaned).toList(), List.of());
  }

  private Part leaned(Part part) {
    Geometry old = part.geometry();
    float[] normals = old.normals().clone();
    Vector3d normal = new Vector3d();
    for (int at = 0; at < normals.length; at += 3) {
      normal.set(normals[at], normals[at + 1] + lean, normals[at + 2]).normalize();
      normals[at] = (float) normal.x;
      normals[at + 1] = (float) normal.y;
      normals[at + 2] = (float) normal.z;
    }
    Geometry geometry = new Geometry(old.positions(), normals, old.uvs(), old.indices());
    return new Part(part.node(), geometry, part.surface(), null);
  }

  private List<Painted> finish() {
    mosaics.forEach(Mosaic::lay);
    mosaics.clear();
    faces.forEach((colour, same) -> add(colour, new Shape(same.points(), same.corners())));
    faces.clear();
    return shapes;
  }
}
