package toybench.engine.model.fit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * Thins a model that is mostly small loose pieces, such as leaves or beads, which simplifying would
 * simply remove. Some of them are kept, and enlarged to cover for the rest.
 */
final class Crumbs {
  /** Of the model's size. */
  private static final float LARGEST_CRUMB = 0.15f;

  /** A crumb with more than a box's triangles can be simplified to this many. */
  private static final int TRIANGLES_A_CRUMB = 12;

  private static final float MOST_GROWTH = 4;

  private static final class Piece {
    private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
    private int triangles;
    private double area;
    private float growth = 1;
  }

  private Crumbs() {}

  static Soup thinned(Soup soup, Welds welds, float size, int triangles) {
    Map<Integer, Piece> pieces = measure(soup, welds);
    List<Piece> crumbs =
        pieces.values().stream()
            .filter(piece -> piece.min.distance(piece.max) < LARGEST_CRUMB * size)
            .toList();
    double theirPart =
        crumbs.stream().mapToDouble(crumb -> crumb.area).sum() / soup.area(soup.indices());
    int needed =
        crumbs.stream().mapToInt(crumb -> Math.min(crumb.triangles, TRIANGLES_A_CRUMB)).sum();
    double kept = Math.min(1, 0.9 * theirPart * triangles / Math.max(1, needed));
    // By chance rather than every nth, which would leave stripes in a grid of them.
    Random chance = new Random(1);
    for (Piece crumb : crumbs) {
      crumb.growth =
          chance.nextDouble() < kept ? (float) Math.min(MOST_GROWTH, Math.sqrt(1 / kept)) : 0;
    }
    return regrown(soup, welds, pieces);
  }

  private static Map<Integer, Piece> measure(Soup soup, Welds welds) {
    Map<Integer, Piece> pieces = new LinkedHashMap<>();
    Facet facet = new Facet();
    for (int triangle = 0; triangle < soup.triangleCount(); triangle++) {
      facet.set(soup, soup.indices(), triangle);
      Piece piece =
          pieces.computeIfAbsent(welds.pieceOf()[soup.indices()[triangle * 3]], _ -> new Piece());
      piece.min.min(facet.a).min(facet.b).min(facet.c);
      piece.max.max(facet.a).max(facet.b).max(facet.c);
      piece.triangles++;
      piece.area += facet.area();
    }
    return pieces;
  }

  private static Soup regrown(Soup soup, Welds welds, Map<Integer, Piece> pieces) {
    float[] positions = soup.positions().clone();
    IntStream.Builder indices = IntStream.builder();
    for (int vertex : soup.indices()) {
      Piece piece = Objects.requireNonNull(pieces.get(welds.pieceOf()[vertex]));
      if (piece.growth > 0) {
        indices.add(vertex);
        for (int axis = 0; axis < 3; axis++) {
          float middle = (piece.min.get(axis) + piece.max.get(axis)) / 2;
          int at = vertex * 3 + axis;
          positions[at] = middle + (soup.positions()[at] - middle) * piece.growth;
        }
      }
    }
    return new Soup(
        soup.model(), positions, indices.build().toArray(), soup.firstVertices(), soup.partOf());
  }
}
