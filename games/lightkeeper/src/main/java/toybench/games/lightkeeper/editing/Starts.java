package toybench.games.lightkeeper.editing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/** The search for a place to start from, round a cell. */
final class Starts {
  private static final int REACH = 2;

  /** The start takes its tile's place, so it takes only one of these, and a coin last. */
  private static final List<Tile> GIVING_WAY =
      List.of(Tile.AIR, Tile.START, Tile.FALSE_WALL, Tile.COIN);

  private final Cell wanted;
  private final Area near;
  private final TileMap map;
  private final List<LevelSpec.Door> doors;
  private final List<Box> taken = new ArrayList<>();

  Starts(TileLevel level, Cell wanted) {
    this.wanted = wanted;
    near = Area.of(wanted).grown(REACH).within(level.bounds());
    map = new Draft(level).map();
    Area around = near.grown(REACH);
    doors = Placeable.DOORS.in(level, around, LevelSpec.Door.class).toList();
    around
        .cells()
        .filter(cell -> map.at(cell.x(), cell.y()) == Tile.GOAL)
        .forEach(goal -> taken.add(Box.ofCage(Point.of(goal))));
    Placeable.PLATFORMS
        .in(level, around, LevelSpec.Platform.class)
        .filter(each -> each.kind() != LevelSpec.PlatformKind.LEDGE && !each.path().isEmpty())
        .forEach(
            each -> taken.add(Box.ofTiles(each.path().getFirst(), each.width(), each.height())));
  }

  /** Of two that are as near, the one with a floor. */
  Optional<Point> nearest() {
    return near.cells()
        .map(Point::of)
        .filter(this::hasRoom)
        .min(
            Comparator.comparing((Point feet) -> map.at(feet.x(), feet.y()) == Tile.COIN)
                .thenComparingInt(this::squareDistance)
                .thenComparing(feet -> !map.at(feet.x(), feet.y() + 1).floor()));
  }

  private boolean hasRoom(Point feet) {
    Tile head = map.at(feet.x(), feet.y() - 1);
    return GIVING_WAY.contains(map.at(feet.x(), feet.y()))
        && feet.y() > 0
        && !head.solid()
        && !head.spikes()
        && !map.at(feet.x(), feet.y() + 1).spikes()
        && doors.stream().noneMatch(door -> door.leavesNoRoomAt(feet))
        && taken.stream().noneMatch(Hero.standingIn(feet)::overlaps);
  }

  private int squareDistance(Point feet) {
    int across = feet.x() - wanted.x();
    int down = feet.y() - wanted.y();
    return across * across + down * down;
  }
}
