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
  static final double RIM = 0.8;

  private static final double MARGIN = 1.05;
  private static final double WALL_REACH = 0.42;
  private static final double HATCH = 1.0 / 3;

  private Scenery() {}

  /** The panel with a margin round it. */
  static Rectangle2D extent(Board board) {
    return new Rectangle2D(
        -MARGIN, -MARGIN, board.width() - 1 + 2 * MARGIN, board.height() - 1 + 2 * MARGIN);
  }

  static void draw(Pen pen, Shown shown) {
    Board board = shown.board();
    panel(pen, board, RIM, Inks.EDGE);
    panel(pen, board, RIM - 0.03, Inks.PANEL);
    Layout layout = shown.now().circuit().wiring().layout();
    for (Spot spot : new Block(new Spot(0, 0), board.width(), board.height()).spots()) {
      if (!layout.blocked(spot)) {
        pen.disc(spot.point(), 0.04, Inks.GRID);
      }
    }
    board.walls().forEach(wall -> wall(pen, wall));
    shown.movers().forEach(mover -> Cutters.track(pen, mover));
  }

  private static void panel(Pen pen, Board board, double rim, Color colour) {
    Vec2 size = new Vec2(board.width() - 1 + 2 * rim, board.height() - 1 + 2 * rim);
    pen.plate(new Vec2(-rim, -rim), size, rim - 0.5, colour);
  }

  private static void wall(Pen pen, Block wall) {
    Vec2 corner = Figures.moved(wall.at().point(), -WALL_REACH, -WALL_REACH);
    Vec2 size = new Vec2(wall.width() - 1 + 2 * WALL_REACH, wall.height() - 1 + 2 * WALL_REACH);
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
