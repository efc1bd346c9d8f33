package toybench.games.circuitpuzzle.view.play;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;

/**
 * Places the things round a board: panels beside it in a wide window, and under it in a tall one.
 * Lines of text have their room kept for them, so that the board does not move as they change.
 */
final class PlayLayout extends Region {
  private static final double PAUSE_BUTTON = 64;
  private static final double TWO_LINES = 46;
  private static final double THREE_LINES = 64;
  private static final double PROMPT = 26;
  private static final double TALL_PANEL_SHARE = 0.25;

  /** What it places. The gate's table places itself. */
  record Pieces(
      Region board,
      Region readouts,
      Region title,
      Region status,
      Region prompt,
      Region tray,
      Region goal,
      Region meter,
      Region zoom,
      Region gate) {}

  private final Pieces pieces;
  private boolean zoomCoversBoard;
  private Rectangle2D spare = Rectangle2D.EMPTY;

  PlayLayout(Pieces pieces) {
    this.pieces = pieces;
    getChildren()
        .addAll(
            pieces.board(),
            pieces.readouts(),
            pieces.title(),
            pieces.goal(),
            pieces.meter(),
            pieces.tray(),
            pieces.zoom(),
            pieces.prompt(),
            pieces.status(),
            pieces.gate());
    setId("hud");
    setMinSize(0, 0);
  }

  /** What the panels leave free of their column. */
  Rectangle2D spare() {
    return spare;
  }

  /** Whether the window has no other room for the zoom buttons. */
  boolean zoomCoversBoard() {
    return zoomCoversBoard;
  }

  @Override
  protected void layoutChildren() {
    double width = getWidth();
    double height = getHeight();
    boolean roomy = width >= 800 && height >= 600;
    double gap = roomy ? 16 : 6;
    double top = roomy ? 72 : 54;
    Region readouts = pieces.readouts();
    readouts.resizeRelocate(gap, 0, readouts.prefWidth(-1), top);
    pieces.prompt().setVisible(roomy);
    pieces.title().setVisible(roomy);
    double bottom = height - (roomy ? PROMPT + 10 : gap);
    pieces.prompt().resizeRelocate(gap, bottom + 4, width - 2 * gap, PROMPT);
    double trayHeight = pieces.tray().prefHeight(width - 2 * gap);
    bottom -= trayHeight;
    pieces.tray().resizeRelocate(gap, bottom, width - 2 * gap, trayHeight);
    Region zoom = pieces.zoom();
    zoom.autosize();
    zoomCoversBoard = !roomy && width > height;
    double side = readouts.prefWidth(-1) + 2 * gap;
    if (roomy) {
      pieces.title().resizeRelocate(side, 0, Math.max(0, width - 2 * side), top);
      bottom -= TWO_LINES + 6;
      status(gap, bottom, width - 2 * gap, TWO_LINES);
      beside(gap, top, bottom, true);
      zoom.relocate(width - PAUSE_BUTTON - gap - zoom.getWidth(), gap);
    } else if (width > height) {
      status(side, 2, width - side - PAUSE_BUTTON, top - 4);
      beside(gap, top, bottom - gap, false);
      zoom.relocate(width - gap - zoom.getWidth(), bottom - gap - zoom.getHeight());
    } else {
      under(gap, top, bottom - gap);
      zoom.relocate(width - PAUSE_BUTTON + gap - zoom.getWidth(), gap);
    }
  }

  /** Where both do not fit, the meter takes the goal's place while it is in use. */
  private void beside(double gap, double top, double bottom, boolean both) {
    Region goal = pieces.goal();
    Region meter = pieces.meter();
    double wanted =
        both
            ? Math.max(goal.prefWidth(-1), meter.prefWidth(-1))
            : (meter.isVisible() ? meter : goal).prefWidth(-1);
    double width = Math.min(getWidth() / 2, wanted);
    double meterHeight = meter.prefHeight(width);
    double room = bottom - top - (meter.isVisible() && both ? meterHeight + gap : 0);
    double goalHeight = Math.min(room, goal.prefHeight(width));
    goal.setVisible(both || !meter.isVisible());
    goal.resizeRelocate(gap, top, width, goalHeight);
    meter.resizeRelocate(gap, both ? top + goalHeight + gap : top, width, meterHeight);
    Region last = meter.isVisible() ? meter : goal;
    double free = last.getLayoutY() + last.getHeight() + gap;
    spare = new Rectangle2D(gap, free, width, Math.max(0, bottom - free));
    double left = width + 2 * gap;
    pieces.board().resizeRelocate(left, top, getWidth() - left, Math.max(0, bottom - top));
  }

  private void under(double gap, double top, double bottom) {
    Region goal = pieces.goal();
    Region meter = pieces.meter();
    double width = getWidth() - 2 * gap;
    double room =
        meter.isVisible()
            ? meter.prefHeight(width)
            : Math.min(Math.rint(getHeight() * TALL_PANEL_SHARE), goal.prefHeight(width));
    goal.setVisible(!meter.isVisible());
    for (Region panel : List.of(goal, meter)) {
      double panelWidth = Math.min(width, panel.prefWidth(-1));
      double panelHeight = Math.min(room, panel.prefHeight(panelWidth));
      panel.resizeRelocate(
          Math.rint((getWidth() - panelWidth) / 2), bottom - panelHeight, panelWidth, panelHeight);
    }
    spare = Rectangle2D.EMPTY;
    double boardBottom = bottom - room - THREE_LINES;
    status(gap, boardBottom, width, THREE_LINES);
    pieces.board().resizeRelocate(0, top, getWidth(), Math.max(0, boardBottom - top));
  }

  /** A text that needs more than its room reaches over the board. */
  private void status(double x, double y, double room, double height) {
    Region status = pieces.status();
    double width = Math.min(room, Math.ceil(status.prefWidth(-1)));
    double needed = status.prefHeight(width);
    double spare = height - needed;
    status.resizeRelocate(
        Math.rint(x + (room - width) / 2),
        Math.max(2, Math.rint(y + Math.min(spare, spare / 2))),
        width,
        needed);
  }
}
