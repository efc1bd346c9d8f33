package toybench.games.bisonlaunch.view.world;

import java.util.List;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.sim.Dice;

/** Makes the large, far scenery, as flat cut-outs that need no light. Each stands on y = 0. */
final class Skyline {
  static final List<Integer> CANDY = List.of(0xFF6FAE, 0x5FE0CF, 0xFFE066, 0xB58CFF, 0xFF9A5C);

  private static final List<Integer> ICINGS = List.of(0xFFF8F0, 0xFFF8F0, 0xFFB3D6, 0xC8F7E4);
  private static final double THIN = 0.01;

  /** How far each cut-out lies in front of the one before. */
  private static final double STEP = 0.1;

  private Skyline() {}

  static Model sun() {
    return new ModelBuilder()
        .add(0xFFE9A8, disc(4.1, 48))
        .add(0xFFF9DC, disc(3.5, 48).at(0, 0, STEP))
        .build();
  }

  /** A chocolate peak, with icing that runs down it. */
  static Model mountain(Dice dice) {
    double height = dice.between(4, 7.5);
    double half = height * dice.between(0.95, 1.3);
    double lean = dice.between(-0.25, 0.25);
    int icing = pick(ICINGS, dice);
    Outline body = Outline.from(-half, 0);
    for (int step = -11; step <= 12; step++) {
      body = body.to(half * step / 12, height * slope(step / 12.0));
    }
    Outline shade =
        Outline.from(0, height)
            .to(0.12 * half, 0.55 * height)
            .to(0.04 * half, 0.36 * height)
            .to(0.3 * half, 0);
    for (int step = 12; step > 0; step--) {
      shade = shade.to(half * step / 12, height * slope(step / 12.0));
    }
    Shape[] shapes = {body.extruded(THIN), shade.extruded(THIN), cap(dice, half, height)};
    int[] colours = {0x8A4A2B, 0x63301F, icing};
    ModelBuilder peak = new ModelBuilder();
    for (int index = 0; index < shapes.length; index++) {
      peak.add(
          colours[index],
          shapes[index].warped(point -> point.x += lean * point.y).at(0, 0, STEP * index));
    }
    for (int index = 0; index < 7; index++) {
      double y = height * dice.between(0.72, 0.92);
      double x = lean * y + (index - 3) * 0.26 * (1.02 - y / height) * half;
      peak.add(pick(CANDY, dice), bar(0.3, 0.1).turnedZ(dice.between(0, 180)).at(x, y, 3 * STEP));
    }
    if (dice.chance(0.4)) {
      peak.add(0xF0234E, disc(0.42, 14).at(lean * height, height + 0.34, 3 * STEP));
      peak.add(0xFFFFFF, disc(0.1, 8).at(lean * height - 0.14, height + 0.48, 4 * STEP));
    }
    return peak.build();
  }

  /** A stack of wafers with cream between them. */
  static Model mesa(Dice dice) {
    ModelBuilder mesa = new ModelBuilder();
    int cream = pick(List.of(0xFFF3DC, 0xFF9EC4, 0x7A4028), dice);
    int cells = 9 + dice.below(7);
    double cell = 0.5;
    double x = 0;
    double y = 0;
    for (int tier = 2 + dice.below(2); tier > 0 && cells > 2; tier--) {
      double width = cells * cell;
      mesa.add(0xF2B160, bar(width, 2 * cell).at(x, y + cell, 0));
      for (int column = 0; column < cells; column++) {
        Shape dent =
            bar(0.66 * cell, 0.66 * cell)
                .at(x + (column + 0.5) * cell - width / 2, y + cell / 2, STEP);
        mesa.add(column < 0.7 * cells ? 0xD98D42 : 0xBD7034, dent.plus(dent.at(0, cell, 0)));
      }
      Shape filling =
          Shapes.capsule(0.16, width + 0.3, 8).turnedZ(90).at(x, y + 2 * cell + 0.12, 2 * STEP);
      mesa.add(cream, filling);
      for (double along = 0.4; along < width - 0.3; along += dice.between(0.6, 1.6)) {
        mesa.add(
            cream,
            Shapes.capsule(0.13, dice.between(0.5, 1), 6)
                .scaled(1, 0.6, 1)
                .at(x - width / 2 + along, y + 2 * cell - 0.06, 2 * STEP));
      }
      y += 2 * cell + 0.26;
      int lost = 2 + dice.below(4);
      cells -= lost;
      x += dice.between(-0.4, 0.4) * lost * cell;
    }
    return mesa.build();
  }

  /** Candyfloss. */
  static Model cloud(Dice dice) {
    ModelBuilder cloud = new ModelBuilder();
    int puffs = 4 + dice.below(3);
    int shade = dice.chance(0.7) ? 0xFFB8DE : 0xC9CCFF;
    for (int puff = 0; puff < puffs; puff++) {
      double radius = 0.35 + Math.sin(Math.PI * (puff + 0.5) / puffs) * dice.between(0.45, 0.95);
      double x = 0.95 * (puff - (puffs - 1) / 2.0);
      cloud.add(shade, disc(radius, 20).at(x, 0.7 * radius, 0));
      cloud.add(0xFFF0F8, disc(0.88 * radius, 20).at(x - 0.04, 0.7 * radius + 0.16, STEP));
    }
    return cloud.build();
  }

  /** Sugar strands that lie on the sand. */
  static Model sprinkles(Dice dice) {
    ModelBuilder patch = new ModelBuilder();
    for (int strand = 0; strand < 12; strand++) {
      Shape shape = Shapes.capsule(0.07, 0.55, 4).turnedZ(dice.between(65, 115));
      patch.add(
          strand % 3 == 0 ? 0xFFFFFF : pick(CANDY, dice),
          shape.at(strand - 5.5 + dice.between(-0.4, 0.4), dice.between(-0.9, 0.7), 0));
    }
    return patch.build();
  }

  static int pick(List<Integer> colours, Dice dice) {
    return colours.get(dice.below(colours.size()));
  }

  private static Shape cap(Dice dice, double half, double height) {
    double edge = 5.0 / 12;
    double line = height * slope(edge);
    Outline cap = Outline.from(-half * edge, line);
    for (int step = -4; step <= 5; step++) {
      cap = cap.to(half * step / 12, height * slope(step / 12.0) + 0.05);
    }
    int waves = 9;
    double radius = half * edge / waves;
    for (int wave = 0; wave < waves; wave++) {
      boolean drip = wave % 2 == 0;
      double x = half * edge - radius * (2 * wave + 1);
      double y = line - height * (drip ? dice.between(0.05, wave % 8 == 0 ? 0.07 : 0.24) : 0.02);
      for (int step = 0; step < 6; step++) {
        double angle = Math.PI * (step + 0.5) / 6;
        cap = cap.to(x + radius * Math.cos(angle), y + (drip ? -radius : radius) * Math.sin(angle));
      }
    }
    return cap.extruded(THIN);
  }

  /** A peak's height as a share of its greatest, from -1 at one foot to 1 at the other. */
  private static double slope(double across) {
    double rounded = Math.hypot(across, 0.14) - 0.14;
    double share = 1 - rounded / (Math.hypot(1, 0.14) - 0.14);
    return share * (0.8 + 0.2 * share);
  }

  private static Shape disc(double radius, int sides) {
    return Shapes.cylinder(radius, THIN, sides).turnedX(90);
  }

  private static Shape bar(double width, double height) {
    return Shapes.box(width, height, THIN);
  }
}
