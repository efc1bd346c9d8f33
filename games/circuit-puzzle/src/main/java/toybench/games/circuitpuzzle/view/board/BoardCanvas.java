package toybench.games.circuitpuzzle.view.board;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.PartKind;

/**
 * A live board on the screen. What stands still has a canvas of its own, which is drawn again only
 * when the circuit or the view changes. It handles no input.
 */
public final class BoardCanvas extends Region {
  private static final double SWEEP_SECONDS = 0.7;

  /** Where the still canvas has the board, in its own pixels. */
  private record Placing(double scale, Vec2 origin, Vec2 size) {}

  private final Canvas still = new Canvas();
  private final Canvas moving = new Canvas();
  private final CanvasPen stillPen = new CanvasPen(still);
  private final CanvasPen movingPen = new CanvasPen(moving);
  private final Scale shrink = new Scale();
  private final Viewport viewport = new Viewport();
  private final Motion motion = new Motion();
  private final Sparks sparks = new Sparks();
  private Consumer<Pen> overlay = _ -> {};
  private @Nullable Drawing drawing;
  private double moverSeconds;
  private boolean marksFixed = true;

  /** Null while the still canvas is out of date. */
  private @Nullable Placing placed;

  public BoardCanvas() {
    for (Canvas canvas : List.of(still, moving)) {
      canvas.setManaged(false);
      canvas.setMouseTransparent(true);
      canvas.getTransforms().add(shrink);
      getChildren().add(canvas);
    }
    setPickOnBounds(true);
    setMinSize(0, 0);
    layoutBoundsProperty()
        .subscribe(bounds -> viewport.resize(bounds.getWidth(), bounds.getHeight()));
  }

  /** It costs next to nothing while the circuit stands as it did. */
  public void show(Shown shown) {
    moverSeconds = shown.moverSeconds();
    if (drawing == null || !shown.standsAs(drawing.shown())) {
      drawing = new Drawing(shown, drawing);
      viewport.setBoard(Scenery.extent(shown.board()));
      placed = null;
    }
  }

  /** Advances the animation, and draws. */
  public void frame(double seconds) {
    if (drawing == null) {
      return;
    }
    motion.advance(seconds, drawing.shown());
    sparks.advance(seconds);
    if (getWidth() <= 0 || getHeight() <= 0) {
      return;
    }
    Placing placing = fitCanvases();
    if (!placing.equals(placed)) {
      placed = placing;
      stillPen.begin(placing.scale(), placing.origin());
      stillPen.flood(Inks.BACKGROUND);
      drawing.still(stillPen, marksFixed);
    }
    movingPen.begin(placing.scale(), placing.origin());
    drawing.moving(movingPen, moverSeconds, motion);
    sparks.draw(movingPen);
    overlay.accept(movingPen);
  }

  /** It is called last in each frame. */
  public void setOverlay(Consumer<Pen> overlay) {
    this.overlay = overlay;
  }

  /** From this region's own coordinates. */
  public Vec2 toBoard(double x, double y) {
    return viewport.toBoard(x, y);
  }

  /** To this region's own coordinates. */
  public Point2D toScreen(Vec2 point) {
    Vec2 at = viewport.toScreen(point);
    return new Point2D(at.x(), at.y());
  }

  /** Pixels a node. */
  public double scale() {
    return viewport.scale();
  }

  /** Shows the whole board, and goes on doing so until a zoom or a pan. */
  public void fit() {
    viewport.fit();
  }

  public void zoomBy(double factor, double x, double y) {
    viewport.zoomBy(factor, x, y);
  }

  /** Moves the board by so many pixels. */
  public void panBy(double dx, double dy) {
    viewport.panBy(dx, dy);
  }

  /** Pans just far enough to have a point in sight. */
  public void reveal(Vec2 point) {
    viewport.reveal(point);
  }

  public void setRainbow(boolean rainbow) {
    motion.setRainbow(rainbow);
  }

  /** Then nothing pulses, spins or flashes, and electrons stand still. Cutters still travel. */
  public void setReducedMotion(boolean reduced) {
    motion.setReduced(reduced);
  }

  /** Whether the level's own parts lie on plates and its wires in channels. At first they do. */
  public void setMarksFixed(boolean marksFixed) {
    if (this.marksFixed != marksFixed) {
      this.marksFixed = marksFixed;
      placed = null;
    }
  }

  /** A random burst, green for good and red for bad. */
  public void sparks(Vec2 at, boolean good) {
    if (!motion.reduced()) {
      sparks.burst(at, good ? Inks.LIVE : Inks.DANGER, 0);
    }
  }

  public void clearSparks() {
    sparks.clear();
  }

  /** Sparks sweep along the live wires, and burst from the bulbs. */
  public void celebrate() {
    if (drawing != null && !motion.reduced()) {
      Board board = drawing.shown().board();
      double speed = board.width() / SWEEP_SECONDS;
      sparks.sweep(drawing.liveNodes(), speed);
      board
          .partsOf(PartKind.BULB)
          .forEach(bulb -> sparks.burst(bulb.at().point(), Inks.LAMP, bulb.at().x() / speed));
    }
  }

  @Override
  protected double computePrefWidth(double height) {
    return 0;
  }

  @Override
  protected double computePrefHeight(double width) {
    return 0;
  }

  /**
   * The canvases have the pixels that the window's magnification gives them, so that they stay
   * sharp. That can change with no layout, so each frame asks.
   */
  private Placing fitCanvases() {
    double magnified = Math.max(0.1, getLocalToSceneTransform().getMxx());
    Vec2 size = new Vec2(Math.ceil(getWidth() * magnified), Math.ceil(getHeight() * magnified));
    for (Canvas canvas : List.of(still, moving)) {
      canvas.setWidth(size.x());
      canvas.setHeight(size.y());
    }
    shrink.setX(1 / magnified);
    shrink.setY(1 / magnified);
    Vec2 origin = viewport.toScreen(Vec2.ZERO);
    return new Placing(
        viewport.scale() * magnified,
        new Vec2(Math.rint(origin.x() * magnified), Math.rint(origin.y() * magnified)),
        size);
  }
}
