package toybench.games.lightkeeper.editing;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Finding;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Looks for each {@link Doubt} in a level, which may have faults too. */
final class Doubts {
  /**
   * Each is held against every trap and platform, so a level paved with them is not gone through.
   */
  private static final int MOST_CHECKPOINTS = 500;

  private final LevelSpec level;
  private final TileMap map;
  private final List<Finding> found = new ArrayList<>();

  private Doubts(LevelSpec level, TileMap map) {
    this.level = level;
    this.map = map;
  }

  static List<Finding> of(Content content, LevelSpec level, TileMap map) {
    Doubts doubts = new Doubts(level, map);
    if (blank(level.name())) {
      doubts.found.add(Doubt.NO_NAME.at(null));
    }
    doubts.marks();
    doubts.doors();
    Map<String, EnemySpec> kinds = content.all(EnemySpec.KIND);
    for (LevelSpec.Patrol patrol : LevelSpec.listed(level.enemies())) {
      EnemySpec kind = kinds.get(patrol.kind());
      if (kind != null && doubts.inside(patrol.at()) && doubts.inside(patrol.to())) {
        doubts.enemy(patrol, kind.gait());
      }
    }
    doubts.arena();
    LevelSpec.listed(level.signs()).stream()
        .filter(sign -> blank(sign.text()))
        .forEach(sign -> doubts.add(Doubt.SIGN_EMPTY, sign.at()));
    LevelSpec.listed(level.winds()).stream()
        .filter(wind -> wind.push() == 0 && wind.lift() == 0)
        .forEach(wind -> doubts.add(Doubt.WIND_STILL, wind.at()));
    return doubts.found;
  }

  private void marks() {
    Optional<Point> start = places(Tile.START).findFirst();
    Optional<Point> goal = places(Tile.GOAL).findFirst();
    Stream.concat(start.stream(), places(Tile.CHECKPOINT).limit(MOST_CHECKPOINTS))
        .forEach(this::comeback);
    start.ifPresent(feet -> {
      if (LevelSpec.listed(level.enemies()).stream()
          .anyMatch(patrol -> sweeps(List.of(patrol.at(), patrol.to()), 1, 1, feet))) {
        add(Doubt.ENEMY_AT_START, feet);
      }
      if (level.boss() == null
          && goal.map(Box::ofCage).filter(Hero.standingIn(feet)::overlaps).isPresent()) {
        add(Doubt.START_IN_CAGE, feet);
      }
    });
    goal.ifPresent(this::goal);
  }

  /** A place where the hero starts or comes back, and so must be safe. */
  private void comeback(Point feet) {
    int row = feet.y() + 1;
    while (row < map.rows() && !endsAFall(map.at(feet.x(), row))) {
      row++;
    }
    if (!caught(feet, row)) {
      if (row == map.rows()) {
        add(Doubt.OVER_PIT, feet);
      } else if (map.at(feet.x(), row).spikes()) {
        add(Doubt.OVER_SPIKES, feet);
      }
    }
    Box hero = Hero.standingIn(feet);
    if (LevelSpec.listed(level.traps()).stream()
        .anyMatch(trap -> Box.ofTiles(trap.at(), trap.width(), trap.height()).overlaps(hero))) {
      add(Doubt.IN_TRAP, feet);
    }
    if (LevelSpec.listed(level.platforms()).stream()
        .filter(mover -> mover.kind() != LevelSpec.PlatformKind.LEDGE)
        .anyMatch(mover -> sweeps(mover.path(), mover.width(), mover.height(), feet))) {
      add(Doubt.IN_MOVERS_WAY, feet);
    }
  }

  /** Whether a platform that never moves, or an updraught, lies in a fall to some row. */
  private boolean caught(Point feet, int row) {
    Box fall = Box.ofTiles(feet, 1, row - feet.y());
    return LevelSpec.listed(level.platforms()).stream()
            .filter(mover -> mover.path().stream().distinct().count() == 1)
            .map(mover -> Box.ofTiles(mover.path().getFirst(), mover.width(), mover.height()))
            .anyMatch(fall::overlaps)
        || LevelSpec.listed(level.winds()).stream()
            .filter(wind -> wind.lift() > 0)
            .map(wind -> Box.ofTiles(wind.at(), wind.width(), wind.height()))
            .anyMatch(fall::overlaps);
  }

  private void goal(Point goal) {
    Area cage = Area.of(goal.toCell().moved(0, -1)).grown(1);
    if (cage.cells().map(Point::of).anyMatch(cell -> inside(cell) && at(cell).solid())) {
      add(Doubt.GOAL_WALLED, goal);
    }
    if (!hasFloor(goal)) {
      add(Doubt.GOAL_FLOATING, goal);
    }
  }

