package toybench.games.lightkeeper.editing;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.content.Content;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Arc;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.rules.Leap;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;

/** The hero's jumps from a cell, through what stays put in a level. */
final class Arcs {
  private static final int JUMP_COLOUR = 0xffe066;
  private static final int DASH_COLOUR = 0x66e8ff;
  private static final int LONGEST_DROP = 4;

  /** Entities that are more tiles away than this are left out. */
  private static final int NEAR = 48;

  private Arcs() {}

  static List<Arc> from(Content content, TileLevel level, Cell cell) {
    Draft draft = new Draft(level);
    if (!level.bounds().contains(cell) || draft.map().at(cell.x(), cell.y()).solid()) {
      return List.of();
    }
    Course course = draft.course(content, fixtures(level, Area.of(cell).grown(NEAR)));
    Point feet = takeOff(course, cell);
    List<Arc> arcs = new ArrayList<>();
    for (int side : new int[] {-1, 1}) {
      Leap leap = new Leap(course, feet, side);
      arcs.add(arc("jump", JUMP_COLOUR, leap.plain()));
      if (course.tuning().dash().charges() > 0) {
        arcs.add(arc("dash", DASH_COLOUR, leap.withBestDash()));
      }
    }
    return arcs.stream().filter(arc -> !arc.points().isEmpty()).toList();
  }

  /**
   * The doors, the winds that never stop, and each platform held still where the editor shows it.
   */
  private static List<Entity> fixtures(TileLevel level, Area near) {
    List<Entity> fixtures = new ArrayList<>();
    Placeable.DOORS
        .in(level, near, LevelSpec.Door.class)
        .map(Placeable.DOORS::entity)
        .forEach(fixtures::add);
    Placeable.WINDS
        .in(level, near, LevelSpec.Wind.class)
        .filter(wind -> wind.off() == 0)
        .map(Placeable.WINDS::entity)
        .forEach(fixtures::add);
    Placeable.PLATFORMS
        .in(level, near, LevelSpec.Platform.class)
        .map(Placeable.PLATFORMS::entity)
        .forEach(platform -> fixtures.add(platform.withPath(List.of(platform.place()))));
    return fixtures;
  }

  /** On a floor that the cell is in or a little over, or else in the cell itself. */
  private static Point takeOff(Course course, Cell cell) {
    for (int row = Math.max(1, cell.y()); row <= cell.y() + LONGEST_DROP + 1; row++) {
      Box tile = Box.ofTiles(new Point(cell.x(), row), 1, 1);
      boolean platform =
          course.movers().stream()
              .anyMatch(mover -> mover.range().y() == tile.y() && mover.range().overlaps(tile));
      if (platform || course.map().at(cell.x(), row).floor()) {
        return new Point(cell.x(), row - 1);
      }
    }
    return Point.of(cell);
  }

  private static Arc arc(String name, int colour, List<Vec2> feet) {
    return new Arc(name, colour, feet.stream().map(at -> new Arc.Point(at.x(), at.y())).toList());
  }
}
