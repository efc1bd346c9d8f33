package toybench.assets.models.oddarms.props;

import static toybench.engine.model.kit.Shapes.box;

import org.joml.Vector3dc;
import toybench.engine.model.Model;
import toybench.engine.model.Pixels;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;

/** The bench top: one slab of planks that run along X. */
final class Bench {
  private static final int OAK = 0xA96C3C;
  private static final double WIDTH = 130;
  private static final double DEPTH = 120;
  private static final double THICKNESS = 2;
  private static final int PLANKS_PER_TILE = 8;
  private static final double TILE = 54;
  private static final Shape TOP = box(WIDTH, THICKNESS, DEPTH).at(0, THICKNESS / 2, 0);

  private Bench() {}

  static Model detailed() {
    float[] uvs = new float[2 * TOP.points().size()];
    int next = 0;
    for (Vector3dc point : TOP.points()) {
      // Adding the height carries the picture down the sides.
      uvs[next++] = (float) ((point.x() + point.y()) / TILE);
      uvs[next++] = (float) ((point.z() + point.y()) / TILE);
    }
    Pixels planks = Timber.planks(OAK, 1024, PLANKS_PER_TILE);
    return Refit.textured(new ModelBuilder().add(OAK, TOP).build(), uvs, planks, 0.2f);
  }

  static ModelBuilder simple() {
    int planks = 18;
    double width = DEPTH / planks;
    ModelBuilder bench = new ModelBuilder();
    for (int plank = 0; plank < planks; plank++) {
      bench.add(
          Paint.shaded(OAK, 0.92 + 0.04 * (plank % 3)),
          box(WIDTH, THICKNESS, width).at(0, THICKNESS / 2, (plank + 0.5) * width - DEPTH / 2));
    }
    return bench;
  }
}
