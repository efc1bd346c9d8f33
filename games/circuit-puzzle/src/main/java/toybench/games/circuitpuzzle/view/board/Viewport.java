package toybench.games.circuitpuzzle.view.board;

import javafx.geometry.Rectangle2D;
import toybench.engine.sim.Vec2;

/** Which part of a board is in sight. It keeps all of it there until it is zoomed or panned. */
final class Viewport {
  private static final double LARGEST_FIT = 84;
  private static final double LARGEST = 240;

  /** How near the edge a revealed point may be, in nodes. */
  private static final double CLEARANCE = 1;

  private Rectangle2D board = new Rectangle2D(0, 0, 1, 1);
  private Vec2 size = Vec2.ZERO;
  private Vec2 centre = Vec2.ZERO;
  private double scale = 1;
  private boolean fitted = true;

  void setBoard(Rectangle2D extent) {
    if (!extent.equals(board)) {
      board = extent;
      fit();
    }
  }

  void resize(double width, double height) {
    size = new Vec2(width, height);
    if (fitted) {
      fit();
    }
  }

  /** Pixels a node. */
  double scale() {
    return scale;
  }

  Vec2 toScreen(Vec2 point) {
    return new Vec2(
        size.x() / 2 + (point.x() - centre.x()) * scale,
        size.y() / 2 + (point.y() - centre.y()) * scale);
  }

  Vec2 toBoard(double x, double y) {
    return Figures.moved(centre, (x - size.x() / 2) / scale, (y - size.y() / 2) / scale);
  }

  void fit() {
    fitted = true;
    scale = fittingScale();
    centre = Figures.middle(board);
  }

  /** What is under the point stays there. */
  void zoomBy(double factor, double x, double y) {
    Vec2 held = toBoard(x, y);
    fitted = false;
    scale = Math.clamp(scale * factor, fittingScale() / 2, LARGEST);
    Vec2 slipped = toScreen(held);
    panBy(x - slipped.x(), y - slipped.y());
  }

  /** The middle of the view never leaves the board, so the board cannot be lost. */
  void panBy(double across, double down) {
    fitted &= across == 0 && down == 0;
    centre =
        new Vec2(
            Math.clamp(centre.x() - across / scale, board.getMinX(), board.getMaxX()),
            Math.clamp(centre.y() - down / scale, board.getMinY(), board.getMaxY()));
  }

  void reveal(Vec2 point) {
    if (!fitted) {
      Vec2 at = toScreen(point);
      panBy(shortfall(at.x(), size.x()), shortfall(at.y(), size.y()));
    }
  }

  private double shortfall(double at, double length) {
    double margin = Math.min(CLEARANCE * scale, length / 2);
    return Math.clamp(at, margin, length - margin) - at;
  }

  /** In whole pixels, so that like wires look alike. */
  private double fittingScale() {
    return Math.clamp(
        Math.floor(Math.min(size.x() / board.getWidth(), size.y() / board.getHeight())),
        1,
        LARGEST_FIT);
  }
}
