package toybench.games.circuitpuzzle.view.board;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;

/** The moving obstacles: saw blades in a housing that shows just which nodes they cut. */
final class Cutters {
  private static final double RADIANS_A_SECOND = 7;
  private static final Color STEEL = Inks.BACKGROUND.interpolate(Inks.DANGER, 0.28);

  private Cutters() {}

  static void track(Pen pen, LevelSpec.Mover mover) {
    List<Vec2> points = mover.path().stream().map(spot -> middle(mover, spot.point())).toList();
    if (points.size() > 1) {
      Color faint = Inks.faded(Inks.DANGER, 0.45);
      pen.dashed(points, faint, 0.05);
      pen.ring(points.getFirst(), 0.14, faint, 0.05);
      pen.ring(points.getLast(), 0.14, faint, 0.05);
    }
  }

  static void draw(Pen pen, LevelSpec.Mover mover, double moverSeconds, double seconds) {
    int narrow = Math.min(mover.width(), mover.height());
    if (mover.path().isEmpty() || narrow < 1) {
      return;
    }
    Vec2 corner = Figures.moved(mover.at(moverSeconds), -0.5, -0.5);
    Vec2 size = new Vec2(mover.width(), mover.height());
    pen.plate(corner, size, 0.1, Inks.faded(Inks.DANGER, 0.16));
    // Blades fill its length, and are staggered where that leaves them narrower than it.
    int length = Math.max(mover.width(), mover.height());
    int blades = Math.ceilDiv(length, narrow);
    double radius = length / 2.0 / blades;
    List<Vec2> centres = new ArrayList<>();
    for (int blade = 0; blade < blades; blade++) {
      double along = (2 * blade + 1) * radius;
      double across = blade % 2 == 0 ? radius : narrow - radius;
      centres.add(
          mover.width() == length
              ? Figures.moved(corner, along, across)
              : Figures.moved(corner, across, along));
    }
    centres.forEach(centre -> pen.bloom(centre, radius + 0.9, Inks.faded(Inks.DANGER, 0.6)));
    double turn = seconds * RADIANS_A_SECOND / Math.sqrt(2 * radius);
    for (int blade = 0; blade < blades; blade++) {
      blade(pen, centres.get(blade), radius + 0.04, turn, blade % 2 == 0 ? 1 : -1);
    }
  }

  private static Vec2 middle(LevelSpec.Mover mover, Vec2 corner) {
    return Figures.moved(corner, (mover.width() - 1) / 2.0, (mover.height() - 1) / 2.0);
  }

  /** Neighbours turn opposite ways, 1 and -1, each with the points of its teeth leading. */
  private static void blade(Pen pen, Vec2 centre, double radius, double turn, int way) {
    int teeth = 6 + (int) (6 * radius);
    double root = radius - 0.12 - 0.1 * radius;
    double pitch = 2 * Math.PI / teeth;
    List<Vec2> edge = new ArrayList<>();
    for (int tooth = 0; tooth < teeth; tooth++) {
      double angle = turn + tooth * pitch;
      edge.add(Figures.around(centre, root, way * angle));
      edge.add(Figures.around(centre, (root + 2 * radius) / 3, way * (angle + 0.55 * pitch)));
      edge.add(Figures.around(centre, radius, way * (angle + 1.15 * pitch)));
    }
    pen.polygon(edge, Inks.DANGER);
    pen.disc(centre, root * 0.82, STEEL);
    for (int slot = 0; slot < 3; slot++) {
      double angle = way * (turn + slot * 2 * Math.PI / 3);
      pen.line(
          List.of(
              Figures.around(centre, root * 0.3, angle),
              Figures.around(centre, root * 0.8, angle + way * 0.5)),
          Inks.DANGER,
          0.09 * radius);
    }
    pen.disc(centre, root * 0.32, Inks.DANGER);
    pen.disc(centre, root * 0.15, Inks.FILAMENT);
  }
}
