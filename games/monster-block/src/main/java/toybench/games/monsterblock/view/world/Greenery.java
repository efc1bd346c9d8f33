package toybench.games.monsterblock.view.world;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import toybench.engine.sim.Dice;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Plane;
import toybench.games.monsterblock.rules.Plot;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.three.Assembly;
import toybench.ui.three.GroundShadow;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;
import toybench.ui.three.ShadowMask;
import toybench.ui.three.Spring;

/** The trees and lamps, and their shadows. Those on the verge are merged; the rest can bend. */
final class Greenery {
  private static final List<Prop> TREES =
      List.of(Prop.TREE_ROUND, Prop.TREE_TALL, Prop.TREE_ROUND, Prop.TREE_BUSH);
  private static final int SHADOW_PIXELS = 512;
  private static final double VERGE_GAP = 4;

  /** How near a building's solid a trunk may stand. */
  private static final double ROOM = 0.36;

  private record Tree(double x, double z, float size, Placement placement, Spring spring) {}

  private final Group node = new Group();
  private final List<Tree> trees = new ArrayList<>();
  private final GroundShadow shadow = new GroundShadow(SHADOW_PIXELS, Paint.SHADOW);

  Greenery(Layout layout, Props props) {
    Dice dice = new Dice(layout.block());
    Assembly everything = verge(layout.city(), props, dice);
    node.getChildren().add(new ModelView(everything.model()).node());
    node.getStyleClass().add("city_decor");
    double out = Streets.halfPlot(layout.city()) - 0.48;
    for (Plot plot : layout.plots()) {
      // The corner behind a building is never seen, and gets none.
      for (int corner = 1; corner < 4; corner++) {
        double x = plot.x() + (corner % 2 == 0 ? -out : out);
        double z = plot.z() + (corner < 2 ? -out : out);
        if (dice.chance(0.72) && plot.solid().distanceTo(x, z) >= ROOM) {
          Prop kind = TREES.get(dice.below(TREES.size()));
          everything.add(props.model(kind), plant(props.view(kind), x, z, dice));
        }
      }
    }
    ShadowMask mask = new ShadowMask(SHADOW_PIXELS, layout.city().size());
    ModelView casters = new ModelView(everything.model());
    mask.cast(casters, new Matrix4f(), Sun.DIRECTION);
    mask.settle(0.2, Sun.SHADE * 0.9);
    mask.cast(casters, new Matrix4f(), ShadowMask.OVERHEAD);
    mask.settle(0.5, Sun.SHADE * 0.45);
    shadow.show(mask);
  }

  Node node() {
    return node;
  }

  Node shadow() {
    return shadow.node();
  }

  /** Sets the trees near a point swaying. */
  void shock(double x, double z, double radius) {
    for (Tree tree : trees) {
      tree.spring().kick(Math.max(0, 11 * (1 - Plane.length(tree.x() - x, tree.z() - z) / radius)));
    }
  }

  /** Bends the trees away from the monster. */
  void draw(MonsterView monster, double seconds) {
    for (int i = 0; i < trees.size(); i++) {
      Tree tree = trees.get(i);
      double before = tree.spring().give();
      tree.spring().advance(monster.weightOn(tree.x(), tree.z(), 0.5), seconds);
      float give = (float) tree.spring().give();
      if (give != 0 || before != 0) {
        double away = Math.atan2(tree.x() - monster.x(), tree.z() - monster.z());
        float girth = tree.size() * (1 + 0.15f * give);
        tree.placement()
            .at(tree.x(), 0, tree.z(), away)
            .scale(girth, tree.size() * (1 - 0.62f * give), girth)
            .rotateX(0.6f * give)
            .rotateY((float) -away);
        tree.placement().apply();
      }
    }
  }

  private Matrix4fc plant(ModelView view, double x, double z, Dice dice) {
    Placement placement = new Placement(view.node());
    float size = (float) dice.between(0.85, 1.05);
    placement.at(x, 0, z, 0).scale(size);
    placement.apply();
    trees.add(new Tree(x, z, size, placement, new Spring()));
    node.getChildren().add(view.node());
    return placement.matrix();
  }

  private static Assembly verge(Tuning.CityPlan city, Props props, Dice dice) {
    Assembly verge = new Assembly();
    double line = city.size() / 2 - Math.min(city.verge(), 1.4) / 2;
    int gaps = (int) Math.round(2 * line / VERGE_GAP);
    for (int side = 0; side < 4; side++) {
      Matrix4f turned = new Matrix4f().rotationY((float) (side * Math.PI / 2));
      float corner = (float) line - 0.6f;
      verge.add(
          props.model(Prop.LAMP), new Matrix4f(turned).translate(corner, 0, corner).scale(1.25f));
      for (int at = 1; at < gaps; at++) {
        double along = line * (2.0 * at / gaps - 1) + dice.between(-0.7, 0.7);
        // The two near sides are kept low, so as not to hide the outer avenues.
        double size = side < 2 ? dice.between(1, 1.25) : dice.between(1.25, 1.7);
        verge.add(
            props.model(TREES.get(dice.below(TREES.size()))),
            new Matrix4f(turned)
                .translate((float) along, 0, (float) line)
                .rotateY((float) dice.between(0, 6))
                .scale((float) size));
      }
    }
    return verge;
  }
}
