package toybench.engine.model.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;

/**
 * The triangles that are left of a soup, not yet painted.
 *
 * @param corners three of the soup's vertices for each triangle; none has no area
 */
record Hull(Soup soup, int[] corners, Making making) {
  /** How the triangles came about. */
  enum Making {
    KEPT,
    COLLAPSED,
    /** Such triangles may face either way. */
    CLUSTERED
  }

  /** A hull that keeps this much of the area has lost nothing that matters. */
  private static final double ENOUGH_AREA = 0.7;

  /** Faces that meet at more than 60 degrees keep a sharp edge. */
  private static final float CREASE_COSINE = 0.5f;

  static Hull of(Soup soup, Welds welds, float size, int triangles) {
    if (soup.triangleCount() <= triangles) {
      return new Hull(soup, withArea(soup, soup.indices()), Making.KEPT);
    }
    Hull plain = simplified(soup, welds, triangles);
    if (plain.area() >= ENOUGH_AREA * soup.area(soup.indices())) {
      return plain;
    }
    Hull thinned = simplified(Crumbs.thinned(soup, welds, size, triangles), welds, triangles);
    return thinned.area() > plain.area() ? thinned : plain;
  }

  int triangleCount() {
    return corners.length / 3;
  }

  /**
   * A normal for each corner: the model's own if no triangle was merged, and new ones otherwise.
   */
  List<Vector3f> normals() {
    return making == Making.KEPT ? ownNormals() : smoothed();
  }

  private List<Vector3f> ownNormals() {
    Pose rest = new Pose(soup.model());
    List<float[]> posed = new ArrayList<>();
    for (Part part : soup.model().parts()) {
      float[] normals = new float[part.geometry().normals().length];
      rest.deform(part, new float[normals.length], normals);
      posed.add(normals);
    }
    List<Vector3f> normals = new ArrayList<>();
    for (int vertex : corners) {
      float[] own = posed.get(soup.partOf()[vertex]);
      int at = soup.local(vertex) * 3;
      normals.add(new Vector3f(own[at], own[at + 1], own[at + 2]));
    }
    return normals;
  }

  private List<Vector3f> smoothed() {
    Facet facet = new Facet();
    List<Vector3f> faces = new ArrayList<>();
    Map<Integer, List<Vector3f>> facesAround = new HashMap<>();
    for (int corner = 0; corner < corners.length; corner++) {
      Vector3f face = new Vector3f(facet.set(soup, corners, corner / 3).cross());
      faces.add(face);
      facesAround.computeIfAbsent(corners[corner], _ -> new ArrayList<>()).add(face);
    }
    List<Vector3f> normals = new ArrayList<>();
    for (int corner = 0; corner < corners.length; corner++) {
      Vector3f own = faces.get(corner).normalize(new Vector3f());
      Vector3f sum = new Vector3f();
      facesAround.getOrDefault(corners[corner], List.of()).stream()
          .filter(face -> face.dot(own) > CREASE_COSINE * face.length())
          .forEach(sum::add);
      normals.add(sum.normalize());
    }
    return normals;
  }

  private double area() {
    return soup.area(corners);
  }

  private static Hull simplified(Soup soup, Welds welds, int triangles) {
    int[] corners = withArea(soup, welds.weld(soup.indices()));
    if (corners.length > triangles * 3) {
      corners =
          Meshopt.collapse(soup.positions(), corners, triangles, !soup.model().clips().isEmpty());
    }
    boolean stuck = corners.length > triangles * 3;
    if (stuck) {
      corners = Meshopt.cluster(soup.positions(), corners, triangles);
    }
    return new Hull(soup, withArea(soup, corners), stuck ? Making.CLUSTERED : Making.COLLAPSED);
  }

  private static int[] withArea(Soup soup, int[] corners) {
    Facet facet = new Facet();
    int[] kept = new int[corners.length];
    int next = 0;
    for (int triangle = 0; triangle < corners.length / 3; triangle++) {
      float square = facet.set(soup, corners, triangle).cross().lengthSquared();
      if (square >= Float.MIN_NORMAL && Float.isFinite(square)) {
        System.arraycopy(corners, triangle * 3, kept, next, 3);
        next += 3;
      }
    }
    return Arrays.copyOf(kept, next);
  }
}
