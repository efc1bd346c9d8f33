package toybench.games.mousehouse.view.props;

import static toybench.games.mousehouse.view.props.Colours.BLUE;
import static toybench.games.mousehouse.view.props.Colours.CHEDDAR;
import static toybench.games.mousehouse.view.props.Colours.CREAM;
import static toybench.games.mousehouse.view.props.Colours.GOLD;
import static toybench.games.mousehouse.view.props.Colours.INK;
import static toybench.games.mousehouse.view.props.Colours.SLATE;
import static toybench.games.mousehouse.view.props.Colours.STEEL;
import static toybench.games.mousehouse.view.props.Colours.WHITE;
import static toybench.games.mousehouse.view.props.Colours.WOOD;
import static toybench.games.mousehouse.view.props.Colours.YELLOW;
import static toybench.games.mousehouse.view.props.Colours.darker;
import static toybench.games.mousehouse.view.props.Colours.lighter;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.games.mousehouse.rules.course.Course;

/** What throws, catches, knocks and slips a mouse. Each is told by its shape as well as colour. */
final class Hazards {
  private static final int EMBER = 0xFF5A14;
  private static final int BUTTERCUP = 0xFFE55C;

  private Hazards() {}

  static void toaster(Sketch sketch, Box box, int paint) {
    sketch.block(INK, box.foot(0.25).inset(0.12));
    double bevel = Math.min(0.25, box.least() * 0.07);
    Block body = sketch.block(paint, box.aboveFoot(0.25), bevel);
    Panel top = body.top().fill(WHITE);
    double x = box.width() * Course.SLOTS / top.width() / 2;
    double y = box.depth() * Course.SLOTS / top.height() / 2;
    for (Panel slot : top.part(0.5 - x, 0.5 - y, 0.5 + x, 0.5 + y).fill(INK).rows(1.4, 4)) {
      Panel glow = slot.inset(0.18).fill(EMBER);
      for (Panel coil : glow.columns(0.8, 8)) {
        coil.line(YELLOW, 0.2, 0.08, 0.25, 0.5, 0.75, 0.92, 0.25);
      }
    }
    for (Panel face : body.faces()) {
      Panel toast = face.square(0.85).sticker();
      toast.part(0.1, 0, 0.9, 0.7).fill(CREAM);
      toast.band(0.55, 1).rounded(CREAM);
      toast
          .polygon(EMBER, 0.22, 0.48, 0.78, 0.48, 0.5, 0.86)
          .part(0.4, 0.14, 0.6, 0.48)
          .fill(EMBER);
    }
    for (Panel end : body.ends()) {
      end.part(0.46, 0.15, 0.54, 0.9).fill(INK);
      end.spot(0.5, 0.72, 1.2, 0.35).raised(INK, 0.45);
      end.spot(0.8, 0.25, 0.55, 0.55).knob(WHITE, 0.2);
    }
  }

  static void trap(Sketch sketch, Box box, int paint) {
    mousetrap(sketch, box, paint, false);
  }

  static void shutTrap(Sketch sketch, Box box, int paint) {
    mousetrap(sketch, box, paint, true);
  }

  /** Its axis runs along X at half its height. */
  static void rollingPin(Sketch sketch, Box box, int paint) {
    double thick = box.height();
    double grip = Math.min(box.width() * 0.1, thick * 0.55);
    double half = box.width() / 2 - grip;
    Sketch upright = new Sketch();
    Round barrel = upright.round(lighter(WOOD, 0.45), new Box(0, -half, 0, thick, 2 * half, thick));
    for (Panel band : barrel.side().band(0.06, 0.94).rows(1.6, 8)) {
      band.grid(2, 1).forEach(side -> side.polygon(paint, 0, 0.5, 0.5, 0.08, 1, 0.5, 0.5, 0.92));
    }
    double end = box.width() / 2 + Math.min(0.45, grip);
    double length = end - half;
    Shape handle =
        Outline.from(thick * 0.13, half)
            .to(thick * 0.15, half + length * 0.25)
            .to(thick * 0.27, half + length * 0.6)
            .to(thick * 0.2, half + length * 0.92)
            .to(0, end)
            .spun(8);
    upright.add(paint, handle.plus(handle.scaled(1, -1, 1)));
    sketch.add(upright, shape -> shape.turnedZ(90).at(0, thick / 2, 0));
  }

