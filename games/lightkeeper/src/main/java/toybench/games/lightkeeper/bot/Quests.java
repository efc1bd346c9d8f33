package toybench.games.lightkeeper.bot;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Quest;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/** What there is to prove of a level. */
public final class Quests {
  private Quests() {}

  /** The win, each hidden collectible from left to right, and each door in the file's order. */
  public static List<Quest<Journey>> of(Course course) {
    List<Quest<Journey>> quests = new ArrayList<>(List.of(win(course)));
    for (int secret = 0; secret < course.map().placesOf(Tile.SECRET).size(); secret++) {
      quests.add(secret(course, secret));
    }
    for (int door = 0; door < course.doors().size(); door++) {
      quests.add(door(course, door));
    }
    return quests;
  }

  static Errand win(Course course) {
    return new Errand(
        Quest.WIN,
        journey -> journey.outcome() == Outcome.WON,
        () -> Guide.toCage(course),
        UnaryOperator.identity());
  }

  private static Quest<Journey> secret(Course course, int index) {
    Point at = course.map().placesOf(Tile.SECRET).get(index);
    return new Errand(
        "secret-" + (index + 1),
        journey -> journey.terrain().tileAt(at.x(), at.y()) != Tile.SECRET,
        () -> new Guide(course, course.start(), Ways.touching(at), false),
        UnaryOperator.identity());
  }

  /**
   * To open a door, and no other, from right in front of it with no coins: so nobody is stranded
   * there.
   */
  private static Quest<Journey> door(Course course, int index) {
    LevelSpec.Door door = LevelSpec.listed(course.level().doors()).get(index);
    List<Point> doorway =
        IntStream.range(0, door.height())
            .mapToObj(down -> new Point(door.at().x(), door.at().y() + down))
            .toList();
    return new Errand(
        "door-" + (index + 1),
        journey -> journey.terrain().isOpen(index) && journey.terrain().doorsOpened() == 1,
        () -> new Guide(course, inFrontOf(doorway, course), doorway, false),
        content -> startingAt(inFrontOf(doorway, course), course, content));
  }

  /** The last firm ground on the way from the level's start. */
  private static Point inFrontOf(List<Point> doorway, Course course) {
    TileMap map = course.map();
    List<Point> way = new Route(course, new Ways(course), course.start(), doorway).places();
    for (Point place : way.reversed().subList(1, way.size())) {
      int row = place.y();
      while (row < map.rows() && !map.at(place.x(), row + 1).floor()) {
        row++;
      }
      if (row < map.rows()
          && map.at(place.x(), row) == Tile.AIR
          && map.at(place.x(), row + 1) != Tile.CRUMBLING
          && !map.at(place.x(), row - 1).solid()) {
        return new Point(place.x(), row);
      }
    }
    return course.start();
  }

  private static Content startingAt(Point start, Course course, Content content) {
    String file = LevelSpec.KIND.file(course.id());
    ObjectNode level = Objects.requireNonNull(content.documents().get(file)).toJson();
    LevelSpec.startingAt(course.level().tiles(), start).forEach(level.putArray("tiles")::add);
    return content.withDocument(file, JsonSource.of(file, level));
  }
}
