package toybench.engine.model.fit;

import java.util.Arrays;
import org.joml.Vector3f;
import toybench.engine.model.Bounds;

/**
 * Which vertices of a soup are one point, and which points hang together. Seams of texture or
 * shading do not count, so an unwelded mesh simplifies like any other.
 *
 * @param pointOf for each vertex, the first vertex at its place
 * @param pieceOf for each vertex, a number that it shares with all it is connected to
 */
record Welds(int[] pointOf, int[] pieceOf) {
  private static final float STEPS_ACROSS = 1 << 17;

  static Welds of(Soup soup, Bounds box) {
    int[] numbers = Meshopt.distinct(places(soup, box), 4);
    int[] firstWith = new int[numbers.length];
    for (int vertex = numbers.length - 1; vertex >= 0; vertex--) {
      firstWith[numbers[vertex]] = vertex;
    }
    int[] pointOf = Arrays.stream(numbers).map(number -> firstWith[number]).toArray();
    int[] pieceOf = pointOf.clone();
    int[] indices = soup.indices();
    for (int corner = 0; corner < indices.length; corner++) {
      int one = root(pieceOf, indices[corner]);
      int other = root(pieceOf, indices[corner - corner % 3]);
      pieceOf[Math.max(one, other)] = Math.min(one, other);
    }
    Arrays.setAll(pieceOf, vertex -> root(pieceOf, vertex));
    return new Welds(pointOf, pieceOf);
  }

  /** Triangles over the points. */
  int[] weld(int[] indices) {
    return Arrays.stream(indices).map(vertex -> pointOf[vertex]).toArray();
  }

  private static int[] places(Soup soup, Bounds box) {
    boolean moves = !soup.model().clips().isEmpty();
    float step = Fitting.size(box) / STEPS_ACROSS;
    Vector3f centre = box.centre();
    Vector3f place = new Vector3f();
    int[] keys = new int[soup.vertexCount() * 4];
    for (int vertex = 0; vertex < soup.vertexCount(); vertex++) {
      soup.position(vertex, place).sub(centre).div(step);
      for (int axis = 0; axis < 3; axis++) {
        keys[vertex * 4 + axis] = Math.round(place.get(axis));
      }
      // Limbs that touch at rest must still be able to part.
      keys[vertex * 4 + 3] = moves ? soup.strongestNode(vertex) : 0;
    }
    return keys;
  }

  private static int root(int[] parents, int vertex) {
    int at = vertex;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }
}
