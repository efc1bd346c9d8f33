package toybench.games.monsterblock.view.world;

import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.Node;
import toybench.ui.three.LightRig;
import toybench.ui.three.Unlit;

/**
 * The order in which the world is drawn, which JavaFX leaves to us. Everything in it measures
 * height from the street.
 */
final class Layers {
  private final Group root = new Group();
  private final Group ground;
  private final Group slabSides = new Group();
  private final Group shadows = new Group();
  private final Group props = new Group();
  private final Group walls = new Group();

  Layers(MonsterView monster, Effects effects, Hints hints, Colliders colliders) {
    LightRig lights = Sun.lights();
    Unlit unlit = new Unlit(lights);
    ground = unlit.group();
    // Marks on the ground lie in its plane, so they are painted in order with no depth test.
    Group marks = unlit.group(shadows, monster.shadow());
    marks.getChildren().addAll(hints.onGround());
    marks.getChildren().addAll(effects.onGround());
    marks.setDepthTest(DepthTest.DISABLE);
    Group solids = new Group(props, monster.node());
    solids.getChildren().addAll(effects.lit());
    Group glowing = unlit.group();
    glowing.getChildren().addAll(effects.glowing());
    Group onTop = unlit.group(colliders.node());
    onTop.getChildren().addAll(effects.onTop());
    onTop.getChildren().addAll(hints.onTop());
    onTop.setDepthTest(DepthTest.DISABLE);
    root.getChildren().addAll(lights, slabSides, ground, marks, solids, glowing, walls, onTop);
  }

  Node node() {
    return root;
  }

  void setSlab(Slab slab, double streetHeight) {
    ground.getChildren().setAll(slab.flat());
    slabSides.getChildren().setAll(slab.sides());
    root.setTranslateY(streetHeight);
  }

  void setCity(CityView city) {
    shadows.getChildren().setAll(city.shadows());
    props.getChildren().setAll(city.props());
    walls.getChildren().setAll(city.walls());
  }
}