  /** The spot is the first door from the left that the coins do not stretch to. */
  private void doors() {
    List<LevelSpec.Door> doors = new ArrayList<>(LevelSpec.listed(level.doors()));
    doors.sort(Comparator.comparingInt(door -> door.at().x()));
    long coins = doors.isEmpty() ? 0 : places(Tile.COIN).count();
    long total = doors.stream().mapToLong(LevelSpec.Door::price).sum();
    long left = coins;
    for (LevelSpec.Door door : doors) {
      if (left >= 0 && door.price() > left) {
        add(Doubt.DOORS_TOO_DEAR, door.at(), total, coins);
      }
      left -= door.price();
      if (inside(door.at())
          && IntStream.range(0, door.height())
              .allMatch(down -> map.at(door.at().x(), door.at().y() + down).solid())) {
        add(Doubt.DOOR_BURIED, door.at());
      } else if (inside(door.at())
          && door.price() > 0
          && door.at().y() > 0
          && map.at(door.at().x(), door.at().y() - 1) == Tile.AIR) {
        add(Doubt.DOOR_OPEN_ABOVE, door.at());
      }
    }
  }

  /** Enemies keep to their line whatever is in it, so it is the designer who must keep it clear. */
  private void enemy(LevelSpec.Patrol patrol, EnemySpec.Gait gait) {
    Point at = patrol.at();
    if (at(at).solid()) {
      add(Doubt.ENEMY_BURIED, at);
      return;
    }
    int across = patrol.to().x() - at.x();
    int down = patrol.to().y() - at.y();
    int steps = gait == EnemySpec.Gait.SHOOT ? 0 : Math.max(Math.abs(across), Math.abs(down));
    for (int step = 0; step <= steps; step++) {
      float share = step / Math.max(1f, steps);
      Point place =
          new Point(at.x() + Math.round(across * share), at.y() + Math.round(down * share));
      if (at(place).solid()) {
        add(Doubt.ENEMY_BLOCKED, place);
        return;
      }
      if ((gait == EnemySpec.Gait.WALK || gait == EnemySpec.Gait.HOP) && !hasFloor(place)) {
        add(Doubt.ENEMY_FLOATING, place);
        return;
      }
    }
  }

  private void arena() {
    LevelSpec.Arena arena = level.boss();
    if (arena != null) {
      int row = arena.at().y() + arena.height() - 1;
      IntStream.range(arena.at().x(), arena.at().x() + arena.width())
          .mapToObj(column -> new Point(column, row))
          .filter(place -> inside(place) && !hasFloor(place))
          .findFirst()
          .ifPresent(place -> add(Doubt.ARENA_WITHOUT_FLOOR, place));
    }
  }

  /** Whether something of some tiles, whose corner goes along a path, meets a standing hero. */
  private static boolean sweeps(List<Point> path, int width, int height, Point feet) {
    Box hero = Hero.standingIn(feet);
    // Where the corner would have to be, in tiles.
    Rectangle2D corners =
        new Rectangle2D.Double(
            (hero.x() + 1.0) / Tile.SIZE - width,
            (hero.y() + 1.0) / Tile.SIZE - height,
            (hero.width() - 2.0) / Tile.SIZE + width,
            (hero.height() - 2.0) / Tile.SIZE + height);
    for (int leg = 0; leg < path.size(); leg++) {
      Point from = path.get(Math.max(0, leg - 1));
      if (corners.intersectsLine(from.x(), from.y(), path.get(leg).x(), path.get(leg).y())) {
        return true;
      }
    }
    return false;
  }

  private static boolean endsAFall(Tile tile) {
    return tile.floor() || tile.spikes() || tile == Tile.SPRING;
  }

  private static boolean blank(Map<String, String> texts) {
    return texts.values().stream().allMatch(String::isBlank);
  }

  /** A false wall counts, for it looks like a floor. */
  private boolean hasFloor(Point place) {
    Tile under = map.at(place.x(), place.y() + 1);
    return under.floor() || under == Tile.FALSE_WALL;
  }

  private boolean inside(Point place) {
    return bounds().contains(place.toCell());
  }

  private Area bounds() {
    return new Area(0, 0, map.columns(), map.rows());
  }

  private Tile at(Point place) {
    return map.at(place.x(), place.y());
  }

  private Stream<Point> places(Tile tile) {
    return LevelSpec.placesOf(level.tiles(), tile).stream();
  }

  private void add(Doubt doubt, Point spot, Object... details) {
    found.add(doubt.at(bounds().nearest(spot.toCell()), details));
  }
}
