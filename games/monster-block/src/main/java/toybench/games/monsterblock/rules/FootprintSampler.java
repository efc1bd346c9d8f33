package toybench.games.monsterblock.rules;

import java.util.List;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;

/** Gathers how far a model's poses reach over the ground, for a model scaled to height 1. */
final class FootprintSampler {
  private final Model model;
  private final Bounds fit;
  private final List<float[]> positions;
  private final double[] reach = new double[Footprint.SIDES];

  FootprintSampler(Model model, Bounds fit) {
    this.model = model;
    this.fit = fit;
    positions =
        model.parts().stream().map(part -> new float[part.geometry().positions().length]).toList();
  }

  void add(Pose pose) {
    double centreX = (fit.minX() + fit.maxX()) / 2.0;
    double centreZ = (fit.minZ() + fit.maxZ()) / 2.0;
    for (int part = 0; part < positions.size(); part++) {
      float[] posed = positions.get(part);
      pose.deform(model.parts().get(part), posed, null);
      for (int i = 0; i < posed.length; i += 3) {
        // Models face +X, and are turned a quarter to face +Z.
        include(centreZ - posed[i + 2], posed[i] - centreX);
      }
    }
  }

  Footprint footprint() {
    return new Footprint(reach).scaled(1 / fit.height());
  }

  private void include(double x, double z) {
    for (int side = 0; side < Footprint.SIDES; side++) {
      double along = x * Footprint.normalX(side) + z * Footprint.normalZ(side);
      if (along > reach[side]) {
        reach[side] = along;
      }
    }
  }
}
