package toybench.engine.model.fit;

import java.util.Arrays;
import org.joml.Intersectionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Bounds;

/** Finds the triangle of a soup that a point of its hull stands for, in a tree of boxes. */
final class NearestTriangle {
  private static final int LEAF_TRIANGLES = 6;
  private static final int GRID_BITS = 10;

  /** Of the model's size: how much nearer another piece, or a wall's far side, must be to win. */
  private static final float HANDICAP = 0.015f;

  /**
   * How many triangles a search may try, on average. Boxes rule out none of a heap of copies, where
   * any will do. What easy searches leave over goes to hard ones.
   */
  private static final int TRIES_A_SEARCH = 100;

  /** The triangles from {@code from} to {@code to} in the tree's order. */
  private static final class Box {
    private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
    private final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);
    private int from;
    private int to;
    private @Nullable Box low;
    private @Nullable Box high;

    float distanceSquared(Vector3f point) {
      float x = Math.max(0, Math.max(min.x - point.x, point.x - max.x));
      float y = Math.max(0, Math.max(min.y - point.y, point.y - max.y));
      float z = Math.max(0, Math.max(min.z - point.z, point.z - max.z));
      return x * x + y * y + z * z;
    }
  }

  private final Soup soup;
  private final int[] pieceOf;
  private final float handicap;

  /** A triangle's cell along a Z-order curve in the high half, and its number in the low. */
  private final long[] order;

  private final Box root;
  private final Facet facet = new Facet();
  private final Vector3f point = new Vector3f();
  private final Vector3f facing = new Vector3f();
  private final Vector3f closest = new Vector3f();
  private int piece;
  private int best;
  private float bestCost;
  private long triesLeft;

  NearestTriangle(Soup soup, Welds welds, Bounds box) {
    this.soup = soup;
    pieceOf = welds.pieceOf();
    float size = Fitting.size(box);
    handicap = HANDICAP * size * HANDICAP * size;
    order = new long[soup.triangleCount()];
    for (int triangle = 0; triangle < order.length; triangle++) {
      facet.set(soup, soup.indices(), triangle);
      point.set(facet.a).add(facet.b).add(facet.c).div(3);
      point.sub(box.minX(), box.minY(), box.minZ()).div(size);
      order[triangle] = cell(point) << Integer.SIZE | triangle;
    }
    Arrays.sort(order);
    root = build(0, order.length);
    triesLeft = order.length;
  }

  /**
   * The nearest triangle, preferring one of the same piece that faces the same way.
   *
   * @param vertex any vertex of that piece
   */
  int find(Vector3fc place, Vector3fc normal, int vertex) {
    point.set(place);
    facing.set(normal);
    piece = pieceOf[vertex];
    bestCost = Float.POSITIVE_INFINITY;
    triesLeft += TRIES_A_SEARCH;
    // The last answer is nearly right, which rules out most of the tree.
    consider(best);
    search(root);
    return best;
  }

  private void search(Box box) {
    if (box.low == null || box.high == null) {
      for (int at = box.from; at < box.to; at++) {
        consider((int) order[at]);
      }
      return;
    }
    float toLow = box.low.distanceSquared(point);
    float toHigh = box.high.distanceSquared(point);
    Box nearer = toLow <= toHigh ? box.low : box.high;
    Box further = toLow <= toHigh ? box.high : box.low;
    if (Math.min(toLow, toHigh) < bestCost) {
      search(nearer);
    }
    if (Math.max(toLow, toHigh) < bestCost && triesLeft > 0) {
      search(further);
    }
  }

  private void consider(int triangle) {
    triesLeft--;
    facet.set(soup, soup.indices(), triangle);
    boolean kin = pieceOf[soup.indices()[triangle * 3]] == piece && facet.cross().dot(facing) > 0;
    float cost = kin ? 0 : handicap;
    if (cost < bestCost) {
      Intersectionf.findClosestPointOnTriangle(facet.a, facet.b, facet.c, point, closest);
      cost += closest.distanceSquared(point);
      if (cost < bestCost) {
        bestCost = cost;
        best = triangle;
      }
    }
  }

  private Box build(int from, int to) {
    Box box = new Box();
    box.from = from;
    box.to = to;
    if (to - from <= LEAF_TRIANGLES) {
      for (int at = from; at < to; at++) {
        facet.set(soup, soup.indices(), (int) order[at]);
        box.min.min(facet.a).min(facet.b).min(facet.c);
        box.max.max(facet.a).max(facet.b).max(facet.c);
      }
      return box;
    }
    // The highest bit in which the ends differ halves the space that they span.
    long bit = Long.highestOneBit(order[from] ^ order[to - 1]);
    int found = Arrays.binarySearch(order, from, to, order[to - 1] & -bit);
    int middle = found >= 0 ? found : -found - 1;
    box.low = build(from, middle);
    box.high = build(middle, to);
    box.low.min.min(box.high.min, box.min);
    box.low.max.max(box.high.max, box.max);
    return box;
  }

  private static long cell(Vector3f share) {
    int cells = 1 << GRID_BITS;
    long code = 0;
    for (int axis = 0; axis < 3; axis++) {
      int step = Math.clamp((int) (share.get(axis) * cells), 0, cells - 1);
      code |= Long.expand(step, 0x9249249L << axis);
    }
    return code;
  }
}
