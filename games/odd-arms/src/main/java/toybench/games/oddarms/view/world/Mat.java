package toybench.games.oddarms.view.world;

import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.RadialGradient;
import javafx.scene.paint.Stop;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import toybench.engine.sim.Dice;
import toybench.ui.theme.Theme;
import toybench.ui.three.QuadMesh;

/** The cutting mat, with its print and the lamp's pool painted in, so that it draws in one pass. */
final class Mat {
  static final double HALF = 24.5;

  private static final int PIXELS = 2048;
  private static final double UNIT = PIXELS / (2 * HALF);
  private static final int RULED = 22;
  private static final Color PRINT = Color.rgb(176, 204, 240);

  private final GraphicsContext pen;

  private Mat(GraphicsContext pen) {
    this.pen = pen;
  }

  /** For an unlit group. */
  static Node node() {
    Canvas canvas = new Canvas(PIXELS, PIXELS);
    new Mat(canvas.getGraphicsContext2D()).paint();
    QuadMesh mesh = new QuadMesh(1, canvas.snapshot(null, null));
    mesh.corner(-HALF, 0, -HALF, 0, 0);
    mesh.corner(-HALF, 0, HALF, 0, 1);
    mesh.corner(HALF, 0, HALF, 1, 1);
    mesh.corner(HALF, 0, -HALF, 1, 0);
    mesh.finish();
    return mesh.node();
  }

  private void paint() {
    pen.translate(PIXELS / 2.0, PIXELS / 2.0);
    pen.setFill(
        new RadialGradient(
            0,
            0,
            Lamplight.POOL_X * UNIT,
            Lamplight.POOL_Z * UNIT,
            54 * UNIT,
            false,
            CycleMethod.NO_CYCLE,
            new Stop(0, Color.rgb(150, 108, 62)),
            new Stop(0.11, Color.rgb(96, 76, 72)),
            new Stop(0.26, Color.rgb(38, 46, 82)),
            new Stop(0.5, Color.rgb(21, 35, 74)),
            new Stop(1, Color.rgb(15, 24, 56))));
    pen.fillRect(-PIXELS / 2.0, -PIXELS / 2.0, PIXELS, PIXELS);
    beam();
    pen.setTextAlign(TextAlignment.CENTER);
    pen.setTextBaseline(VPos.CENTER);
    grid();
    guides();
    wear();
    names();
    Font figures = font(0.8);
    for (int side = 0; side < 4; side++) {
      ruler(figures);
      rimShadow();
      pen.rotate(90);
    }
  }

  /** The oval that the shade throws across the mat. */
  private void beam() {
    pen.save();
    pen.rotate(42);
    pen.setFill(
        new RadialGradient(
            0,
            0,
            0.5,
            0.5,
            0.5,
            true,
            CycleMethod.NO_CYCLE,
            new Stop(0, Color.rgb(150, 160, 235, 0.17)),
            new Stop(0.7, Color.rgb(120, 150, 240, 0.13)),
            new Stop(0.84, Color.rgb(100, 140, 240, 0.06)),
            new Stop(1, Color.rgb(100, 140, 240, 0))));
    pen.fillOval(-38 * UNIT, -19 * UNIT, 52 * UNIT, 38 * UNIT);
    pen.restore();
  }

  private void grid() {
    for (int at = -RULED; at <= RULED; at++) {
      boolean bold = at % 4 == 0;
      ink(Math.abs(at) == RULED ? 0.4 : bold ? 0.17 : 0.075, bold ? 0.07 : 0.05);
      line(at, -RULED, at, RULED);
      line(-RULED, at, RULED, at);
    }
  }

  /** The circles and slants of a real mat, which also tell the player where the middle is. */
  private void guides() {
    ink(0.16, 0.07);
    for (int radius = 4; radius <= 12; radius += 8) {
      pen.strokeOval(-radius * UNIT, -radius * UNIT, 2 * radius * UNIT, 2 * radius * UNIT);
    }
    for (int degrees = 0; degrees < 360; degrees += 5) {
      line(0, 12, 0, degrees % 45 == 0 ? 10.8 : degrees % 15 == 0 ? 11.3 : 11.65);
      pen.rotate(5);
    }
    pen.setLineDashes(0.5 * UNIT, 0.35 * UNIT);
    line(-16, -16, 16, 16);
    line(-16, 16, 16, -16);
    pen.setLineDashes();
  }

  /** Knife cuts. */
  private void wear() {
    Dice dice = new Dice(5);
    for (int cut = 0; cut < 90; cut++) {
      double x = dice.between(-20, 20);
      double z = dice.between(-20, 20);
      ink(dice.between(0.04, 0.12), 0.035);
      line(x, z, x + dice.between(-2.5, 2.5), z + dice.between(-1.5, 1.5));
    }
  }

  private void names() {
    pen.setFont(font(3));
    for (int corner = 0; corner < 4; corner++) {
      double x = (corner % 2 == 0 ? -15.5 : 15.5) * UNIT;
      double z = (corner < 2 ? -19 : 19) * UNIT;
      pen.setFill(Color.rgb(255, 232, 190, 0.34));
      pen.fillText("ODD ARMS", x, z);
      pen.setStroke(pen.getFill());
      pen.setLineWidth(0.1 * UNIT);
      pen.strokeRoundRect(x - 5.5 * UNIT, z - 1.9 * UNIT, 11 * UNIT, 3.8 * UNIT, UNIT, UNIT);
    }
  }

  private void ruler(Font figures) {
    ink(0.42, 0.05);
    pen.setFont(figures);
    for (int quarter = -4 * RULED; quarter <= 4 * RULED; quarter++) {
      double at = quarter / 4.0;
      line(at, RULED, at, RULED + (quarter % 4 == 0 ? 0.6 : 0.3));
      if (quarter % 8 == 0) {
        pen.fillText(Integer.toString(RULED + quarter / 4), at * UNIT, (RULED + 1.2) * UNIT);
      }
    }
  }

  private void rimShadow() {
    double width = 1.3 * UNIT;
    pen.setFill(
        new LinearGradient(
            0,
            0,
            0,
            1,
            true,
            CycleMethod.NO_CYCLE,
            new Stop(0, Color.TRANSPARENT),
            new Stop(1, Color.rgb(2, 3, 10, 0.6))));
    pen.fillRect(-PIXELS / 2.0, PIXELS / 2.0 - width, PIXELS, width);
  }

  private void ink(double opacity, double width) {
    pen.setFill(PRINT.deriveColor(0, 1, 1, opacity));
    pen.setStroke(pen.getFill());
    pen.setLineWidth(width * UNIT);
  }

  private void line(double fromX, double fromZ, double toX, double toZ) {
    pen.strokeLine(fromX * UNIT, fromZ * UNIT, toX * UNIT, toZ * UNIT);
  }

  private static Font font(double height) {
    return Font.loadFont(Theme.resource(Theme.class, "fonts/BebasNeue-Bold.otf"), height * UNIT);
  }
}
