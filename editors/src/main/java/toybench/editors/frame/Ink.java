package toybench.editors.frame;

import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import toybench.engine.sim.Vec2;

/** Draws an editor's marks, in pixels. They have a dark rim, so that they show on any picture. */
public record Ink(GraphicsContext canvas) {
  public static final Color DARK = Color.web("#10261f");
  public static final Color PAPER = Color.web("#fffaf0");
  public static final Color YELLOW = Color.web("#ffd23f");
  public static final Color RED = Color.web("#ff5545");
  public static final Color ROUTE = Color.web("#6dffb0");
  public static final Color REACHED = Color.web("#3fc8ff");

  private static final double TAG_HEIGHT = 22;
  private static final double TAG_PADDING = 14;
  private static final double TICK_RADIUS = 9;

  public static Color faded(Color colour, double opacity) {
    return colour.deriveColor(0, 1, 1, opacity);
  }

  public void line(List<Vec2> points, Color colour, double thickness) {
    double[] xs = xs(points);
    double[] ys = ys(points);
    rimmed(colour, thickness, () -> canvas.strokePolyline(xs, ys, xs.length));
  }

  public void shape(List<Vec2> corners, Color inside, Color edge) {
    rimmed(edge, 1.5, () -> canvas.strokePolygon(xs(corners), ys(corners), corners.size()));
    canvas.setFill(inside);
    canvas.fillPolygon(xs(corners), ys(corners), corners.size());
  }

  public void ring(Vec2 at, double radius, Color colour, double thickness) {
    rimmed(
        colour,
        thickness,
        () -> canvas.strokeOval(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius));
  }

  /** What was missed: a slash as well as a ring, so that colour is not the only cue. */
  public void cross(Vec2 at, double radius) {
    double reach = 0.7 * radius;
    ring(at, radius, RED, 2);
    line(
        List.of(new Vec2(at.x() - reach, at.y() + reach), new Vec2(at.x() + reach, at.y() - reach)),
        RED,
        2);
  }

  /** What can be reached. */
  public void tick(Vec2 at) {
    canvas.setFill(faded(DARK, 0.88));
    canvas.fillOval(at.x() - TICK_RADIUS, at.y() - TICK_RADIUS, 2 * TICK_RADIUS, 2 * TICK_RADIUS);
    line(
        List.of(
            new Vec2(at.x() - 4, at.y()),
            new Vec2(at.x() - 1, at.y() + 3.5),
            new Vec2(at.x() + 4.5, at.y() - 3.5)),
        ROUTE,
        2);
  }

  /** A word on a pill, centred on a place. */
  public void tag(String text, Vec2 at, Color colour) {
    Text measured = new Text(text);
    measured.setFont(canvas.getFont());
    double width =
        Math.max(TAG_HEIGHT + TAG_PADDING, measured.getLayoutBounds().getWidth() + TAG_PADDING);
    canvas.setFill(faded(DARK, 0.88));
    canvas.fillRoundRect(
        at.x() - width / 2, at.y() - TAG_HEIGHT / 2, width, TAG_HEIGHT, TAG_HEIGHT, TAG_HEIGHT);
    centred(text, at, colour);
  }

  /** Something is wrong here: a disc in the colour of its entry in the problems list. */
  public void problem(Vec2 at, boolean fatal) {
    ring(at, TICK_RADIUS, PAPER, 3);
    canvas.setFill(fatal ? RED : YELLOW);
    canvas.fillOval(at.x() - TICK_RADIUS, at.y() - TICK_RADIUS, 2 * TICK_RADIUS, 2 * TICK_RADIUS);
    centred("!", at, DARK);
  }

  /** A letter on a disc. */
  public void letter(String text, Vec2 at, Color colour) {
    canvas.setFill(faded(DARK, 0.75));
    canvas.fillOval(at.x() - TICK_RADIUS, at.y() - TICK_RADIUS, 2 * TICK_RADIUS, 2 * TICK_RADIUS);
    centred(text, at, colour);
  }

  public void rimmed(Color colour, double thickness, Runnable stroke) {
    canvas.setLineJoin(StrokeLineJoin.ROUND);
    canvas.setStroke(faded(DARK, 0.55 * colour.getOpacity()));
    canvas.setLineWidth(thickness + 2);
    stroke.run();
    canvas.setStroke(colour);
    canvas.setLineWidth(thickness);
    stroke.run();
  }

  private void centred(String text, Vec2 at, Color colour) {
    canvas.setFill(colour);
    canvas.setTextAlign(TextAlignment.CENTER);
    canvas.setTextBaseline(VPos.CENTER);
    canvas.fillText(text, at.x(), at.y());
  }

  private static double[] xs(List<Vec2> points) {
    return points.stream().mapToDouble(Vec2::x).toArray();
  }

  private static double[] ys(List<Vec2> points) {
    return points.stream().mapToDouble(Vec2::y).toArray();
  }
}
