package toybench.games.monsterblock.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import toybench.engine.content.Content;
import toybench.engine.scene.Item;
import toybench.engine.scene.Reach;
import toybench.engine.scene.SceneLevel;
import toybench.engine.space.Vec3;
import toybench.games.monsterblock.rules.Box;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.rules.Tuning;

/** How far the monster's attacks go from an item, as lines on the ground. */
final class Ranges {
  private static final int STEPS_A_QUARTER = 12;
  private static final double OFF_THE_GROUND = 0.08;

  private final Content content;
  private final Tuning tuning;
  private final List<Item> items;
  private final Layout source;

  Ranges(Content content, SceneLevel level) {
    this.content = content;
    tuning = content.get(Tuning.KIND);
    items = level.items();
    source = Layout.of(CityFormat.block(level), tuning);
  }

  /**
   * The start has the claw and the stomp, and a car has its throw. A building has the ground from
   * which a stomp hits it, and the buildings that the same stomp can hit too.
   */
  Reach from(int index) {
    Item item = items.get(index);
    Box own = ground(item);
    double stomp = tuning.stomp().radius();
    double toss = tuning.car().throwRange();
    return switch (Thing.of(item)) {
      case BUILDING -> new Reach(List.of(around(own, stomp)), within(index, 2 * stomp, -1));
      case CAR -> new Reach(List.of(around(own, toss)), within(index, toss, -1));
      case START ->
          new Reach(
              List.of(
                  around(own, MonsterSpec.usual(content).clawRange(content)), around(own, stomp)),
              within(index, stomp, tuning.car().grabReach()));
    };
  }

  private List<Integer> within(int index, double ofBuildings, double ofCars) {
    Box own = ground(items.get(index));
    return IntStream.range(0, items.size())
        .filter(other -> other != index && Thing.of(items.get(other)) != Thing.START)
        .filter(other ->
            own.distanceTo(ground(items.get(other)))
                <= (Thing.of(items.get(other)) == Thing.CAR ? ofCars : ofBuildings))
        .boxed()
        .toList();
  }

  /** A building's solid, or the point where anything else is. */
  private Box ground(Item item) {
    if (Thing.of(item) == Thing.BUILDING) {
      return Thing.house(item).plot(0, source).solid();
    }
    double x = item.values().path("x").asDouble();
    double z = item.values().path("z").asDouble();
    return new Box(x, z, x, z);
  }

  /** The closed line that keeps a distance from a rectangle. */
  private static List<Vec3> around(Box box, double distance) {
    List<Vec3> line = new ArrayList<>();
    for (int quarter = 0; quarter < 4; quarter++) {
      Vec3 corner =
          new Vec3(
              quarter < 2 ? box.maxX() : box.minX(),
              OFF_THE_GROUND,
              quarter % 3 == 0 ? box.maxZ() : box.minZ());
      for (int step = 0; step <= STEPS_A_QUARTER; step++) {
        double turn = 90 * (quarter + (double) step / STEPS_A_QUARTER);
        line.add(corner.plus(new Vec3(0, 0, distance).turned(turn)));
      }
    }
    line.add(line.getFirst());
    return List.copyOf(line);
  }
}
