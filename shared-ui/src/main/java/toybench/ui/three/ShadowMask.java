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
  private float[] flattened = {};
  private double side;

  public ShadowMask(int pixels, double side) {
    this.pixels = pixels;
    this.side = side;
    cover = new float[pixels * pixels];
    spare = new float[cover.length];
    shade = new float[cover.length];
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
    }
    double leanX = -light.getX() / light.getY();
    double leanZ = -light.getZ() / light.getY();
    double middle = (pixels - 1) / 2.0;
    double scale = pixels / side;
    for (int vertex = 0; vertex < vertices; vertex++) {
      int at = 3 * vertex;
      place.transformPosition(positions[at], positions[at + 1], positions[at + 2], point);
      double height = Math.max(0, point.y);
      flattened[2 * vertex] = (float) (middle + (point.x + leanX * height) * scale);
      flattened[2 * vertex + 1] = (float) (middle + (point.z + leanZ * height) * scale);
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
      blur(cover, spare, radius, 1, pixels);
      blur(spare, cover, radius, pixels, 1);
    }
    for (int at = 0; at < shade.length; at++) {
      shade[at] += (1 - shade[at]) * cover[at] * (float) strength;
    }
    Arrays.fill(cover, 0);
  }

  private void fill(int a, int b, int c) {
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
    int left = Math.max(0, (int) Math.ceil(Math.min(ax, Math.min(bx, cx))));
    int right = Math.min(pixels - 1, (int) Math.floor(Math.max(ax, Math.max(bx, cx))));
    int top = Math.max(0, (int) Math.ceil(Math.min(ay, Math.min(by, cy))));
    int bottom = Math.min(pixels - 1, (int) Math.floor(Math.max(ay, Math.max(by, cy))));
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

  /** A running mean along each line; {@code step} and {@code lineStep} choose rows or columns. */
  private void blur(float[] from, float[] to, int radius, int step, int lineStep) {
    float share = 1f / (2 * radius + 1);
    for (int line = 0; line < pixels; line++) {
      int start = line * lineStep;
      float sum = 0;
      for (int at = -radius; at < pixels; at++) {
        if (at + radius < pixels) {
          sum += from[start + (at + radius) * step];
        }
        if (at > radius) {
          sum -= from[start + (at - radius - 1) * step];
        }
        if (at >= 0) {
          to[start + at * step] = Math.max(0, sum * share);
        }
      }
    }
  }
}
