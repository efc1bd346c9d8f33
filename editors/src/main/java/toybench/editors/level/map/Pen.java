package toybench.editors.level.map;

import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Area;

/** Draws on the map, in tiles. Lines and text keep their size at any zoom. */
record Pen(GraphicsContext canvas, Camera.View view) {
  static final Color INK = Color.web("#10261f");
  static final Color PAPER = Color.web("#fffaf0");
  static final Color YELLOW = Color.web("#ffd23f");
  static final Color RED = Color.web("#ff5545");

  private static final double TAG_HEIGHT = 22;
  private static final double TAG_PADDING = 14;

  static Color colour(int rgb) {
    return Color.rgb((rgb >> 16) & 0xff, (rgb >> 8) & 0xff, rgb & 0xff);
  }

  static Color faded(Color colour, double opacity) {
    return colour.deriveColor(0, 1, 1, opacity);
  }

  void fill(Area area, Color colour) {
    canvas.setFill(colour);
    canvas.fillRect(
        view.x(area.x()), view.y(area.y()), Math.max(1, width(area)), Math.max(1, height(area)));
  }

  /** With a dark rim, so that it shows on any picture. */
  void outline(Area area, Color colour, double thickness) {
    rimmed(
        colour,
        thickness,
        () -> canvas.strokeRect(view.x(area.x()), view.y(area.y()), width(area), height(area)));
  }

  void line(List<Vec2> points, Color colour, double thickness) {
    double[] xs = points.stream().mapToDouble(point -> view.x(point.x())).toArray();
    double[] ys = points.stream().mapToDouble(point -> view.y(point.y())).toArray();
    rimmed(colour, thickness, () -> canvas.strokePolyline(xs, ys, xs.length));
  }

  /** Its radius is in pixels. */
  void ring(double column, double row, double radius, Color colour, double thickness) {
    rimmed(
        colour,
        thickness,
        () ->
            canvas.strokeOval(
                view.x(column) - radius, view.y(row) - radius, 2 * radius, 2 * radius));
  }

  /** Its radius is in pixels. */
  void dot(double column, double row, double radius, Color colour) {
    canvas.setFill(colour);
    canvas.fillOval(view.x(column) - radius, view.y(row) - radius, 2 * radius, 2 * radius);
  }

  /** A picture whose pixels are some tiles wide. */
  void picture(Image image, double column, double row, double pixel) {
    double x = view.x(column);
    double y = view.y(row);
    canvas.drawImage(
        image,
        x,
        y,
        view.x(column + image.getWidth() * pixel) - x,
        view.y(row + image.getHeight() * pixel) - y);
  }

  /** A word on a pill, centred on a place. */
  void tag(String text, double column, double row, Color colour) {
    Text measured = new Text(text);
    measured.setFont(canvas.getFont());
    double width =
        Math.max(TAG_HEIGHT + TAG_PADDING, measured.getLayoutBounds().getWidth() + TAG_PADDING);
    double x = view.x(column);
    double y = view.y(row);
    canvas.setFill(faded(INK, 0.88));
    canvas.fillRoundRect(
        x - width / 2, y - TAG_HEIGHT / 2, width, TAG_HEIGHT, TAG_HEIGHT, TAG_HEIGHT);
    canvas.setFill(colour);
    canvas.setTextAlign(TextAlignment.CENTER);
    canvas.setTextBaseline(VPos.CENTER);
    canvas.fillText(text, x, y);
  }

  private void rimmed(Color colour, double thickness, Runnable stroke) {
    canvas.setLineJoin(StrokeLineJoin.ROUND);
    canvas.setStroke(faded(INK, 0.55 * colour.getOpacity()));
    canvas.setLineWidth(thickness + 2);
    stroke.run();
    canvas.setStroke(colour);
    canvas.setLineWidth(thickness);
    stroke.run();
  }

  private double width(Area area) {
    return view.x(area.right()) - view.x(area.x());
  }

  private double height(Area area) {
    return view.y(area.bottom()) - view.y(area.y());
  }
}
