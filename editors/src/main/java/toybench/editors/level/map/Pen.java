package toybench.editors.level.map;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import toybench.editors.frame.Ink;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;

/** Draws on the map, in tiles. Lines and text keep their size at any zoom. */
record Pen(GraphicsContext canvas, Camera.View view) {

  void fill(Area area, Color colour) {
    canvas.setFill(colour);
    canvas.fillRect(
        view.x(area.x()), view.y(area.y()), Math.max(1, width(area)), Math.max(1, height(area)));
  }

  /** With a dark rim, so that it shows on any picture. */
  void outline(Area area, Color colour, double thickness) {
    ink()
        .rimmed(
            colour,
            thickness,
            () -> canvas.strokeRect(view.x(area.x()), view.y(area.y()), width(area), height(area)));
  }

  void line(List<Vec2> points, Color colour, double thickness) {
    ink()
        .line(
            points.stream().map(point -> pixel(point.x(), point.y())).toList(), colour, thickness);
  }

  /** Its radius is in pixels. */
  void ring(double column, double row, double radius, Color colour, double thickness) {
    ink().ring(pixel(column, row), radius, colour, thickness);
  }

  /** Crosses a cell out. The radius is in pixels. */
  void cross(Cell cell, double radius) {
    ink().cross(pixel(cell.x() + 0.5, cell.y() + 0.5), radius);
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
    ink().tag(text, pixel(column, row), colour);
  }

  void problem(double column, double row, boolean fatal) {
    ink().problem(pixel(column, row), fatal);
  }

  private Ink ink() {
    return new Ink(canvas);
  }

  private Vec2 pixel(double column, double row) {
    return new Vec2(view.x(column), view.y(row));
  }

  private double width(Area area) {
    return view.x(area.right()) - view.x(area.x());
  }

  private double height(Area area) {
    return view.y(area.bottom()) - view.y(area.y());
  }
}
