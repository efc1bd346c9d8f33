package toybench.games.monsterblock.view.world;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.sim.Dice;
import toybench.games.monsterblock.rules.Plane;
import toybench.games.monsterblock.rules.Plot;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.three.Assembly;
import toybench.ui.three.Rgb;

/** Makes the models of buildings, about their plots' centres and inside their solids. */
final class Architect {
  private static final List<Prop> ROOF_DETAILS =
      List.of(Prop.ROOF_TANK, Prop.ROOF_VENT, Prop.ROOF_HUT, Prop.ROOF_ANTENNA);
  private static final double PLINTH = 0.16;
  private static final int RUBBLE_PIECES = 26;

  /** The area, in square metres, from which a roof looks bare with only two things on it. */
  private static final double LARGE_ROOF = 36;

  private final Props props;
  private final double rim;

  Architect(Props props, Tuning.BuildingPlan plan) {
    this.props = props;
    rim = plan.rim();
  }

  Model building(Design design, int hitPoints) {
    Plot plot = design.plot();
    Ruin ruin = new Ruin(design, hitPoints);
    ModelBuilder model = new ModelBuilder();

    for (int side = 0; side < 4; side++) {
      new Facade(model, design, ruin, side, rim).build();
    }
    for (int stack = 0; stack < Ruin.BAYS * Ruin.BAYS; stack++) {
      top(model, design, ruin, stack % Ruin.BAYS, stack / Ruin.BAYS);
    }
    Shape plinth = Shapes.box(plot.width() + 2 * rim, PLINTH, plot.depth() + 2 * rim);
    model.add(Rgb.mix(design.wall(), Paint.SOOT, 0.3), plinth.at(0, PLINTH / 2, 0));
    Assembly whole = new Assembly().add(model.build());
    furnishRoof(whole, design, ruin);
    if (design.workshop()) {
      Bounds bounds = props.bounds(Prop.WORKSHOP_TRIPO);
      float size = Math.min(1.15f, (float) (plot.width() - 0.3) / bounds.width());
      whole.add(
          props.model(Prop.WORKSHOP_TRIPO),
          new Matrix4f()
              .translation(0, (float) PLINTH, (float) plot.depth() / 2)
              .scale(size, size, (float) rim / bounds.maxZ()));
    }
    return whole.model();
  }

  /** What is left of a fallen building: low enough to walk over. */
  Model rubble(Design design) {
    Plot plot = design.plot();
    Dice dice = design.dice(2);
    double halfX = plot.width() / 2;
    double halfZ = plot.depth() / 2;
    ModelBuilder model = new ModelBuilder();

    Shape heap = Outline.from(0.62, 0).to(0.4, 0.24).to(0, 0.36).spun(7).creased(5);
    model.add(Paint.CONCRETE, heap.turnedY(dice.between(0, 50)).scaled(halfX, 1, halfZ));
    for (int side = 0; side < 4; side++) {
      double along = side % 2 == 0 ? halfX : halfZ;
      double out = side % 2 == 0 ? halfZ : halfX;
      Shape stump = stump(along, dice).plus(stump(along, dice).scaled(-1, 1, 1));
      model.add(design.wall(), stump.at(0, 0, out - 0.1).turnedY(90 * side));
    }
    int[] colours = {design.wall(), design.wall(), design.broken(), Paint.TRIM, Paint.GLASS};
    for (int piece = 0; piece < RUBBLE_PIECES; piece++) {
      double x = dice.between(-1, 1) * (halfX - 0.5);
      double z = dice.between(-1, 1) * (halfZ - 0.5);
      double size = piece % colours.length < 2 ? dice.between(0.55, 0.95) : dice.between(0.3, 0.55);
      model.add(
          colours[piece % colours.length],
          lump(size, dice).at(x, Math.max(0.1, 0.38 - 0.17 * Plane.length(x, z)), z));
    }
    return model.build();
  }

