package toybench.games.monsterblock.view.world;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.sim.Dice;
import toybench.games.monsterblock.rules.Plot;
import toybench.ui.three.Rgb;

/** One side of a building: wall, windows, door, awning, roof rim and the marks of its damage. */
final class Facade {
  private static final List<Integer> AWNINGS = List.of(0xE0503A, 0x2F8F86, 0xF08A2C);
  private static final int AWNING_STRIPES = 9;

  /** Each coat of paint stands this far off the one under it. */
  private static final double COAT = 0.012;

  private final ModelBuilder model;
  private final Design design;
  private final Ruin ruin;
  private final int side;
  private final double rim;
  private final double length;
  private final double thickness;
  private final double bayWidth;
  private final double storey;

  /** Takes the side in quarter turns from +Z toward +X, and how far trim may stand out. */
  Facade(ModelBuilder model, Design design, Ruin ruin, int side, double rim) {
    this.model = model;
    this.design = design;
    this.ruin = ruin;
    this.side = side;
    this.rim = rim;
    Plot plot = design.plot();
    length = side % 2 == 0 ? plot.width() : plot.depth();
    thickness = side % 2 == 0 ? plot.depth() : plot.width();
    bayWidth = length / Ruin.BAYS;
    storey = plot.height() / plot.floors();
  }

  void build() {
    // What stands out goes first, so that the wall behind it is never shaded.
    roofRim();
    groundFloor();
    for (int bay = 0; bay < Ruin.BAYS; bay++) {
      int floors = ruin.floorsFrom(side, bay, 0);
      double x = (bay - 1) * bayWidth;
      for (int floor = 1; floor < floors; floor++) {
        upperRoom(x, floor, design.dice(100 + 100 * side + Ruin.BAYS * floor + bay));
      }
      if (floors < design.plot().floors()) {
        brokenEdge(x, floors * storey, design.dice(10 + Ruin.BAYS * side + bay + floors));
      }
      add(design.wall(), Flats.panel(bayWidth, floors * storey).at(x, 0, 0));
      innerWalls(bay, x);
    }
  }

  private void upperRoom(double x, int floor, Dice dice) {
    double y = floor * storey;
    int course = floor == 1 ? Paint.TRIM : Rgb.mix(design.wall(), Paint.SOOT, 0.1);
    add(course, Flats.panel(bayWidth, floor == 1 ? 0.1 : 0.05).at(x, y - 0.04, COAT));
    double width = 0.44 * bayWidth;
    double height = 0.5 * storey;
    boolean lit = dice.chance(0.12);
    if (dice.between(0, 1) < 0.9 * ruin.damage()) {
      hole(x, y + storey / 2, dice);
    } else {
      window(x, y + 0.24 * storey, width, height, lit && ruin.damage() == 0);
    }
  }

  private void window(double x, double y, double width, double height, boolean lit) {
    double half = width / 2;

    Shape glint = Flats.polygon(-half, 0, half, 0, half, 0.55 * height);
    add(lit ? 0xFFF0BE : Paint.GLINT, glint.at(x, y, 3 * COAT));
    add(lit ? Paint.LIT_WINDOW : Paint.GLASS, Flats.panel(width, height).at(x, y, 2 * COAT));
    double sill = Math.min(rim, 0.12);
    add(Paint.TRIM, Flats.tile(width + 0.22, sill).at(x, y - 0.01, sill / 2));
    add(Paint.TRIM, Flats.panel(width + 0.12, height + 0.08).at(x, y - 0.02, COAT));
  }

  /** A window that has been punched in, with cracks running from it. */
  private void hole(double x, double y, Dice dice) {
    int spikes = 5;
    double reach = 0.5 * Math.min(bayWidth, storey);
    double start = dice.between(0, 360);
    for (int spike = 0; spike < spikes; spike++) {
      Shape crack = Flats.polygon(-0.3, 0, 0.3, 0, dice.between(-0.2, 0.2), dice.between(0.7, 1));
      double turn = start + 360.0 * spike / spikes + dice.between(-15, 15);
      add(design.broken(), crack.scaled(reach).turnedZ(turn).at(x, y, 2 * COAT));
    }
    Shape gap = Flats.polygon(-0.5, -0.35, 0.1, -0.58, 0.56, -0.1, 0.35, 0.5, -0.4, 0.45);
    add(Paint.SOOT, gap.scaled(reach).turnedZ(start).at(x, y, 3 * COAT));
  }

