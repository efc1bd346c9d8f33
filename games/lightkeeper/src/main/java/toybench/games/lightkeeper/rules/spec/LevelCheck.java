package toybench.games.lightkeeper.rules.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Suggestions;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.TileFault;
import toybench.games.lightkeeper.rules.spec.Fault.Kind;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;

/** What must hold in a level for it to be played. The command line and the editor both ask here. */
public final class LevelCheck {
  private static final String TILES = "tiles";
  private static final List<Character> SYMBOLS =
      Stream.of(Tile.values()).map(Tile::symbol).toList();

  private final LevelSpec level;
  private final List<Fault> faults = new ArrayList<>();

  private LevelCheck(LevelSpec level) {
    this.level = level;
  }

  /** The faults of its size, its rows' lengths and their characters. */
  public static List<Fault> ofRows(LevelSpec level) {
    return TileFault.ofRows(TILES, level.tiles(), LevelSpec.MOST_TILES, SYMBOLS).stream()
        .map(LevelCheck::fault)
        .toList();
  }

  /** The faults of its marks and its entities. It must have rows, all of one length. */
  public static List<Fault> ofPlacings(Content content, LevelSpec level) {
    LevelCheck check = new LevelCheck(level);
    check.onlyOne(Tile.START, Kind.NO_START, Kind.MANY_STARTS);
    check.onlyOne(Tile.GOAL, Kind.NO_GOAL, Kind.MANY_GOALS);
    check.headroom();
    check.entities(content.all(EnemySpec.KIND).keySet(), content.all(BossSpec.KIND).keySet());
    return check.faults;
  }

  private static Fault fault(TileFault fault) {
    Cell spot = fault.spot();
    return new Fault(
        Kind.valueOf(fault.key().toUpperCase(Locale.ROOT)),
        fault.path(),
        fault.message(),
        fault.details(),
        spot == null ? null : new Point(spot.x(), spot.y()));
  }

  private void onlyOne(Tile mark, Kind none, Kind many) {
    List<Point> places = LevelSpec.placesOf(level.tiles(), mark);
    String message =
        "found %d of \"%c\"; a level has exactly one".formatted(places.size(), mark.symbol());
    if (places.isEmpty()) {
      add(none, TILES, message, null);
    } else if (places.size() > 1) {
      add(many, TILES, message, places.get(1), places.size());
    }
  }

  private void headroom() {
    for (int y = 0; y < level.tiles().size(); y++) {
      for (Tile mark : List.of(Tile.START, Tile.CHECKPOINT)) {
        String row = level.tiles().get(y);
        for (int x = row.indexOf(mark.symbol()); x >= 0; x = row.indexOf(mark.symbol(), x + 1)) {
          if (y == 0 || Tile.of(level.tiles().get(y - 1).charAt(x)).orElse(Tile.AIR).solid()) {
            add(
                Kind.NO_HEADROOM,
                JsonSource.item(TILES, y),
                "the hero has no headroom over \"" + mark.symbol() + "\" in column " + x,
                new Point(x, y));
          }
        }
      }
    }
  }

  private void entities(Set<String> enemies, Set<String> bosses) {
    each("doors", level.doors(), this::door);
    each("traps", level.traps(), (path, trap) -> inside(path, trap.at()));
    each("winds", level.winds(), (path, wind) -> inside(path, wind.at()));
    each("signs", level.signs(), (path, sign) -> inside(path, sign.at()));
    each(
        "enemies",
        level.enemies(),
        (path, patrol) -> {
          known(Kind.UNKNOWN_ENEMY, path, patrol.kind(), enemies, patrol.at());
          inside(path, patrol.at());
          inside(path, patrol.to());
        });
    each(
        "platforms",
        level.platforms(),
        (path, platform) -> {
          if (platform.path().isEmpty()) {
            add(Kind.NO_PATH, path, "a platform's path needs at least one point", new Point(0, 0));
          }
          platform.path().forEach(point -> inside(path, point));
        });
    each("lights", level.lights(), this::light);
    LevelSpec.Arena arena = level.boss();
    if (arena != null) {
      Point at = arena.at();
      known(Kind.UNKNOWN_BOSS, "boss", arena.kind(), bosses, at);
      inside(
          Kind.ARENA_OUTSIDE,
          "boss",
          new Point(at.x() + arena.width() - 1, at.y() + arena.height() - 1));
    }
  }

  /** A hero that came back inside a shut door would be squeezed for ever. */
  private void door(String path, LevelSpec.Door door) {
    inside(path, door.at());
    int x = door.at().x();
    List<String> rows = level.tiles();
    for (int y = door.at().y();
        y < rows.size() && x < rows.get(y).length() && door.leavesNoRoomAt(new Point(x, y));
        y++) {
      char symbol = rows.get(y).charAt(x);
      if (symbol == Tile.START.symbol() || symbol == Tile.CHECKPOINT.symbol()) {
        String message = "the door leaves the hero no room at \"%c\" in %d, %d";
        add(Kind.DOOR_ON_HERO, path, message.formatted(symbol, x, y), new Point(x, y));
      }
    }
  }

  private void light(String path, LevelSpec.Light light) {
    inside(path, light.at());
    String colour = light.colour();
    if (!colour.matches("#\\p{XDigit}{6}")) {
      String message = "found the colour \"" + colour + "\"; allowed: six digits, as in #ffcc66";
      add(Kind.BAD_COLOUR, path, message, light.at(), colour);
    }
  }

  private static <T> void each(String key, @Nullable List<T> list, BiConsumer<String, T> check) {
    List<T> items = LevelSpec.listed(list);
    for (int i = 0; i < items.size(); i++) {
      check.accept(JsonSource.item(key, i), items.get(i));
    }
  }

  private void inside(String path, Point point) {
    inside(Kind.OUTSIDE, path, point);
  }

  private void inside(Kind kind, String path, Point point) {
    int width = level.tiles().getFirst().length();
    int height = level.tiles().size();
    if (point.x() >= width || point.y() >= height) {
      String message = "%d, %d is outside the level, which is %d by %d";
      add(kind, path, message.formatted(point.x(), point.y(), width, height), point);
    }
  }

  private void known(Kind kind, String path, String id, Set<String> ids, Point spot) {
    if (!ids.contains(id)) {
      add(kind, path, "unknown kind \"" + id + "\"; " + Suggestions.hint(id, ids), spot, id);
    }
  }

  private void add(
      Kind kind, String path, String message, @Nullable Point spot, Object... details) {
    faults.add(new Fault(kind, path, message, List.of(details), spot));
  }
}
