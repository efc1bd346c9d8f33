package toybench.games.circuitpuzzle.view.board;

import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** The parts' schematic symbols. */
public final class Symbols {
  static final double STROKE = 0.08;
  static final double BULB_RADIUS = 0.46;

  private static final double PIN_RADIUS = 0.13;
  private static final double PIVOT = 0.42;
  private static final double LEVER = 2 * PIVOT;
  private static final double THROW = Math.toRadians(42);

  /** An icon has this many pixels to each of the screen's, for a magnified window. */
  private static final double ICON_DETAIL = 2;

  private final Pen pen;
  private final Part part;
  private final Vec2 at;
  private final double width;

  Symbols(Pen pen, Part part, double width) {
    this.pen = pen;
    this.part = part;
    this.at = part.at().point();
    this.width = width;
  }

  /** A plain symbol with its pins. */
  public static void part(Pen pen, Part part, Color colour) {
    new Symbols(pen, part, STROKE).plain(colour);
    part.pins().forEach(pin -> pen.disc(pin.point(), PIN_RADIUS, colour));
  }

  /** A symbol in a square of so many pixels. */
  public static Node icon(Part part, double pixels) {
    Rectangle2D room = room(part);
    double left = Math.min(room.getMinX(), part.pins().getFirst().x());
    double right = Math.max(room.getMaxX(), part.pins().getLast().x());
    double top = Math.min(room.getMinY(), part.pins().getFirst().y());
    double bottom = Math.max(room.getMaxY(), part.pins().getLast().y());
    double side = pixels * ICON_DETAIL;
    double scale = side / (Math.max(right - left, bottom - top) + 0.3);
    Canvas canvas = new Canvas(side, side);
    CanvasPen pen = new CanvasPen(canvas);
    pen.begin(
        scale, new Vec2((side - (left + right) * scale) / 2, (side - (top + bottom) * scale) / 2));
    new Symbols(pen, part, Math.max(STROKE, 1.5 * ICON_DETAIL / scale)).plain(Inks.WIRE);
    canvas.getTransforms().add(new Scale(1 / ICON_DETAIL, 1 / ICON_DETAIL));
    return new Group(canvas);
  }

  /** What a symbol takes up, short of its pins. */
  static Rectangle2D room(Part part) {
    Block body = part.body();
    boolean upright = part.kind() == PartKind.GROUND || upright(part);
    double wider = upright ? 0.55 : 0.78;
    double higher =
        switch (part.kind()) {
          case NOT -> 0.8;
          case BULB -> 0.66;
          case RESISTOR -> upright ? 0.78 : 0.46;
          default -> 0.46;
        };
    double lower = part.kind() == PartKind.BULB ? 0.46 : higher;
    return new Rectangle2D(
        body.at().x() - wider,
        body.at().y() - higher,
        body.width() - 1 + 2 * wider,
        body.height() - 1 + higher + lower);
  }

  /** From a pin to the body. */
  void lead(Spot pin, Color colour) {
    Vec2 end =
        switch (part.kind()) {
          case AND, OR, NOT, XOR -> new GateShape(part).meets(pin);
          case BATTERY, GROUND -> at;
          case BULB -> Figures.between(at, pin.point(), BULB_RADIUS);
          case SWITCH -> Figures.between(at, pin.point(), PIVOT);
          case RESISTOR -> Figures.between(at, pin.point(), 0.54);
        };
    pen.line(List.of(pin.point(), end), colour, width);
  }

  /** All but its leads and a switch's lever. */
  void body(Color colour, Color fill) {
    switch (part.kind()) {
      case AND, OR, NOT, XOR -> gate(colour, fill);
      case BATTERY -> battery(colour);
      case GROUND -> ground(at, 0.34, colour);
      case BULB -> {
        stroke(colour, 0, BULB_RADIUS, 0, 0.95);
        ground(Figures.moved(at, 0, 0.95), 0.26, colour);
        glass(colour, fill);
      }
      case SWITCH -> {
        Vec2 rest = leverTip(0);
        Vec2 foot = new Vec2(rest.x(), at.y() + 0.95);
        pen.line(List.of(rest, foot), colour, width);
        ground(foot, 0.26, colour);
        pen.disc(rest, 0.1, colour);
      }
      case RESISTOR -> resistor(colour);
    }
  }

