package toybench.games.mousehouse.view.props;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A painted surface. Each patch of colour is cut into those under it, so that all lie exactly in
 * the surface: no pixel is filled twice, and nothing flickers however far away it is.
 */
final class Mosaic {
  /** Tiles overlap by this much, since rounding would open pinholes where their corners differ. */
  private static final double OVERLAP = 0.0006;

  /** Where a point of the surface is, when moved out from it by a distance. */
  @FunctionalInterface
  interface Mapping {
    Vector3d at(double x, double y, double out);

    /** A plane, seen from the side on which {@code across} runs right and {@code up} runs up. */
    static Mapping plane(Vector3dc origin, Vector3dc across, Vector3dc up) {
      Vector3dc outward = across.cross(up, new Vector3d());
      return (x, y, out) -> new Vector3d(origin).fma(x, across).fma(y, up).fma(out, outward);
    }
  }

  private record Tile(int colour, Polygon shape) {}

  private final Sketch sketch;
  private final Mapping mapping;
  private final List<Polygon> facets;
  private List<Tile> tiles = new ArrayList<>();

  /** Starts clear. Paint sticks only to the facets, each of which the mapping must keep flat. */
  Mosaic(Sketch sketch, Mapping mapping, List<Polygon> facets) {
    this.sketch = sketch;
    this.mapping = mapping;
    this.facets = facets;
  }

  void paint(int colour, Polygon shape) {
    cut(shape, colour);
    for (Polygon facet : facets) {
      Polygon patch = shape.within(facet);
      if (!patch.isEmpty()) {
        tiles.add(new Tile(colour, patch));
      }
    }
  }

  /** A clear surface a distance out from this one. */
  Mosaic lifted(double distance) {
    return sketch.mosaic((x, y, out) -> mapping.at(x, y, out + distance), facets);
  }

  /** Joins an outline on the surface to one with as many corners, a distance out from it. */
  void wall(int colour, Polygon foot, Polygon head, double distance) {
    for (int corner = 0; corner < Math.min(foot.size(), head.size()); corner++) {
      sketch.face(
          colour,
          List.of(
              mapping.at(foot.x(corner), foot.y(corner), 0),
              mapping.at(foot.x(corner + 1), foot.y(corner + 1), 0),
              mapping.at(head.x(corner + 1), head.y(corner + 1), distance),
              mapping.at(head.x(corner), head.y(corner), distance)));
    }
  }

  void erase(Polygon shape) {
    cut(shape, -1);
  }

  /** Hands its tiles to the sketch. */
  void lay() {
    for (Tile tile : tiles) {
      Polygon shape = tile.shape().grown(OVERLAP);
      List<Vector3d> corners = new ArrayList<>(shape.size());
      for (int corner = 0; corner < shape.size(); corner++) {
        corners.add(mapping.at(shape.x(corner), shape.y(corner), 0));
      }
      sketch.face(tile.colour(), corners);
    }
  }

  private void cut(Polygon shape, int sparedColour) {
    List<Tile> left = new ArrayList<>(tiles.size() + 8);
    for (Tile tile : tiles) {
      Polygon hole = tile.shape().within(shape);
      if (hole.isEmpty() || tile.colour() == sparedColour) {
        left.add(tile);
      } else {
        for (Polygon piece : tile.shape().around(hole)) {
          left.add(new Tile(tile.colour(), piece));
        }
      }
    }
    tiles = left;
  }
}
