package toybench.ui.three;

import java.util.Arrays;
import javafx.geometry.Point3D;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * Soft shadow over a square of the plane y = 0, centred on the origin, worked out on the CPU. Cast
 * some triangles, {@link #settle} them, and repeat for each layer of shade.
 */
public final class ShadowMask {
  /** The light that casts the darkening round the foot of a thing. */
  public static final Point3D OVERHEAD = new Point3D(0, -1, 0);

  private final int pixels;
  private final float[] cover;
  private final float[] spare;
  private final float[] shade;
  private final Vector3f point = new Vector3f();
  private final float[] sums;
  private float[] flattened = {};

  /** For each flattened x and y, the whole number at or below it. */
  private int[] floors = {};

  private int[] ceilings = {};
  private double side;

  public ShadowMask(int pixels, double side) {
    this.pixels = pixels;
    this.side = side;
    cover = new float[pixels * pixels];
    spare = new float[cover.length];
    shade = new float[cover.length];
    sums = new float[pixels];
  }

  public int pixels() {
    return pixels;
  }

  public double side() {
    return side;
  }

  /** From 0 in full light to 1 in black shade. Columns run along x, and rows along z. */
  public float shade(int column, int row) {
    return shade[row * pixels + column];
  }

  /** Starts afresh, over a square of this side. */
  public void clear(double newSide) {
    side = newSide;
    Arrays.fill(shade, 0);
  }

  /** Casts a model as it is posed now. */
  public void cast(ModelView view, Matrix4fc place, Point3D light) {
    for (int i = 0; i < view.meshes().size(); i++) {
      PosedMesh mesh = view.meshes().get(i);
      cast(mesh.positions(), mesh.indices(), place, light);
    }
  }

  /** Casts triangles, moved by {@code place}, along the way that the light travels. */
  public void cast(float[] positions, int[] indices, Matrix4fc place, Point3D light) {
    int vertices = positions.length / 3;
    if (flattened.length < 2 * vertices) {
      flattened = new float[2 * vertices];
      floors = new int[2 * vertices];
      ceilings = new int[2 * vertices];
    }
    double leanX = -light.getX() / light.getY();
    double leanZ = -light.getZ() / light.getY();
    double middle = (pixels - 1) / 2.0;
    double scale = pixels / side;
    for (int vertex = 0; vertex < vertices; vertex++) {
      int at = 3 * vertex;
      place.transformPosition(positions[at], positions[at + 1], positions[at + 2], point);
      double height = point.y > 0 ? point.y : 0;
      flatten(2 * vertex, (float) (middle + (point.x + leanX * height) * scale));
      flatten(2 * vertex + 1, (float) (middle + (point.z + leanZ * height) * scale));
    }
    for (int corner = 0; corner < indices.length; corner += 3) {
      fill(2 * indices[corner], 2 * indices[corner + 1], 2 * indices[corner + 2]);
    }
  }

  /**
   * Blurs what has been cast since the last call, and adds it to the shade.
   *
   * @param softness about how far an edge spreads each way, in the world's units
   * @param strength the shade in the middle, from 0 to 1
   */
  public void settle(double softness, double strength) {
    int radius = Math.max(1, (int) Math.round(softness / 2 * pixels / side));
    // Two box blurs come close enough to a Gaussian one.
    for (int pass = 0; pass < 2; pass++) {
      blurRows(cover, spare, radius);
      blurColumns(spare, cover, radius);
    }
    for (int at = 0; at < shade.length; at++) {
      shade[at] += (1 - shade[at]) * cover[at] * (float) strength;
    }
    Arrays.fill(cover, 0);
  }

  private void flatten(int at, float value) {
    int whole = (int) value;
    flattened[at] = value;
    floors[at] = whole > value ? whole - 1 : whole;
    ceilings[at] = whole < value ? whole + 1 : whole;
  }

  private void fill(int a, int b, int c) {
    // Most of a figure's triangles are smaller than a pixel, and lie between the pixels' centres.
    int left = Math.max(0, Math.min(ceilings[a], Math.min(ceilings[b], ceilings[c])));
    int right = Math.min(pixels - 1, Math.max(floors[a], Math.max(floors[b], floors[c])));
    if (left > right) {
      return;
    }
    int top = Math.max(0, Math.min(ceilings[a + 1], Math.min(ceilings[b + 1], ceilings[c + 1])));
    int bottom =
        Math.min(pixels - 1, Math.max(floors[a + 1], Math.max(floors[b + 1], floors[c + 1])));
    if (top <= bottom) {
      fill(a, b, c, left, top, right, bottom);
    }
  }

  private void fill(int a, int b, int c, int left, int top, int right, int bottom) {
    float ax = flattened[a];
    float ay = flattened[a + 1];
    float bx = flattened[b];
    float by = flattened[b + 1];
    float cx = flattened[c];
    float cy = flattened[c + 1];
    float winding = Math.signum((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));
    if (winding == 0) {
      return;
    }
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        if (winding * ((bx - ax) * (y - ay) - (by - ay) * (x - ax)) >= 0
            && winding * ((cx - bx) * (y - by) - (cy - by) * (x - bx)) >= 0
            && winding * ((ax - cx) * (y - cy) - (ay - cy) * (x - cx)) >= 0) {
          cover[y * pixels + x] = 1;
        }
      }
    }
  }

  /** A running mean along each row. */
  private void blurRows(float[] from, float[] to, int radius) {
    float share = 1f / (2 * radius + 1);
    for (int start = 0; start < from.length; start += pixels) {
      float sum = 0;
      for (int at = -radius; at < pixels; at++) {
        if (at + radius < pixels) {
          sum += from[start + at + radius];
        }
        if (at > radius) {
          sum -= from[start + at - radius - 1];
        }
        if (at >= 0) {
          to[start + at] = sum > 0 ? sum * share : 0;
        }
      }
    }
  }

  /** The same down the columns, all of them at once, so that memory is read in its order. */
  private void blurColumns(float[] from, float[] to, int radius) {
    float share = 1f / (2 * radius + 1);
    Arrays.fill(sums, 0);
    for (int row = -radius; row < pixels; row++) {
      if (row + radius < pixels) {
        addRow(from, row + radius, 1);
      }
      if (row > radius) {
        addRow(from, row - radius - 1, -1);
      }
      for (int column = 0; row >= 0 && column < pixels; column++) {
        to[row * pixels + column] = sums[column] > 0 ? sums[column] * share : 0;
      }
    }
  }

  private void addRow(float[] from, int row, float sign) {
    int start = row * pixels;
    for (int column = 0; column < pixels; column++) {
      sums[column] += sign * from[start + column];
    }
  }
}