  /** A switch's, from 0 on the ground to 1 on its input. */
  void lever(double swing, Color colour, Color contact) {
    Vec2 pivot = Figures.moved(at, PIVOT, 0);
    pen.disc(leverTip(1), 0.1, contact);
    pen.line(List.of(pivot, leverTip(swing)), colour, width * 1.6);
    pen.disc(pivot, 0.14, colour);
    pen.disc(pivot, 0.055, Inks.BACKGROUND);
  }

  /** A bulb's. */
  void glass(Color colour, Color fill) {
    double reach = BULB_RADIUS * Math.sqrt(0.5);
    pen.disc(at, BULB_RADIUS, fill);
    stroke(colour, -reach, -reach, reach, reach);
    stroke(colour, -reach, reach, reach, -reach);
    pen.ring(at, BULB_RADIUS, colour, width);
  }

  private static boolean upright(Part part) {
    return part.kind() == PartKind.RESISTOR && Boolean.TRUE.equals(part.upright());
  }

  private void plain(Color colour) {
    part.pins().forEach(pin -> lead(pin, colour));
    body(colour, Color.TRANSPARENT);
    if (part.kind() == PartKind.SWITCH) {
      lever(0.45, colour, colour);
    }
  }

  private Vec2 leverTip(double swing) {
    return Figures.around(Figures.moved(at, PIVOT, 0), LEVER, Math.PI - THROW * (1 - swing));
  }

  private void gate(Color colour, Color fill) {
    GateShape shape = new GateShape(part);
    List<Vec2> body = shape.body();
    pen.polygon(body, fill);
    pen.line(body, colour, width);
    shape.strokes().forEach(points -> pen.line(points, colour, width));
    if (part.kind() == PartKind.NOT) {
      Vec2 nose = shape.meets(part.pins().getLast());
      pen.ring(Figures.moved(nose, -GateShape.BUBBLE, 0), GateShape.BUBBLE, colour, width);
    }
  }

  private void battery(Color colour) {
    stroke(colour, 0, 0, 0, 0.22);
    for (double down : List.of(0.22, 0.56)) {
      stroke(colour, -0.44, down, 0.44, down);
      stroke(colour, -0.2, down + 0.17, 0.2, down + 0.17);
    }
    stroke(colour, 0, 0.73, 0, 1);
    ground(Figures.moved(at, 0, 1), 0.26, colour);
    pen.line(Figures.from(at, -0.44, -0.08, -0.22, -0.08), colour, width * 0.7);
    pen.line(Figures.from(at, -0.33, -0.19, -0.33, 0.03), colour, width * 0.7);
  }

  private void ground(Vec2 top, double reach, Color colour) {
    for (int bar = 0; bar < 3; bar++) {
      double half = reach * (1 - 0.4 * bar);
      double down = bar * reach * 0.5;
      pen.line(Figures.from(top, -half, down, half, down), colour, width * 0.8);
    }
  }

  private void resistor(Color colour) {
    boolean upright = upright(part);
    List<Vec2> zigzag =
        Figures.from(
                Vec2.ZERO, -0.54, 0, -0.45, -0.22, -0.27, 0.22, -0.09, -0.22, 0.09, 0.22, 0.27,
                -0.22, 0.45, 0.22, 0.54, 0)
            .stream()
            .map(point ->
                upright
                    ? Figures.moved(at, point.y(), point.x())
                    : Figures.moved(at, point.x(), point.y()))
            .toList();
    pen.line(zigzag, colour, width);
  }

  private void stroke(Color colour, double... offsets) {
    pen.line(Figures.from(at, offsets), colour, width);
  }
}
