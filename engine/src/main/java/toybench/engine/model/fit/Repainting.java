package toybench.engine.model.fit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import toybench.engine.model.Pixels;

/**
 * Paints a hull's new texture. Each pixel takes the colour of the nearest place on the original, so
 * it does not matter how that was unwrapped, or whether it had textures at all.
 */
final class Repainting {
  private static final int UNOWNED = -1;

  /** How far outside its triangle a pixel is still painted, since filtering reads that far. */
  private static final float OVERSPILL = 1;

  /** Four samples across a pixel, on a turned grid. */
  private static final List<Vector2f> SAMPLES =
      List.of(
          new Vector2f(0.125f, 0.375f),
          new Vector2f(0.375f, -0.125f),
          new Vector2f(-0.125f, -0.375f),
          new Vector2f(-0.375f, 0.125f));

  /** Where a triangle's pixels lie in space: at {@code place}, plus steps from {@code pixel}. */
  private record Frame(
      Vector2f pixel, Vector3f place, Vector3f across, Vector3f down, Vector3f facing) {
    Vector3f at(float x, float y, Vector3f out) {
      return out.set(place).fma(x - pixel.x, across).fma(y - pixel.y, down);
    }
  }

  private final Hull hull;
  private final List<Vector2f> layout;
  private final int side;
  private final int[] owners;
  private final boolean[] seeThrough;

  Repainting(Hull hull, List<Vector2f> layout, int side) {
    this.hull = hull;
    this.layout = layout;
    this.side = side;
    owners = new int[side * side];
    seeThrough = new boolean[hull.triangleCount()];
    Arrays.fill(owners, UNOWNED);
    float[] gaps = new float[owners.length];
    Arrays.fill(gaps, OVERSPILL);
    for (int triangle = 0; triangle < hull.triangleCount(); triangle++) {
      claim(triangle, gaps);
    }
  }

  Pixels paint(NearestTriangle nearest, Progress progress) {
    List<Frame> frames = IntStream.range(0, hull.triangleCount()).mapToObj(this::frame).toList();
    Paints paints = new Paints(hull.soup());
    Vector3f point = new Vector3f();
    int[] argb = new int[owners.length];
    for (int y = 0; y < side; y++) {
      progress.reach((double) y / side);
      for (int x = 0; x < side; x++) {
        int owner = owners[y * side + x];
        if (owner == UNOWNED) {
          continue;
        }
        Frame frame = frames.get(owner);
        frame.at(x + 0.5f, y + 0.5f, point);
        int source = nearest.find(point, frame.facing(), hull.corners()[owner * 3]);
        for (Vector2f sample : SAMPLES) {
          paints.add(source, frame.at(x + 0.5f + sample.x, y + 0.5f + sample.y, point));
        }
        argb[y * side + x] = paints.take();
        seeThrough[owner] |= argb[y * side + x] >>> 24 < 0xff;
      }
    }
    spread(argb);
    return new Pixels(side, side, argb);
  }

  /** Known once it is painted. */
  boolean isSeeThrough(int triangle) {
    return seeThrough[triangle];
  }

  /** Takes the pixels that lie deeper in this triangle, or nearer to it, than to any other. */
  private void claim(int triangle, float[] gaps) {
    Vector2f a = layout.get(triangle * 3);
    Vector2f b = layout.get(triangle * 3 + 1);
    Vector2f c = layout.get(triangle * 3 + 2);
    Vector2f min = new Vector2f(a).min(b).min(c).sub(OVERSPILL, OVERSPILL);
    Vector2f max = new Vector2f(a).max(b).max(c).add(OVERSPILL, OVERSPILL);
    for (int y = (int) min.y; y < max.y; y++) {
      for (int x = (int) min.x; x < max.x; x++) {
        float gap =
            Math.max(outside(a, b, x, y), Math.max(outside(b, c, x, y), outside(c, a, x, y)));
        if (gap < gaps[y * side + x]) {
          gaps[y * side + x] = gap;
          owners[y * side + x] = triangle;
        }
      }
    }
  }

  /** How far a pixel's centre is beyond an edge of a counter-clockwise triangle. */
  private static float outside(Vector2f from, Vector2f to, int x, int y) {
    float cross = (x + 0.5f - from.x) * (to.y - from.y) - (y + 0.5f - from.y) * (to.x - from.x);
    return cross / Math.max(from.distance(to), Float.MIN_NORMAL);
  }

  private Frame frame(int triangle) {
    Facet facet = new Facet().set(hull.soup(), hull.corners(), triangle);
    Vector2f pixel = layout.get(triangle * 3);
    Vector2f toB = layout.get(triangle * 3 + 1).sub(pixel, new Vector2f());
    Vector2f toC = layout.get(triangle * 3 + 2).sub(pixel, new Vector2f());
    float area = toB.x * toC.y - toB.y * toC.x;
    // A triangle too thin to measure is painted in the colour of its first corner.
    float inverse = area > 1e-3f ? 1 / area : 0;
    Vector3f b = facet.b.sub(facet.a).mul(inverse);
    Vector3f c = facet.c.sub(facet.a).mul(inverse);
    return new Frame(
        pixel,
        facet.a,
        new Vector3f().fma(toC.y, b).fma(-toB.y, c),
        new Vector3f().fma(toB.x, c).fma(-toC.x, b),
        new Vector3f(facet.cross()));
  }

  /** Lets the patches run out over the gaps, so that a small drawing mixes in no black. */
  private void spread(int[] argb) {
    int[] queue = new int[owners.length];
    int end = 0;
    for (int pixel = 0; pixel < owners.length; pixel++) {
      if (owners[pixel] != UNOWNED) {
        queue[end++] = pixel;
      }
    }
    int[] steps = {-1, 1, -side, side};
    for (int next = 0; next < end; next++) {
      int pixel = queue[next];
      for (int step : steps) {
        int beside = pixel + step;
        if (beside >= 0 && beside < owners.length && owners[beside] == UNOWNED) {
          owners[beside] = owners[pixel];
          argb[beside] = argb[pixel];
          queue[end++] = beside;
        }
      }
    }
  }
}
