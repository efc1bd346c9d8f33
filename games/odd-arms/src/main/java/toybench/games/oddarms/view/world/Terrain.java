package toybench.games.oddarms.view.world;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import toybench.engine.model.Geometry;

/** Roughly how high the props are, so that a wave which lands off the mat climbs over them. */
final class Terrain {
  private static final int CELLS = 160;
  private static final double CELL = 0.5;

  /** What starts higher than this, such as the lamp's shade, is walked under. */
  private static final double OVERHANG = 6.5;

  private final float[] heights = new float[CELLS * CELLS];

  /** Takes the parts of all that stands on the bench, in the world's space. */
  void survey(List<Geometry> standing) {
    Arrays.fill(heights, 0);
    Vector3f low = new Vector3f();
    Vector3f high = new Vector3f();
    Vector3f point = new Vector3f();
    for (Geometry part : standing) {
      for (int corner = 0; corner < part.indices().length; corner++) {
        int at = 3 * part.indices()[corner];
        point.set(part.positions()[at], part.positions()[at + 1], part.positions()[at + 2]);
        if (corner % 3 == 0) {
          low.set(point);
          high.set(point);
        }
        low.min(point);
        high.max(point);
        if (corner % 3 == 2 && high.y < OVERHANG) {
          raise(low, high);
        }
      }
    }
  }

  double height(double x, double z) {
    return Math.max(Math.abs(x), Math.abs(z)) < Mat.HALF ? 0 : heights[cell(z) * CELLS + cell(x)];
  }

  private void raise(Vector3f low, Vector3f high) {
    for (int row = cell(low.z); row <= cell(high.z); row++) {
      for (int column = cell(low.x); column <= cell(high.x); column++) {
        heights[row * CELLS + column] = Math.max(heights[row * CELLS + column], high.y);
      }
    }
  }

  private static int cell(double along) {
    return Math.clamp((long) Math.floor(along / CELL + CELLS / 2.0), 0, CELLS - 1);
  }
}
