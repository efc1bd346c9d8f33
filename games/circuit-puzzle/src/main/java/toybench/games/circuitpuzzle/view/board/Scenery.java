package toybench.games.circuitpuzzle.view.board;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** What a circuit lies on: the panel, its dotted grid, the walls and the cutters' tracks. */
final class Scenery {
  /** How far the panel reaches past the outermost nodes. */
  private static final double RIM = 0.8;

  private static final double MARGIN = 1.05;
  private static final double EDGE = 0.03;
  private static final double WALL_REACH = 0.42;
  private static final double HATCH = 1.0 / 3;

  private Scenery() {}

  static Rectangle2D panel(Board board) {
    return grown(board, RIM);
  }

  /** The panel with a margin round it. */
  static Rectangle2D extent(Board board) {
    return grown(board, MARGIN);
  }

  /** A plate with a fine edge. */
  static void framed(Pen pen, Rectangle2D box, double radius, Color colour) {
    pen.plate(Figures.corner(box), Figures.size(box), radius, Inks.EDGE);
    pen.plate(
        Figures.moved(Figures.corner(box), EDGE, EDGE),
        Figures.moved(Figures.size(box), -2 * EDGE, -2 * EDGE),
        radius - EDGE,
        colour);
  }

  static void draw(Pen pen, Shown shown, Labels labels) {
    Board board = shown.board();
    framed(pen, panel(board), 0.1, Inks.PANEL);
    Layout layout = shown.now().circuit().wiring().layout();
    for (Spot spot : new Block(new Spot(0, 0), board.width(), board.height()).spots()) {
      if (!layout.blocked(spot) && !labels.touch(spot)) {
        pen.disc(spot.point(), 0.04, Inks.GRID);
      }
    }
    board.walls().forEach(wall -> wall(pen, board, wall));
    shown.movers().forEach(mover -> Cutters.track(pen, mover));
  }

  private static Rectangle2D grown(Board board, double rim) {
    return new Rectangle2D(-rim, -rim, board.width() - 1 + 2 * rim, board.height() - 1 + 2 * rim);
  }

  /**
   * How far a wall reaches past its nodes. At the board's edge it leaves no gap to tempt a wire.
   */
  private static double reach(boolean atEdge) {
    return atEdge ? RIM - EDGE : WALL_REACH;
  }

  private static void wall(Pen pen, Board board, Block wall) {
    Spot first = wall.at();
    Spot last = first.moved(wall.width() - 1, wall.height() - 1);
    Vec2 corner = Figures.moved(first.point(), -reach(first.x() == 0), -reach(first.y() == 0));
    Vec2 end =
        Figures.moved(
            last.point(),
            reach(last.x() == board.width() - 1),
            reach(last.y() == board.height() - 1));
    Vec2 size = Figures.moved(end, -corner.x(), -corner.y());
    pen.box(corner, size, Inks.PLATE);
    // Each stripe is the part of a line x + y = sum that lies within the wall.
    for (int stripe = 1; stripe * HATCH < size.x() + size.y(); stripe++) {
      double sum = stripe * HATCH;
      double left = Math.max(0, sum - size.y());
      double right = Math.min(size.x(), sum);
      pen.line(Figures.from(corner, left, sum - left, right, sum - right), Inks.GRID, 0.045);
    }
    List<Vec2> outline = Figures.outline(corner, size);
    for (int side = 1; side < outline.size(); side++) {
      pen.line(outline.subList(side - 1, side + 1), Inks.SLEEVE, 0.05);
    }
  }
}
