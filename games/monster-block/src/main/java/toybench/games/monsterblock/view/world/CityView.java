package toybench.games.monsterblock.view.world;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.games.monsterblock.rules.Car;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Plot;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.rules.Tuning;
import toybench.ui.three.GroundShadow;
import toybench.ui.three.ModelView;
import toybench.ui.three.ShadowMask;

/** Everything that one layout puts on the slab: buildings, trees and cars. */
final class CityView {
  private static final int BLOB_PIXELS = 32;

  /** A building fades once it hides this many of the six points tried on the monster. */
  private static final int HIDDEN_POINTS = 2;

  private static final double FADED = 0.36;

  private final Layout layout;
  private final boolean[] hiding;
  private final List<BuildingView> buildings;
  private final List<CarView> cars = new ArrayList<>();
  private final Greenery greenery;
  private final Group shadows = new Group();
  private final Group props = new Group();
  private final Group walls = new Group();
  private final Vector3d eye = new Vector3d();

  CityView(Layout layout, Props models) {
    this.layout = layout;
    hiding = new boolean[layout.plots().size()];
    Architect architect = new Architect(models, layout.building());
    buildings =
        Design.of(layout).stream()
            .map(each -> new BuildingView(each, architect, layout.city().size() / 2))
            .toList();
    greenery = new Greenery(layout, models);
    shadows.getChildren().add(greenery.shadow());
    props.getChildren().add(greenery.node());
    for (BuildingView building : buildings) {
      shadows.getChildren().addFirst(building.scar());
      shadows.getChildren().add(building.shadow());
      props.getChildren().add(building.rubble());
      walls.getChildren().add(building.node());
    }
    Grounds grounds = Grounds.of(layout);
    if (!grounds.isEmpty()) {
      shadows.getChildren().addFirst(new ModelView(grounds.model(0)).node());
    }
    GroundShadow blob = blob(models.view(Prop.CAR_RED));
    for (Layout.Parking parking : layout.parking()) {
      CarView car = new CarView(parking, models.view(Prop.of(parking.livery())), blob.twin());
      cars.add(car);
      shadows.getChildren().add(car.shadow());
      props.getChildren().add(car.node());
    }
  }

  Layout layout() {
    return layout;
  }

  Node shadows() {
    return shadows;
  }

  Node props() {
    return props;
  }

  /** The buildings, which may fade, and so are drawn after all that can stand behind them. */
  Node walls() {
    return walls;
  }

  BuildingView building(Plot plot) {
    return buildings.get(plot.index());
  }

  CarView car(int index) {
    return cars.get(index);
  }

  /** Puts the buildings in order from the back, for a camera on this side of the city. */
  void sortToward(Tuning.CameraPlan camera) {
    List<Node> order =
        buildings.stream()
            .map(BuildingView::node)
            .sorted(
                Comparator.comparingDouble(
                    node -> node.getTranslateX() * camera.x() + node.getTranslateZ() * camera.z()))
            .toList();
    if (!order.equals(walls.getChildren())) {
      walls.getChildren().setAll(order);
    }
  }

  void jumpTo(Round round) {
    showDamage(round);
    for (Car car : round.cars()) {
      car(car.index()).jumpTo(car);
    }
  }

  void settle() {
    buildings.forEach(BuildingView::settle);
    cars.forEach(CarView::settle);
  }

  void onTick(Round round) {
    showDamage(round);
    for (int i = 0; i < cars.size(); i++) {
      cars.get(i).onTick(round.cars().get(i));
    }
  }

  /** Jolts the cars and trees near a point. */
  void shock(double x, double z, double radius) {
    greenery.shock(x, z, radius);
    for (CarView car : cars) {
      car.shock(x, z, radius);
    }
  }

  void drawProps(Round round, MonsterView monster, double betweenTicks, double seconds) {
    greenery.draw(monster, seconds);
    for (int i = 0; i < cars.size(); i++) {
      cars.get(i).draw(round.cars().get(i), round, monster, betweenTicks, seconds);
    }
  }

  void drawBuildings(Vector3dc camera, MonsterView monster, double seconds) {
    eye.set(camera).sub(0, layout.city().ground(), 0);
    int inTheWay = 0;
    for (int i = 0; i < buildings.size(); i++) {
      hiding[i] = hides(buildings.get(i), monster);
      inTheWay += hiding[i] ? 1 : 0;
    }
    // A row of faded towers would still hide the monster, so each is fainter the more there are.
    double faded = FADED / Math.max(1, inTheWay - 1);
    for (int i = 0; i < buildings.size(); i++) {
      buildings.get(i).draw(hiding[i] ? faded : 1, seconds);
    }
  }

  private boolean hides(BuildingView building, MonsterView monster) {
    double heading = Math.atan2(eye.x - monster.x(), eye.z - monster.z());
    double asideX = 0.16 * monster.height() * Math.cos(heading);
    double asideZ = -0.16 * monster.height() * Math.sin(heading);
    int hidden = 0;
    for (int point = 0; point < 6; point++) {
      int aside = point % 3 - 1;
      double y = monster.y() + monster.height() * (point < 3 ? 0.22 : 0.6);
      if (building.blocks(eye, monster.x() + aside * asideX, y, monster.z() + aside * asideZ)) {
        hidden++;
      }
    }
    return hidden >= HIDDEN_POINTS;
  }

  private void showDamage(Round round) {
    for (int i = 0; i < buildings.size(); i++) {
      buildings.get(i).show(round.city().buildings().get(i).hitPoints());
    }
  }

  private static GroundShadow blob(ModelView car) {
    ShadowMask mask = new ShadowMask(BLOB_PIXELS, 3.4);
    mask.cast(car, new Matrix4f().scaling(1.08f, 1, 1.25f), ShadowMask.OVERHEAD);
    mask.settle(0.25, 0.42);
    GroundShadow blob = new GroundShadow(BLOB_PIXELS, Paint.SHADOW);
    blob.show(mask);
    return blob;
  }
}
