package toybench.assets.models.oddarms.props;

import static toybench.assets.models.oddarms.props.Forms.disc;
import static toybench.assets.models.oddarms.props.Forms.dome;
import static toybench.assets.models.oddarms.props.Forms.row;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.roundedBox;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.List;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** A leather roll, open but for its end at -X, with five tools pointing to -Z from its pockets. */
final class ToolRoll {
  private static final int HIDE = 0x6A3520;
  private static final int SUEDE = 0x4A281B;
  private static final int POCKET = 0x94502A;
  private static final int TOOLS = 5;
  private static final double PITCH = 2.5;
  private static final double LENGTH = 14.4;
  private static final double DEPTH = 10.6;
  private static final double ROLL = -7.8;

  private ToolRoll() {}

  static ModelBuilder detailed() {
    ModelBuilder roll = leather();
    screwdriver(pocket(roll, 0));
    hammer(pocket(roll, 1));
    chisel(pocket(roll, 2));
    spanner(pocket(roll, 3));
    brush(pocket(roll, 4));
    return roll;
  }

  static ModelBuilder simple() {
    ModelBuilder roll =
        new ModelBuilder()
            .add(SUEDE, box(LENGTH, 0.3, DEPTH).at(0, 0.15, 0))
            .add(HIDE, cylinder(1.2, DEPTH, 8).turnedX(90).at(ROLL, 1.2, 0))
            .add(POCKET, box(TOOLS * PITCH, 1.3, 3.4).at(0, 0.65, 3))
            .add(POCKET, box(3.6, 0.2, 1).at(8.8, 0.1, 0))
            .add(Paint.STEEL, row(box(0.5, 0.4, 4).at(0, 0.8, -3.2), TOOLS, PITCH, 0, 0));
    List<Integer> handles = List.of(Paint.RED, Paint.BEECH, Paint.YELLOW, Paint.STEEL, Paint.TEAL);
    for (int tool = 0; tool < TOOLS; tool++) {
      pocket(roll, tool).add(handles.get(tool), box(1.1, 2.8, 0.9).at(0, 1.1, 0));
    }
    return roll;
  }

  private static ModelBuilder leather() {
    Shape hump =
        Outline.from(-PITCH / 2, 0)
            .to(PITCH / 2, 0)
            .to(PITCH / 2, 0.42)
            .to(0.95, 0.55)
            .to(0.6, 1.3)
            .to(0, 1.52)
            .to(-0.6, 1.3)
            .to(-0.95, 0.55)
            .to(-PITCH / 2, 0.42)
            .extruded(3.3);
    Shape seam = row(box(0.12, 0.1, 0.42).at(0, 0.46, 3), 4, 0, 0, 0.75);
    Shape hem = row(box(0.5, 0.08, 0.12).at(0, 0.3, DEPTH / 2 - 0.32), 14, 0.95, 0, 0).pairedZ();
    Shape buckle = torus(0.85, 0.15, 4, 4).turnedY(45).plus(box(1, 0.14, 0.14).at(0.1, 0.1, 0));
    ModelBuilder roll =
        new ModelBuilder()
            .add(HIDE, roundedBox(LENGTH, 0.3, DEPTH, 0.12, 1).at(0, 0.15, 0))
            .add(SUEDE, box(LENGTH - 1.2, 0.1, DEPTH - 1.3).at(0, 0.3, 0))
            .add(POCKET, row(hump.at(0, 0, 3), TOOLS, PITCH, 0, 0))
            .add(Paint.CREAM, row(seam, TOOLS + 1, PITCH - 0.02, 0, 0).plus(hem))
            .add(POCKET, roundedBox(3.8, 0.24, 1, 0.1, 1).at(8.7, 0.26, 0))
            .add(Paint.BRASS, buckle.at(9, 0.42, 0).plus(dome(0.26, 0.2, 6).at(7.3, 0.38, 0)));
    new Spot(roll, shape -> shape.turnedX(90).at(ROLL, 1.2, 0))
        .add(HIDE, cylinder(1.15, DEPTH, 14))
        .add(SUEDE, cylinder(0.85, DEPTH + 0.1, 10))
        .add(POCKET, cylinder(0.55, DEPTH + 0.4, 8))
        .add(POCKET, row(cylinder(1.2, 0.8, 14), 2, 0, 6, 0));
    return roll;
  }

  /** A tool is drawn standing up from the mouth of its pocket, with its face toward +Z. */
  private static Spot pocket(ModelBuilder roll, int index) {
    double x = PITCH * (index - (TOOLS - 1) / 2.0);
    double askew = 3 * StrictMath.sin(2.2 * index + 1);
    return new Spot(roll, shape -> shape.turnedZ(askew).turnedX(-90).at(x, 0.85, 1.4));
  }

  private static void handle(Spot tool, int paint) {
    Shape grip = Outline.from(0.5, -0.5).to(0.62, 1).to(0.38, 1.8).to(0.52, 2.2).to(0, 2.4).spun(8);
    tool.add(paint, grip).add(Paint.BRASS, disc(0.34, 0.7, 8).at(0, 2.2, 0));
  }

  private static void screwdriver(Spot tool) {
    Outline tip = Outline.from(-0.16, 0).to(0.16, 0).to(0.36, 0.5).to(0.22, 1.3).to(-0.22, 1.3);
    handle(tool, Paint.RED);
    tool.add(Paint.STEEL, cylinder(0.18, 2.4, 6).at(0, 3.9, 0))
        .add(Paint.STEEL, tip.to(-0.36, 0.5).extruded(0.16).at(0, 4.9, 0));
  }

  private static void hammer(Spot tool) {
    Outline head = Outline.from(-0.6, -0.55).to(0.5, -0.55).to(1.7, -0.6).to(0.6, 0.55);
    tool.add(Paint.BEECH, Outline.from(0.48, -0.5).to(0.33, 3.5).to(0.36, 6.3).to(0, 6.3).spun(8))
        .add(Paint.STEEL, head.to(-0.6, 0.55).extruded(0.95).at(0, 5.5, 0))
        .add(Paint.STEEL, disc(0.56, 0.8, 8).turnedZ(90).at(-0.6, 5.5, 0));
  }

  private static void chisel(Spot tool) {
    Outline blade = Outline.from(-0.14, 0).to(0.14, 0).to(0.14, 1.7).to(-0.14, 2.4);
    handle(tool, Paint.YELLOW);
    tool.add(Paint.STEEL, blade.extruded(0.85).turnedY(-90).at(0, 2.85, 0));
  }

  private static void spanner(Spot tool) {
    Shape half =
        Outline.from(0, -0.5)
            .to(0.38, -0.5)
            .to(0.34, 3.9)
            .to(0.95, 4.5)
            .to(1.08, 5.3)
            .to(0.75, 6.1)
            .to(0.42, 6.2)
            .to(0.42, 5.1)
            .to(0, 4.85)
            .extruded(0.36);
    tool.add(Paint.STEEL, half.pairedX());
  }

  private static void brush(Spot tool) {
    tool.add(Paint.TEAL, Outline.from(0.3, -0.5).to(0.44, 2).to(0.34, 3.3).spun(8))
        .add(Paint.BRASS, cylinder(0.37, 1, 8).at(0, 3.7, 0))
        .add(Paint.CREAM, Outline.from(0.34, 4.2).to(0.55, 4.8).to(0.48, 5.3).spun(8))
        .add(Paint.CORAL, Outline.from(0.48, 5.3).to(0.28, 5.8).to(0, 6.4).spun(8));
  }
}
