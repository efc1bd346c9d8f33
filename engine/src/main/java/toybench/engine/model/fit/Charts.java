package toybench.engine.model.fit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** Lays a hull out flat on a square texture, in patches that each face about one way. */
final class Charts {
  /** Pixels round each patch, which keep its neighbours out when the texture is drawn small. */
  private static final int MARGIN = 2;

  /** A patch takes triangles within 60 degrees of its first, so none is squashed below half. */
  private static final float SPREAD_COSINE = 0.5f;

  private static final int ANGLES_TRIED = 12;
  private static final float SHRINK_STEP = 0.98f;

  /** Its triangles' corners are measured from its own top left. */
  private record Chart(List<Integer> triangles, float width, float height) {}

  private final Hull hull;
  private final int[] points;
  private final Vector2f[] flat;
  private final List<Vector3f> faces = new ArrayList<>();
  private final Map<Long, List<Integer>> trianglesAlong = new HashMap<>();
  private final boolean[] taken;

  private Charts(Hull hull, Welds welds) {
    this.hull = hull;
    points = welds.weld(hull.corners());
    flat = new Vector2f[points.length];
    taken = new boolean[hull.triangleCount()];
    Facet facet = new Facet();
    for (int triangle = 0; triangle < taken.length; triangle++) {
      faces.add(new Vector3f(facet.set(hull.soup(), hull.corners(), triangle).cross()));
    }
    for (int corner = 0; corner < points.length; corner++) {
      trianglesAlong.computeIfAbsent(edge(corner), _ -> new ArrayList<>()).add(corner / 3);
    }
  }

  /** The place of each corner, in pixels. */
  static List<Vector2f> layOut(Hull hull, Welds welds, int side) {
    return new Charts(hull, welds).layOut(side);
  }

  private List<Vector2f> layOut(int side) {
    List<Integer> largestFirst =
        IntStream.range(0, taken.length)
            .boxed()
            .sorted(Comparator.comparingDouble(triangle -> -faces.get(triangle).length()))
            .toList();
    List<Chart> charts = new ArrayList<>();
    for (int seed : largestFirst) {
      if (!taken[seed]) {
        Vector3f facing = faces.get(seed).normalize(new Vector3f());
        charts.add(flatten(grow(seed, facing), facing));
      }
    }
    charts.sort(Comparator.comparingDouble(chart -> -chart.height()));
    double area = charts.stream().mapToDouble(chart -> chart.width() * chart.height()).sum();
    float widest = (float) charts.stream().mapToDouble(Chart::width).max().orElseThrow();
    float scale = Math.min((float) (side / Math.sqrt(area)), (side - 2 * MARGIN - 1) / widest);
    List<Vector2f> origins = shelve(charts, scale, side);
    while (origins.size() < charts.size()) {
      scale *= SHRINK_STEP;
      origins = shelve(charts, scale, side);
    }
    for (int chart = 0; chart < charts.size(); chart++) {
      for (int corner : cornersOf(charts.get(chart).triangles())) {
        flat[corner].mul(scale).add(origins.get(chart));
      }
    }
    return List.of(flat);
  }

  private List<Integer> grow(int seed, Vector3f facing) {
    List<Integer> triangles = new ArrayList<>(List.of(seed));
    taken[seed] = true;
    for (int corner = 0; corner < triangles.size() * 3; corner++) {
      long edge = edge(triangles.get(corner / 3) * 3 + corner % 3);
      List<Integer> neighbours = trianglesAlong.getOrDefault(edge, List.of());
      // Where more than two sheets meet, two of them could lie on top of each other.
      for (int next : neighbours.size() == 2 ? neighbours : List.<Integer>of()) {
        Vector3f face = faces.get(next);
        if (!taken[next] && face.dot(facing) > SPREAD_COSINE * face.length()) {
          taken[next] = true;
          triangles.add(next);
        }
      }
    }
    return triangles;
  }

  /** Projects a patch along its facing, turned so that its box is small and lies on its side. */
  private Chart flatten(List<Integer> triangles, Vector3f facing) {
    int[] corners = cornersOf(triangles);
    Quaternionf turn = new Quaternionf().rotationTo(facing, new Vector3f(0, 0, 1));
    Vector2f size = project(corners, turn);
    Quaternionf best = new Quaternionf(turn);
    for (int angle = 1; angle < ANGLES_TRIED; angle++) {
      Vector2f tried = project(corners, turn.rotateLocalZ((float) Math.PI / 2 / ANGLES_TRIED));
      if (tried.x * tried.y < size.x * size.y) {
        size = tried;
        best.set(turn);
      }
    }
    size = project(corners, size.y > size.x ? best.rotateLocalZ((float) Math.PI / 2) : best);
    return new Chart(triangles, size.x, size.y);
  }

  /** Places the corners, and returns the size of their box. */
  private Vector2f project(int[] corners, Quaternionf turn) {
    Vector2f min = new Vector2f(Float.POSITIVE_INFINITY);
    Vector2f size = new Vector2f();
    Vector3f place = new Vector3f();
    for (int corner : corners) {
      turn.transform(hull.soup().position(hull.corners()[corner], place));
      flat[corner] = new Vector2f(place.x, place.y);
      min.min(flat[corner]);
    }
    for (int corner : corners) {
      size.max(flat[corner].sub(min));
    }
    return size;
  }

  /** Puts the charts in rows, and returns the places of as many as fit. */
  private static List<Vector2f> shelve(List<Chart> charts, float scale, int side) {
    List<Vector2f> origins = new ArrayList<>();
    int x = 0;
    int top = 0;
    int bottom = 0;
    for (Chart chart : charts) {
      int width = (int) Math.ceil(chart.width() * scale) + 2 * MARGIN;
      if (x + width > side) {
        x = 0;
        top = bottom;
      }
      bottom = Math.max(bottom, top + (int) Math.ceil(chart.height() * scale) + 2 * MARGIN);
      if (bottom > side) {
        break;
      }
      origins.add(new Vector2f(x + MARGIN, top + MARGIN));
      x += width;
    }
    return origins;
  }

  private long edge(int corner) {
    int from = points[corner];
    int to = points[corner - corner % 3 + (corner + 1) % 3];
    return (long) Math.min(from, to) * hull.soup().vertexCount() + Math.max(from, to);
  }

  private static int[] cornersOf(List<Integer> triangles) {
    return IntStream.range(0, triangles.size() * 3)
        .map(corner -> triangles.get(corner / 3) * 3 + corner % 3)
        .toArray();
  }
}
