package toybench.games.monsterblock.view.world;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Matrix4f;
import toybench.engine.model.Model;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Plane;
import toybench.ui.fx.Quality;
import toybench.ui.three.Assembly;
import toybench.ui.three.GroundShadow;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;
import toybench.ui.three.ShadowMask;
import toybench.ui.three.Spring;

/** The trees and lamps, and their shadows. Those on the verge are merged; the rest can bend. */
final class Greenery {
  private static final int SHADOW_PIXELS = 512;

  private record Tree(double x, double z, float size, Placement placement, Spring spring) {}

  private final Group node = new Group();
  private final List<Tree> trees = new ArrayList<>();
  private final GroundShadow shadow = new GroundShadow(SHADOW_PIXELS, Paint.SHADOW);
  private final Node shade;

  Greenery(Layout layout, Props props) {
    Planting planting = Planting.of(layout);
    Model verge = Planting.model(planting.verge(), props);
    node.getChildren().add(Quality.asDetail(new ModelView(verge).node()));
    node.getStyleClass().add("city_decor");
    planting.lots().forEach(tree -> plant(props.view(tree.kind()), tree));
    Assembly everything = new Assembly().add(verge).add(Planting.model(planting.lots(), props));
    ShadowMask mask = new ShadowMask(SHADOW_PIXELS, layout.city().size());
    ModelView casters = new ModelView(everything.model());
    mask.cast(casters, new Matrix4f(), Sun.DIRECTION);
    mask.settle(0.2, Sun.SHADE * 0.9);
    mask.cast(casters, new Matrix4f(), ShadowMask.OVERHEAD);
    mask.settle(0.5, Sun.SHADE * 0.45);
    shadow.show(mask);
    shade = Quality.asDetail(new Group(shadow.node()));
  }

  Node node() {
    return node;
  }

  Node shadow() {
    return shade;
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

  private void plant(ModelView view, Planting.Plant tree) {
    Placement placement = new Placement(view.node());
    float size = (float) tree.size();
    placement.at(tree.x(), 0, tree.z(), 0).scale(size);
    placement.apply();
    trees.add(new Tree(tree.x(), tree.z(), size, placement, new Spring()));
    node.getChildren().add(view.node());
  }
}
