package toybench.games.bisonlaunch.view.world;

import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.RadialGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** Draws the small pictures that are stamped into the scene. The first ten cells are the digits. */
final class Sheet {
  static final int COLUMNS = 5;
  static final int METRES = 10;
  static final int SHADOW = 11;
  static final int GLINT = 12;
  static final int TARGET = 13;
  static final int ARROW = 14;
  static final int CROWN = 15;
  static final int RED_LIGHT = 16;
  static final int BLUE_LIGHT = 17;
  static final int BUBBLE = 18;
  static final int LANDING = 19;
  static final int AURA = 20;

  private static final double CELL = 128;
  private static final Color INK = Color.web("#40204f");
  private static final Color GOLD = Color.web("#ffe14a");

  private Sheet() {}

  static Image draw() {
    Canvas canvas = new Canvas(COLUMNS * CELL, COLUMNS * CELL);
    GraphicsContext pen = canvas.getGraphicsContext2D();
    pen.setFont(Font.font("Inter", FontWeight.BOLD, 116));
    pen.setTextAlign(TextAlignment.CENTER);
    pen.setLineJoin(StrokeLineJoin.ROUND);
    for (int cell = 0; cell <= AURA; cell++) {
      int row = cell / COLUMNS;
      pen.setTransform(1, 0, 0, 1, (cell % COLUMNS + 0.5) * CELL, (row + 0.5) * CELL);
      picture(pen, cell);
    }
    SnapshotParameters clear = new SnapshotParameters();
    clear.setFill(Color.TRANSPARENT);
    return canvas.snapshot(clear, null);
  }

  private static void picture(GraphicsContext pen, int cell) {
    pen.setFill(Color.WHITE);
    switch (cell) {
      case SHADOW -> glow(pen, Color.web("#14061f", 0.6), 0.6);
      case AURA -> glow(pen, Color.web("#fffbe8", 0.8), 0.42);
      case RED_LIGHT -> glow(pen, Color.web("#ff2a3c", 0.9), 0.2);
      case BLUE_LIGHT -> glow(pen, Color.web("#2a8cff", 0.9), 0.2);
      case GLINT ->
          pen.fillPolygon(
              new double[] {0, 11, 58, 11, 0, -11, -58, -11},
              new double[] {-58, -11, 0, 11, 58, 11, 0, -11},
              8);
      case TARGET -> {
        circle(pen, INK, 13);
        circle(pen, GOLD, 8);
      }
      case LANDING -> circle(pen, Color.web("#ffffff", 0.85), 12);
      case BUBBLE -> {
        circle(pen, Color.WHITE, 14);
        pen.fillOval(-28, -28, 22, 22);
      }
      case ARROW -> badge(pen, new double[] {-46, 0, 46, 0}, new double[] {-40, -22, -40, 46});
      case CROWN ->
          badge(
              pen,
              new double[] {-42, -52, -22, 0, 22, 52, 42},
              new double[] {38, -28, 0, -44, 0, -28, 38});
      default -> pen.fillText(cell == METRES ? "m" : Integer.toString(cell), 0, 42);
    }
  }

  private static void glow(GraphicsContext pen, Color colour, double solidTo) {
    Stop edge = new Stop(1, colour.deriveColor(0, 1, 1, 0));
    pen.setFill(
        new RadialGradient(
            0, 0, 0, 0, 60, false, CycleMethod.NO_CYCLE, new Stop(solidTo, colour), edge));
    pen.fillOval(-60, -60, 120, 120);
  }

  private static void circle(GraphicsContext pen, Color colour, double width) {
    pen.setStroke(colour);
    pen.setLineWidth(width);
    pen.strokeOval(-52, -52, 104, 104);
  }

  private static void badge(GraphicsContext pen, double[] xs, double[] ys) {
    pen.setStroke(INK);
    pen.setLineWidth(16);
    pen.strokePolygon(xs, ys, xs.length);
    pen.setFill(GOLD);
    pen.fillPolygon(xs, ys, xs.length);
  }
}
