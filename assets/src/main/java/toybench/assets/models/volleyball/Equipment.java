package toybench.assets.models.volleyball;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import toybench.assets.models.Lettering;
import toybench.assets.models.Typeface;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** What is baked of the gym. The rest depends on the court's size, and is built by the game. */
public final class Equipment {
  private static final int WHITE = 0xFFFFFF;
  private static final int YELLOW = 0xFFD21F;
  private static final int BLUE = 0x1F5FE0;
  private static final int STEPS = 6;

  private Equipment() {}

  /** A volleyball of radius 1: the six sides of a cube, blown up, each in three strips. */
  public static Model ball() {
    ModelBuilder ball = new ModelBuilder().gloss(0.55).add(0x4A4A78, Shapes.sphere(0.975, 16));
    for (int strip = 0; strip < 3; strip++) {
      Shape panels = panel(strip).pairedZ();
      boolean middle = strip == 1;
      ball.add(middle ? BLUE : YELLOW, panels);
      ball.add(middle ? YELLOW : WHITE, panels.turnedZ(90).turnedY(90));
      ball.add(middle ? BLUE : WHITE, panels.turnedZ(90).turnedX(90));
    }
    return ball.build();
  }

  /** The hall's name, 3 wide and flat, with the bridge that a stencil leaves in each letter. */
  public static Model sign() {
    int board = 0x3AA9B8;
    int paint = 0xE4FBF0;
    return new ModelBuilder()
        .add(paint, Shapes.box(3, 1.25, 0.001))
        .add(board, Shapes.box(2.93, 1.18, 0.001).at(0, 0, 0.002))
        .add(paint, word("FLOP WORKS", 2.6, 0.6).at(0, 0.17, 0.004))
        .add(board, Shapes.box(2.7, 0.03, 0.001).at(0, 0.08, 0.006))
        .add(0xFFE08A, word("MIND YOUR LIMBS", 1.7, 0.22).at(0, -0.35, 0.004))
        .add(0xFFE08A, Shapes.box(0.33, 0.05, 0.001).at(1.135, -0.35, 0.004).pairedX())
        .build();
  }

  private static Shape word(String text, double width, double height) {
    return Lettering.word(text, Typeface.CONDENSED, width, height, 0.001);
  }

  /** One of the three strips that face +Z, a little short of its neighbours to leave a seam. */
  private static Shape panel(int strip) {
    double seam = 0.016;
    List<Vector3d> points = new ArrayList<>();
    List<int[]> faces = new ArrayList<>();
    for (int along = 0; along <= STEPS; along++) {
      for (int across = 0; across <= 2; across++) {
        double x = (1 - seam) * (2.0 * along / STEPS - 1);
        double y = (strip - 1) * 2.0 / 3 + (across - 1) * (1.0 / 3 - seam);
        int here = points.size();
        points.add(new Vector3d(spread(x), spread(y), 1).normalize());
        if (along > 0 && across > 0) {
          faces.add(new int[] {here, here - 3, here - 4, here - 1});
        }
      }
    }
    return new Shape(points, faces);
  }

  /** Makes even steps on the cube even on the sphere. */
  private static double spread(double share) {
    return StrictMath.tan(share * Math.PI / 4);
  }
}