  private void brokenEdge(double x, double y, Dice dice) {
    double half = bayWidth / 2;
    Outline teeth =
        Outline.from(-half, 0)
            .to(half, 0)
            .to(half, dice.between(0.15, 0.6))
            .to(0.45 * half, dice.between(0.05, 0.15))
            .to(dice.between(-0.2, 0.1) * half, dice.between(0.25, 0.45))
            .to(-0.5 * half, dice.between(0.05, 0.15))
            .to(-half, dice.between(0.15, 0.6));
    add(design.wall(), teeth.extruded(0.16).at(x, y, -0.08));
  }

  /** The rooms that are laid open where a nearer stack has gone. */
  private void innerWalls(int bay, double x) {
    for (int depth = 1; depth < Ruin.BAYS; depth++) {
      double z = -depth * thickness / Ruin.BAYS;
      int from = ruin.floorsFrom(side, bay, depth - 1);
      for (int floor = from; floor < ruin.floorsFrom(side, bay, depth); floor++) {
        double y = floor * storey;
        add(design.broken(), Flats.panel(bayWidth, storey).at(x, y, z));
        add(Paint.SOOT, Flats.panel(0.36, 0.62 * storey).at(x - 0.15, y, z + COAT));
        add(Paint.CONCRETE, Flats.panel(bayWidth, 0.16).at(x, y + storey - 0.16, z + COAT));
      }
    }
  }

  private void roofRim() {
    IntSummaryStatistics whole =
        IntStream.range(0, Ruin.BAYS)
            .filter(bay -> ruin.floorsFrom(side, bay, 0) == design.plot().floors())
            .summaryStatistics();
    if (whole.getCount() == 0) {
      return;
    }
    double left = whole.getMin() * bayWidth - length / 2 - rim;
    double right = (whole.getMax() + 1) * bayWidth - length / 2 + rim;
    double width = rim + 0.2;
    Shape bar = Shapes.roundedBox(right - left, 0.36, width, 0.07, 1);
    add(Paint.TRIM, bar.at((left + right) / 2, design.plot().height() + 0.08, rim - width / 2));
  }

  private void groundFloor() {
    if (side == 0 && design.workshop()) {
      return;
    }
    int accent = AWNINGS.get(design.dice(1).below(AWNINGS.size()));
    double height = 0.78 * storey;
    add(Paint.TRIM, Shapes.box(0.76, height + 0.08, rim).at(0, height / 2 + 0.04, 0));
    add(Rgb.mix(accent, Paint.SOOT, 0.3), Flats.panel(0.58, height).at(0, 0, rim / 2 + COAT));
    add(Paint.GLASS, Flats.panel(0.36, 0.26).at(0, height - 0.36, rim / 2 + 2 * COAT));
    window(-bayWidth, 0.34 * storey, 0.62 * bayWidth, 0.42 * storey, false);
    window(bayWidth, 0.34 * storey, 0.62 * bayWidth, 0.42 * storey, false);
    Plot plot = design.plot();
    if (side == 0 && plot.awning() == Plot.Awning.PLUS_Z) {
      awning(accent, plot.solid().maxZ() - plot.z() - thickness / 2);
    } else if (side == 1 && plot.awning() == Plot.Awning.PLUS_X) {
      awning(accent, plot.solid().maxX() - plot.x() - thickness / 2);
    }
  }

  private void awning(int accent, double reach) {
    double stripe = (length - 0.3) / AWNING_STRIPES;
    Shape cloth =
        Outline.from(0, 0)
            .to(reach - 0.06, 0)
            .to(reach - 0.06, -0.13)
            .to(reach, -0.13)
            .to(reach, 0.05)
            .to(0, 0.36)
            .extruded(stripe)
            .turnedY(-90);
    for (int at = 0; at < AWNING_STRIPES; at++) {
      double x = (at - (AWNING_STRIPES - 1) / 2.0) * stripe;
      add(at % 2 == 0 ? accent : Paint.TRIM, cloth.at(x, storey - 0.22, 0));
    }
  }

  /** Takes a shape drawn as if this wall faced +Z at z = 0. */
  private void add(int colour, Shape shape) {
    model.add(colour, shape.at(0, 0, thickness / 2).turnedY(90 * side));
  }
}