  /** The bare floor under the rubble, to be painted on the ground so that shadows cross it. */
  static Model scar(Design design) {
    Shape floor = Flats.tile(design.plot().width(), design.plot().depth());
    return new ModelBuilder().add(Rgb.mix(Paint.PAVEMENT, design.broken(), 0.45), floor).build();
  }

  private static Shape stump(double corner, Dice dice) {
    double length = dice.between(0.4, 0.8) * corner;
    return Outline.from(corner - length, 0)
        .to(corner, 0)
        .to(corner, dice.between(0.4, 0.55))
        .to(corner - 0.4 * length, dice.between(0.2, 0.4))
        .to(corner - 0.8 * length, dice.between(0.15, 0.3))
        .extruded(0.2);
  }

  private static Shape lump(double size, Dice dice) {
    return Shapes.box(size, 0.26, size * dice.between(0.5, 0.8))
        .turnedZ(dice.between(-24, 24))
        .turnedY(dice.between(0, 180));
  }

  private static void top(ModelBuilder model, Design design, Ruin ruin, int column, int row) {
    Plot plot = design.plot();
    double width = plot.width() / Ruin.BAYS;
    double depth = plot.depth() / Ruin.BAYS;
    double y = ruin.floors(column, row) * plot.height() / plot.floors();
    Vector3d centre = new Vector3d((column - 1) * width, y, (row - 1) * depth);
    Shape tile = Flats.tile(width, depth).at(centre);
    if (ruin.whole(column, row)) {
      model.add(Rgb.mix(design.wall(), 0x77706A, 0.3), tile);
      return;
    }
    Dice dice = design.dice(30 + Ruin.BAYS * row + column);
    model.add(Rgb.mix(design.broken(), Paint.CONCRETE, 0.3), tile);
    model.add(design.wall(), lump(0.5, dice).at(centre).at(0.15, 0.1, -0.15));
    model.add(Paint.TRIM, lump(0.32, dice).at(centre).at(-0.2, 0.1, 0.2));
  }

  private void furnishRoof(Assembly whole, Design design, Ruin ruin) {
    Plot plot = design.plot();
    Prop sign = design.sign();
    int first = design.dice(3).below(ROOF_DETAILS.size());
    int safe = ruin.safeColumn();
    if (plot.width() * plot.depth() >= LARGE_ROOF) {
      roofDetail(whole, Prop.ROOF_HUT, plot, ruin, 1, 1);
      roofDetail(whole, Prop.ROOF_TANK, plot, ruin, safe, 1);
      roofDetail(whole, Prop.ROOF_VENT, plot, ruin, 1, Ruin.BAYS - 1);
    }
    if (sign == null) {
      roofDetail(whole, ROOF_DETAILS.get(first), plot, ruin, safe, 0);
      Prop second = ROOF_DETAILS.get((first + 1) % ROOF_DETAILS.size());
      roofDetail(whole, second, plot, ruin, Ruin.BAYS - 1 - safe, first % 2 + 1);
    } else if (ruin.whole(1, 0)) {
      float size = Math.min(1.2f, (float) (plot.width() - 0.5) / props.bounds(sign).width());
      // It leans as the roof gives way.
      float lean = (float) (0.16 * ruin.damage() * (safe - 1));
      whole.add(
          props.model(sign),
          new Matrix4f()
              .translation(0, (float) plot.height(), (float) (0.9 - plot.depth() / 2))
              .rotateZ(lean)
              .scale(size));
      roofDetail(whole, Prop.ROOF_VENT, plot, ruin, safe, Ruin.BAYS - 1);
    }
  }

  private void roofDetail(Assembly whole, Prop prop, Plot plot, Ruin ruin, int column, int row) {
    if (ruin.whole(column, row)) {
      float x = (float) ((column - 1) * (plot.width() / 2 - 1));
      float z = (float) ((row - 1) * (plot.depth() / 2 - 1));
      whole.add(props.model(prop), new Matrix4f().translation(x, (float) plot.height(), z));
    }
  }
}
