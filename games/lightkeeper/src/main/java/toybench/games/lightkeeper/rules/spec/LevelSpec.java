package toybench.games.lightkeeper.rules.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Lineup;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Grid;

/**
 * A level's file. Places and sizes are in tiles, from the top left. A list may be left out.
 *
 * @param name by language code
 * @param tiles the rows, a {@link Tile} a character
 * @param back rows in which {@code #} is a wall behind the play
 */
public record LevelSpec(
    SortedMap<String, String> name,
    Zone zone,
    List<String> tiles,
    @Nullable List<String> back,
    @Nullable List<Door> doors,
    @Nullable List<Patrol> enemies,
    @Nullable List<Platform> platforms,
    @Nullable List<Trap> traps,
    @Nullable List<Wind> winds,
    @Nullable List<Light> lights,
    @Nullable List<Sign> signs,
    @Nullable Arena boss) {

  public static final ContentKind<LevelSpec> KIND =
      new ContentKind<>(
          "levels/", DocumentType.standalone("toybench/lightkeeper/level", 1, LevelSpec.class));

  public static final int MOST_TILES = 4000;

  /** A list that may have been left out. */
  public static <T> List<T> listed(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  /** The levels' ids: the story's in order, and then any others. */
  public static List<String> ids(Content content) {
    return Lineup.order(content.get(Tuning.KIND).story(), content.all(KIND).keySet());
  }

  /** Some rows with their start moved, over whatever was there. */
  public static List<String> startingAt(List<String> rows, Point start) {
    List<String> moved = new ArrayList<>(rows);
    moved.replaceAll(row -> row.replace(Tile.START.symbol(), Tile.AIR.symbol()));
    char[] symbols = moved.get(start.y()).toCharArray();
    symbols[start.x()] = Tile.START.symbol();
    moved.set(start.y(), String.valueOf(symbols));
    return moved;
  }

  /** Where a tile is in some rows, row by row. */
  public static List<Point> placesOf(List<String> rows, Tile tile) {
    return new Grid(rows).placesOf(tile.symbol()).stream().map(Point::of).toList();
  }

  /** A tile's place. */
  public record Point(
      @Range(min = 0, max = MOST_TILES, unit = "tiles", help = "Column") int x,
      @Range(min = 0, max = MOST_TILES, unit = "tiles", help = "Row") int y) {
    public static Point of(Cell cell) {
      return new Point(cell.x(), cell.y());
    }

    public Cell toCell() {
      return new Cell(x, y);
    }
  }

  /** One tile wide, downward from its place. It opens at a touch, if the hero can pay. */
  public record Door(
      Point at,
      @Range(min = 1, max = 30, unit = "tiles", help = "Height") int height,
      @Range(min = 0, max = 999, help = "Price in coins") int price) {
    /** The row under it counts, for the hero is more than a tile tall. */
    public boolean leavesNoRoomAt(Point feet) {
      return feet.x() == at.x() && feet.y() >= at.y() && feet.y() <= at.y() + height;
    }
  }

  /**
   * An enemy that goes to and fro between two tiles. One that shoots stays put, and its shots fly
   * to the second.
   *
   * @param kind the id of a file in {@code enemies/}
   * @param plusOnly whether it is there only in New Game Plus
   */
  public record Patrol(
      String kind,
      Point at,
      Point to,
      @Range(min = 0, max = 60, unit = "s", help = "How far into its round it starts")
          @Nullable Double phase,
      @Nullable Boolean plusOnly) {}

  /** What a platform is. */
  public enum PlatformKind {
    /** It carries, but can be jumped through from below. */
    LEDGE,
    /** It is solid, so it also pushes and can squeeze. */
    BLOCK,
    /** A block that returns at a quarter of its speed, and shakes before it strikes. */
    PRESS;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Its top left corner goes along the path and back. */
  public record Platform(
      PlatformKind kind,
      @Range(min = 1, max = 30, unit = "tiles", help = "Width") int width,
      @Range(min = 1, max = 30, unit = "tiles", help = "Height") int height,
      List<Point> path,
      @Range(min = 0.1, max = 40, unit = "tiles/s", help = "Speed") double speed,
      @Range(min = 0, max = 60, unit = "s", help = "Wait at each end") double pause,
      @Range(min = 0, max = 60, unit = "s", help = "How far into its round it starts")
          @Nullable Double phase) {}

  /** An area that is deadly for part of each round, and warns before it is. */
  public record Trap(
      Point at,
      @Range(min = 1, max = 60, unit = "tiles", help = "Width") int width,
      @Range(min = 1, max = 60, unit = "tiles", help = "Height") int height,
      @Range(min = 0.1, max = 60, unit = "s", help = "Time that it is off") double off,
      @Range(min = 0.1, max = 60, unit = "s", help = "Time that it is on") double on,
      @Range(min = 0, max = 60, unit = "s", help = "How far into its round it starts")
          @Nullable Double phase) {}

  /** An area that blows. With no time off, it never stops. */
  public record Wind(
      Point at,
      @Range(min = 1, max = 500, unit = "tiles", help = "Width") int width,
      @Range(min = 1, max = 500, unit = "tiles", help = "Height") int height,
      @Range(min = -20, max = 20, unit = "tiles/s", help = "Push to the right") double push,
      @Range(min = 0, max = 30, unit = "tiles/s", help = "Speed at which it lifts") double lift,
      @Range(min = 0, max = 60, unit = "s", help = "Time that it is off") double off,
      @Range(min = 0.1, max = 60, unit = "s", help = "Time that it is on") double on) {}

  /**
   * A lamp, or a glowing crystal. It has no part in the rules.
   *
   * @param colour such as {@code #ffcc66}
   * @param to where it swings to and back from, if it moves
   */
  public record Light(
      Point at,
      @Range(min = 1, max = 20, unit = "tiles", help = "Radius") double radius,
      String colour,
      @Nullable Point to) {}

  /** The control that a sign shows. */
  public enum Control {
    MOVE,
    JUMP,
    DASH;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * A tip that pops up while the hero is near.
   *
   * @param text by language code
   */
  public record Sign(Point at, SortedMap<String, String> text, @Nullable Control control) {}

  /**
   * The room of the boss fight. Its sides close behind the hero, and its floor is the row under it.
   *
   * @param kind the id of a file in {@code bosses/}
   */
  public record Arena(
      String kind,
      Point at,
      @Range(min = 16, max = 60, unit = "tiles", help = "Width") int width,
      @Range(min = 8, max = 40, unit = "tiles", help = "Height") int height) {}
}
