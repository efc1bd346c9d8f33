package toybench.games.monsterblock.view.world;

import javafx.scene.Node;
import toybench.engine.model.kit.Timing;
import toybench.engine.sim.Dice;
import toybench.ui.three.Easing;
import toybench.ui.three.Rgb;
import toybench.ui.three.Sketch;

/** The cracks that the latest stomp sends through the street. They linger, then fade. */
final class Cracks {
  private static final int ARMS = 9;
  private static final int BENDS = 4;
  private static final double SPREAD_SECONDS = 0.14;
  private static final double SECONDS = 2.4;

  private final Sketch sketch = new Sketch(ARMS * BENDS, Rgb.colour(Paint.SOOT));
  private final double[] headings = new double[ARMS * BENDS];
  private final double[] lengths = new double[ARMS];
  private double x;
  private double z;
  private double edge;
  private double age = SECONDS;

  Node node() {
    return sketch.node();
  }

  /** Sets how far from the centre the ground ends. */
  void setEdge(double distance) {
    edge = distance;
  }

  void start(double fromX, double fromZ, double radius, Dice dice) {
    x = fromX;
    z = fromZ;
    age = 0;
    for (int arm = 0; arm < ARMS; arm++) {
      double heading = 2 * Math.PI * (arm + dice.between(0, 0.6)) / ARMS;
      lengths[arm] = radius * dice.between(0.65, 1);
      for (int bend = 0; bend < BENDS; bend++) {
        headings[arm * BENDS + bend] = heading + dice.between(0.03, 0.14) * (bend % 2 * 2 - 1);
      }
    }
  }

  void clear() {
    age = SECONDS;
  }

  void draw(double seconds) {
    age += seconds;
    sketch.setOpacity(0.42 * (1 - Timing.ease(age, SECONDS / 2, SECONDS)));
    for (int arm = 0; age < SECONDS && arm < ARMS; arm++) {
      // They start apart, as overlaps would show darker.
      double first = headings[arm * BENDS];
      sketch.moveTo(x + 0.3 * Math.sin(first), 0, z + 0.3 * Math.cos(first), 0.16);
      for (int bend = 0; bend < BENDS; bend++) {
        double along = (bend + 1.0) / BENDS;
        double reach = lengths[arm] * along * Easing.out(age / SPREAD_SECONDS);
        double heading = headings[arm * BENDS + bend];
        sketch.lineTo(
            Math.clamp(x + reach * Math.sin(heading), -edge, edge),
            0,
            Math.clamp(z + reach * Math.cos(heading), -edge, edge),
            0.36 * (1 - along));
      }
    }
    sketch.finish();
  }
}
