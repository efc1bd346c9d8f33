package toybench.games.monsterblock.view.world;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import toybench.engine.model.Model;
import toybench.engine.sim.Dice;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Plane;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.three.Assembly;

/** Where a layout's trees and lamps stand: on the verge, and round the lots. */
record Planting(List<Plant> verge, List<Plant> lots) {
  private static final List<Prop> TREES =
      List.of(Prop.TREE_ROUND, Prop.TREE_TALL, Prop.TREE_ROUND, Prop.TREE_BUSH);
  private static final double VERGE_GAP = 4;
  private static final int PARK_TREES = 3;

  /** How near a building's solid a trunk may stand. */
  private static final double ROOM = 0.36;

  /** How near a car's middle a park's tree may stand. */
  private static final double CAR_ROOM = 1.7;

  /** A tree or a lamp; its turn is in radians. */
  record Plant(Prop kind, double x, double z, double turn, double size) {
    Matrix4f place() {
      return new Matrix4f()
          .translation((float) x, 0, (float) z)
          .rotateY((float) turn)
          .scale((float) size);
    }
  }

  static Planting of(Layout layout) {
    Dice dice = new Dice(layout.block());
    List<Plant> verge = verge(layout.city(), dice);
    List<Plant> lots = new ArrayList<>();
    double out = Streets.halfPlot(layout.city()) - 0.48;
    for (Vec2 lot : layout.lots()) {
      // The corner behind a building is never seen, and gets none.
      for (int corner = 1; corner < 4; corner++) {
        double x = lot.x() + (corner % 2 == 0 ? -out : out);
        double z = lot.y() + (corner < 2 ? -out : out);
        if (dice.chance(0.72) && layout.roomAt(x, z) >= ROOM) {
          lots.add(new Plant(tree(dice), x, z, 0, dice.between(0.85, 1.05)));
        }
      }
    }
    for (Vec2 park : Grounds.parks(layout)) {
      lots.addAll(grove(layout, park));
    }
    return new Planting(verge, List.copyOf(lots));
  }

  /** Some plants as one model. */
  static Model model(List<Plant> plants, Props props) {
    Assembly all = new Assembly();
    plants.forEach(plant -> all.add(props.model(plant.kind()), plant.place()));
    return all.model();
  }

  /** Each has dice of its own, so that it stays as it is when the rest of the city changes. */
  private static List<Plant> grove(Layout layout, Vec2 park) {
    Dice dice = new Dice(layout.block() + Math.round(1000 * park.x() + 10 * park.y()));
    double first = dice.between(0, 2 * Math.PI);
    List<Plant> grove = new ArrayList<>();
    for (int tree = 0; tree < PARK_TREES; tree++) {
      double way = first + 2 * Math.PI * tree / PARK_TREES;
      double out = dice.between(0.3, 0.5) * Streets.halfPlot(layout.city());
      double x = park.x() + out * Math.sin(way);
      double z = park.y() + out * Math.cos(way);
      Plant plant = new Plant(tree(dice), x, z, 0, dice.between(1.1, 1.6));
      if (layout.parking().stream()
          .allMatch(car -> Plane.length(car.x() - x, car.z() - z) > CAR_ROOM)) {
        grove.add(plant);
      }
    }
    return grove;
  }

  private static List<Plant> verge(Tuning.CityPlan city, Dice dice) {
    List<Plant> verge = new ArrayList<>();
    double line = city.size() / 2 - Math.min(city.verge(), 1.4) / 2;
    int gaps = (int) Math.round(2 * line / VERGE_GAP);
    for (int side = 0; side < 4; side++) {
      verge.add(onSide(side, new Plant(Prop.LAMP, line - 0.6, line - 0.6, 0, 1.25)));
      for (int at = 1; at < gaps; at++) {
        double along = line * (2.0 * at / gaps - 1) + dice.between(-0.7, 0.7);
        // The two near sides are kept low, so as not to hide the outer avenues.
        double size = side < 2 ? dice.between(1, 1.25) : dice.between(1.25, 1.7);
        verge.add(onSide(side, new Plant(tree(dice), along, line, dice.between(0, 6), size)));
      }
    }
    return List.copyOf(verge);
  }

  /** Takes a plant from the front side some quarter turns round the platform. */
  private static Plant onSide(int side, Plant plant) {
    Vec3 at = new Vec3(plant.x(), 0, plant.z()).turned(90 * side);
    return new Plant(plant.kind(), at.x(), at.z(), plant.turn() + side * Math.PI / 2, plant.size());
  }

  private static Prop tree(Dice dice) {
    return TREES.get(dice.below(TREES.size()));
  }
}
