package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.BLUE;
import static toybench.games.mousehouse.view.props.Colours.CHEDDAR;
import static toybench.games.mousehouse.view.props.Colours.GOLD;
import static toybench.games.mousehouse.view.props.Colours.GREEN;
import static toybench.games.mousehouse.view.props.Colours.INK;
import static toybench.games.mousehouse.view.props.Colours.RED;
import static toybench.games.mousehouse.view.props.Colours.WHITE;
import static toybench.games.mousehouse.view.props.Colours.WOOD;
import static toybench.games.mousehouse.view.props.Colours.YELLOW;
import static toybench.games.mousehouse.view.props.Colours.against;
import static toybench.games.mousehouse.view.props.Colours.lighter;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** The marks of the race, which have one size each. */
final class Prizes {
  private static final int HOLE = 0xF09A00;
  private static final Vector3dc UP = new Vector3d(0, 1, 0);

  private Prizes() {}

  /** A chequered mat, with an arrow the way the mice face. */
  static void start(Sketch sketch, Box box, int paint) {
    Box mat = new Box(0, 0, 0, box.width() + 0.9, 0.015, box.depth() + 0.9);
    Panel top = sketch.block(paint, mat).top().fill(paint).inset(0.16).chequer(WHITE, INK, 0.43, 6);
    top.polygon(paint, 0.2, 0.5, 0.8, 0.5, 0.5, 0.12).part(0.38, 0.5, 0.62, 0.83).fill(paint);
  }

  /** A flag on a cocktail stick, stuck in an olive. */
  static void checkpoint(Sketch sketch, Box box, int paint) {
    double top = box.height();
    sketch.add(0x8DB82E, Shapes.ellipsoid(0.4, 0.28, 0.32, 8).at(0, 0.26, 0));
    sketch.add(RED, Shapes.ellipsoid(0.08, 0.13, 0.13, 6).at(0.36, 0.27, 0));
    sketch.add(lighter(WOOD, 0.5), Shapes.cylinder(0.055, top - 0.4, 6).at(0, top / 2 + 0.1, 0));
    sketch.add(GOLD, Shapes.sphere(0.13, 6).at(0, top - 0.12, 0));
    for (int facing : new int[] {1, -1}) {
      Vector3d middle = new Vector3d(0.62, top - 0.72, 0.01 * facing);
      Panel flag = sketch.panel(middle, new Vector3d(facing, 0, 0), UP, 1.2, 0.9);
      double hoist = facing > 0 ? 0 : 1;
      double notch = 0.5 + 0.25 * facing;
      flag.polygon(paint, hoist, 0.5, notch, 0.5, 1 - hoist, 1, hoist, 1);
      flag.polygon(paint, hoist, 0.5, notch, 0.5, 1 - hoist, 0, hoist, 0);
      Motifs.star(flag.spot(0.5 - 0.12 * facing, 0.5, 0.58, 0.58), against(paint));
    }
  }

  static void cheese(Sketch sketch, Box box, int paint) {
    sketch.brighten(1.5);
    Sketch wedge = new Sketch();
    wedge(wedge, 1.3, 0.75, paint == YELLOW ? CHEDDAR : paint, true);
    sketch.add(wedge, shape -> shape.at(0, -0.375, 0).turnedX(18).at(0, box.height() / 2, 0));
  }

  /** A crowned wheel on a stand. */
  static void goldenCheese(Sketch sketch, Box box, int paint) {
    sketch.polish(0.4);
    sketch.brighten(1.2);
    double radius = box.width() / 2;
    sketch.add(
        WHITE,
        Outline.from(0, 0)
            .to(0.8, 0)
            .to(0.3, 0.15)
            .to(0.3, 0.3)
            .to(radius + 0.15, 0.45)
            .to(radius + 0.15, 0.52)
            .to(0, 0.52)
            .spun(16));
    int rind = paint == YELLOW ? 0xFFCB0F : paint;
    Round wheel = sketch.round(rind, box.between(0.52, 1.75).inset(0.06));
    int index = 0;
    for (Panel place : wheel.side().grid(16, 1)) {
      double size = index % 3 == 0 ? 0.5 : 0.3;
      place.spot(0.5, 0.25 + 0.25 * (index++ * 2 % 5) / 2, size, size).pit(HOLE);
    }
    Panel top = wheel.top().fill(lighter(rind, 0.25));
    for (int hole = 0; hole < 6; hole++) {
      top.spot(Motifs.x(hole * 1.05, 0.39), Motifs.y(hole * 1.05, 0.39), 0.34, 0.34).pit(HOLE);
    }
    crown(sketch, 1.75);
  }

  /** A wedge standing on the origin, with its point toward +Z. */
  static void wedge(Sketch sketch, double length, double height, int colour, boolean holed) {
    double half = length * 0.4;
    List<Vector3d> plan =
        List.of(
            new Vector3d(0, 0, length * 0.58),
            new Vector3d(half, 0, -length * 0.42),
            new Vector3d(-half, 0, -length * 0.42));
    for (int side = 0; side < 3; side++) {
      Vector3d run = plan.get((side + 1) % 3).sub(plan.get(side), new Vector3d());
      Vector3d middle = new Vector3d(plan.get(side)).fma(0.5, run).add(0, height / 2, 0);
      Panel face =
          sketch
              .panel(middle, run.normalize(new Vector3d()), UP, run.length(), height)
              .fill(colour);
      // The deep hole is at the thick end.
      double thick = side == 0 ? 0.7 : 0.3;
      face.spot(thick, 0.42, height * 0.5, height * 0.5).pit(HOLE);
      if (holed) {
        face.spot(1 - thick, 0.66, height * 0.3, height * 0.3).pit(HOLE);
      }
    }
    Vector3d across = new Vector3d(1, 0, 0);
    Panel top =
        sketch.panel(
            new Vector3d(0, height, length * 0.08),
            across,
            new Vector3d(0, 0, -1),
            2 * half,
            length);
    top.polygon(lighter(colour, 0.2), 0.5, 0, 1, 1, 0, 1);
    if (holed) {
      top.spot(0.42, 0.76, 0.32, 0.32).pit(HOLE);
      top.spot(0.53, 0.42, 0.18, 0.18).pit(HOLE);
    }
    sketch.face(colour, plan.reversed());
  }

  private static void crown(Sketch sketch, double base) {
    sketch.add(RED, Shapes.ellipsoid(0.62, 0.7, 0.62, 10).at(0, base + 0.2, 0));
    sketch.add(WHITE, Shapes.torus(0.72, 0.12, 12, 5).at(0, base + 0.08, 0));
    Shape point =
        Outline.from(-0.4, 0).to(0.4, 0).to(0.46, 0.4).to(0, 1).to(-0.46, 0.4).extruded(0.07);
    for (int each = 0; each < 6; each++) {
      Sketch spike = new Sketch();
      spike.add(GOLD, point);
      spike.add(WHITE, Shapes.sphere(0.11, 6).at(0, 1.04, 0));
      spike.add(
          each % 2 == 0 ? BLUE : GREEN, Shapes.ellipsoid(0.12, 0.16, 0.09, 4).at(0, 0.42, 0.03));
      double turn = 60.0 * each;
      sketch.add(spike, shape -> shape.turnedX(12).at(0, base + 0.05, 0.64).turnedY(turn));
    }
  }
}
