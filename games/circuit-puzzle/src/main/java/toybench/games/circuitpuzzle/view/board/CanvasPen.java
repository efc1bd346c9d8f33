package toybench.games.circuitpuzzle.view.board;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Heading;

/**
 * Draws on a canvas. It works out pixels itself, since JavaFX rasterises scaled text badly, and
 * keeps to the shapes that the graphics card draws without a mask where it can.
 */
final class CanvasPen implements Pen {
  private static final int MOST_FONTS = 64;

  private final Canvas canvas;
  private final GraphicsContext graphics;
  private final HaloTiles halos = new HaloTiles();
  private final Map<Face, Font> fonts = new HashMap<>();
  private double scale = 1;
  private Vec2 origin = Vec2.ZERO;

  private record Face(String family, double size) {}

  CanvasPen(Canvas canvas) {
    this.canvas = canvas;
    graphics = canvas.getGraphicsContext2D();
  }

  /** Wipes the canvas. A node is then so many pixels, and the first lies at an origin. */
  void begin(double pixels, Vec2 first) {
    scale = pixels;
    origin = first;
    // Clearing all of it also drops the commands that a hidden window has not yet drawn.
    graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    graphics.setLineCap(StrokeLineCap.ROUND);
    graphics.setLineJoin(StrokeLineJoin.ROUND);
    graphics.setTextAlign(TextAlignment.CENTER);
    graphics.setTextBaseline(VPos.BASELINE);
  }

  void flood(Color colour) {
    graphics.setFill(colour);
    graphics.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
  }

  @Override
  public void line(List<Vec2> points, Color colour, double width) {
    setStroke(colour, width);
    if (points.size() == 2) {
      Vec2 from = points.getFirst();
      Vec2 to = points.getLast();
      graphics.strokeLine(across(from), down(from), across(to), down(to));
    } else {
      trace(points);
      graphics.stroke();
    }
  }

  @Override
  public void dashed(List<Vec2> points, Color colour, double width) {
    setStroke(colour, width);
    graphics.setLineDashes(DASH * scale, DASH * scale + width * scale);
    trace(points);
    graphics.stroke();
    graphics.setLineDashes();
  }

  @Override
  public void disc(Vec2 centre, double radius, Color colour) {
    graphics.setFill(colour);
    double reach = radius * scale;
    graphics.fillOval(across(centre) - reach, down(centre) - reach, 2 * reach, 2 * reach);
  }

  @Override
  public void ring(Vec2 centre, double radius, Color colour, double width) {
    setStroke(colour, width);
    double reach = radius * scale;
    graphics.strokeOval(across(centre) - reach, down(centre) - reach, 2 * reach, 2 * reach);
  }

  @Override
  public void plate(Vec2 corner, Vec2 size, double radius, Color colour) {
    graphics.setFill(colour);
    double round = 2 * radius * scale;
    graphics.fillRoundRect(
        across(corner), down(corner), size.x() * scale, size.y() * scale, round, round);
  }

  @Override
  public void polygon(List<Vec2> points, Color colour) {
    graphics.setFill(colour);
    trace(points);
    graphics.fill();
  }

  @Override
  public void text(String text, Vec2 centre, double size, Color colour) {
    if (fonts.size() > MOST_FONTS) {
      fonts.clear();
    }
    Face face = new Face(Lettering.family(text), Math.max(1, Math.rint(2 * size * scale) / 2));
    graphics.setFont(
        fonts.computeIfAbsent(face, _ -> Font.font(face.family(), FontWeight.BOLD, face.size())));
    graphics.setFill(colour);
    graphics.fillText(
        Lettering.printable(text),
        across(centre),
        down(centre) + Lettering.BASELINE * size * scale);
  }

  @Override
  public void bloom(Vec2 centre, double radius, Color colour) {
    double reach = radius * scale;
    graphics.setGlobalAlpha(colour.getOpacity());
    graphics.drawImage(
        halos.bloom(colour), across(centre) - reach, down(centre) - reach, 2 * reach, 2 * reach);
    graphics.setGlobalAlpha(1);
  }

  @Override
  public void halo(Vec2 node, Set<Heading> arms, Color colour) {
    // On whole pixels, so that neighbours meet without a seam.
    double left = Math.round(origin.x() + (node.x() - 0.5) * scale);
    double top = Math.round(origin.y() + (node.y() - 0.5) * scale);
    double right = Math.round(origin.x() + (node.x() + 0.5) * scale);
    double bottom = Math.round(origin.y() + (node.y() + 0.5) * scale);
    graphics.setGlobalAlpha(colour.getOpacity());
    graphics.drawImage(
        halos.sheet(colour),
        HaloTiles.leftOf(arms),
        1,
        HaloTiles.SIDE,
        HaloTiles.SIDE,
        left,
        top,
        right - left,
        bottom - top);
    graphics.setGlobalAlpha(1);
  }

  private void setStroke(Color colour, double width) {
    graphics.setStroke(colour);
    graphics.setLineWidth(Math.max(1, width * scale));
  }

  private void trace(List<Vec2> points) {
    graphics.beginPath();
    for (int index = 0; index < points.size(); index++) {
      Vec2 point = points.get(index);
      if (index == 0) {
        graphics.moveTo(across(point), down(point));
      } else {
        graphics.lineTo(across(point), down(point));
      }
    }
  }

  private double across(Vec2 point) {
    return origin.x() + point.x() * scale;
  }

  private double down(Vec2 point) {
    return origin.y() + point.y() * scale;
  }
}