  static void butter(Sketch sketch, Box box, int paint) {
    sketch.polish(0.35);

    Box paper = box.foot(0.05);
    Block wrapper =
        sketch.block(WHITE, new Box(0, 0, 0, box.width() + 0.8, paper.height(), box.depth() + 0.8));
    Panel foil = wrapper.top().fill(BLUE).inset(0.1).fill(WHITE);
    Motifs.teeth(foil.head(0.3), BLUE, 0.8, 14);
    foil.foot(0.3).columns(0.8, 14).forEach(each -> each.polygon(BLUE, 0, 0, 1, 0, 0.5, 1));
    int colour = paint == YELLOW ? BUTTERCUP : lighter(paint, 0.4);
    Panel top = sketch.block(darker(colour, 0.04), box.aboveFoot(0.05), 0.15).top().fill(colour);
    for (Panel pat : top.cells(3.6, 5)) {
      pat.inset(0.25).rounded(lighter(colour, 0.35));
      Motifs.glint(pat.square(0.5), 0xFFFFFF);
    }
  }

  /** The bar is cocked over the back half, and snaps onto the bait at the front. */
  private static void mousetrap(Sketch sketch, Box box, int paint, boolean shut) {
    double width = box.width();
    double depth = box.depth();
    double size = Math.min(1, Math.min(width / 1.8, depth / 3));
    double deck = Math.max(box.height() * 0.5, box.height() - 0.25);
    // The dark edge shows on any floor.
    Block base = sketch.block(darker(paint, 0.6), box.between(0, deck), 0.04);
    Panel top = base.top().fill(paint).inset(0.16).fill(lighter(WOOD, 0.25));
    Motifs.teeth(top.band(0.78, 1), paint, 0.4, 10);
    Panel warning = top.band(0.56, 0.78).square(1);
    warning.line(INK, 0.2, 0.1, 0.1, 0.9, 0.9).line(INK, 0.2, 0.1, 0.9, 0.9, 0.1);
    top.part(0.2, 0.06, 0.8, 0.4).rounded(SLATE);
    double wire = 0.07 * size;
    double coil = 0.18 * size;
    Shape turn = Shapes.cylinder(coil, width * 0.06, 6).turnedZ(90);
    for (int each = -2; each <= 2; each++) {
      sketch.add(SLATE, turn.at(each * width * 0.11, deck + coil * 0.8, 0));
    }
    double reach = depth * 0.44 * (shut ? 1 : -1);
    double lift = shut ? wire : 0.4 * size;
    Vector3d hinge = new Vector3d(width * 0.4, deck + coil * 0.8, 0);
    Vector3d tip = new Vector3d(width * 0.4, deck + lift, reach);
    Shape arm = rod(hinge, tip, wire).pairedX();
    sketch.add(STEEL, arm.plus(crossbar(hinge, wire)).plus(crossbar(tip, wire * 1.3)));
    Vector3d staple = new Vector3d(0, deck + lift + wire, -depth * 0.47);
    Vector3d latch =
        new Vector3d(shut ? width * 0.25 : 0, deck + coil * 2.2, depth * (shut ? -0.12 : 0.12));
    sketch.add(GOLD, rod(staple, latch, wire * 0.7));
    Sketch bait = new Sketch();
    Prizes.wedge(bait, 0.8, 0.42, CHEDDAR, false);
    sketch.add(
        bait,
        shape ->
            shape
                .scaled(size, shut ? size * 0.4 : size, size)
                .turnedY(60)
                .at(0, deck, depth * 0.25));
  }

  private static Shape crossbar(Vector3dc end, double radius) {
    return rod(end, new Vector3d(-end.x(), end.y(), end.z()), radius);
  }

  private static Shape rod(Vector3dc from, Vector3dc to, double radius) {
    Vector3d run = to.sub(from, new Vector3d());
    return Shapes.cylinder(radius, run.length() + radius, 5)
        .pointing(run.x, run.y, run.z)
        .at(from.lerp(to, 0.5, new Vector3d()));
  }
}
