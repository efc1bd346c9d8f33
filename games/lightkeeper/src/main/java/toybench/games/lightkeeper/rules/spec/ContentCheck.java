package toybench.games.lightkeeper.rules.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Suggestions;

/** What must hold in a level, beyond each number's own range. */
public final class ContentCheck {
  private static final String SYMBOLS =
      Stream.of(Tile.values())
          .map(tile -> String.valueOf(tile.symbol()))
          .collect(Collectors.joining(" "));

  private final String file;
  private final LevelSpec level;
  private final List<Flaw> flaws;

  private ContentCheck(String file, LevelSpec level, List<Flaw> flaws) {
    this.file = file;
    this.level = level;
    this.flaws = flaws;
  }

  public static List<Flaw> flaws(Content content) {
    List<Flaw> flaws = new ArrayList<>();
    Set<String> enemies = content.all(EnemySpec.KIND).keySet();
    Set<String> bosses = content.all(BossSpec.KIND).keySet();
    content
        .all(LevelSpec.KIND)
        .forEach((id, level) -> {
          ContentCheck check = new ContentCheck(LevelSpec.KIND.file(id), level, flaws);
          if (check.rowsAreSound()) {
            check.marks();
            check.entities(enemies, bosses);
          }
        });
    return flaws;
  }

  private boolean rowsAreSound() {
    List<String> rows = level.tiles();
    int before = flaws.size();
    if (rows.isEmpty() || Math.max(rows.size(), rows.getFirst().length()) > LevelSpec.MOST_TILES) {
      fatal("tiles", "allowed: 1 to " + LevelSpec.MOST_TILES + " rows and columns");
      return false;
    }
    for (int y = 0; y < rows.size() && flaws.size() == before; y++) {
      String row = rows.get(y);
      String path = JsonSource.item("tiles", y);
      if (row.length() != rows.getFirst().length()) {
        fatal(
            path,
            "found %d columns; the first row has %d"
                .formatted(row.length(), rows.getFirst().length()));
      }
      IntStream.range(0, row.length())
          .filter(x -> SYMBOLS.indexOf(row.charAt(x)) < 0 || row.charAt(x) == ' ')
          .findFirst()
          .ifPresent(x ->
              fatal(
                  path,
                  "found \"%c\" in column %d; allowed: %s".formatted(row.charAt(x), x, SYMBOLS)));
    }
    return flaws.size() == before;
  }

  private void marks() {
    for (Tile mark : List.of(Tile.START, Tile.GOAL)) {
      long count =
          level.tiles().stream()
              .flatMapToInt(String::chars)
              .filter(each -> each == mark.symbol())
              .count();
      if (count != 1) {
        fatal(
            "tiles", "found %d of \"%c\"; a level has exactly one".formatted(count, mark.symbol()));
      }
    }
    for (int y = 0; y < level.tiles().size(); y++) {
      for (Tile mark : List.of(Tile.START, Tile.CHECKPOINT)) {
        String row = level.tiles().get(y);
        for (int x = row.indexOf(mark.symbol()); x >= 0; x = row.indexOf(mark.symbol(), x + 1)) {
          if (y == 0 || Tile.of(level.tiles().get(y - 1).charAt(x)).orElseThrow().solid()) {
            fatal(
                JsonSource.item("tiles", y),
                "the hero has no headroom over \"%c\" in column %d".formatted(mark.symbol(), x));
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
          known(path, patrol.kind(), enemies);
          inside(path, patrol.at());
          inside(path, patrol.to());
        });
    each(
        "platforms",
        level.platforms(),
        (path, platform) -> {
          if (platform.path().isEmpty()) {
            fatal(path, "a platform's path needs at least one point");
          }
          platform.path().forEach(point -> inside(path, point));
        });
    each(
        "lights",
        level.lights(),
        (path, light) -> {
          inside(path, light.at());
          if (!light.colour().matches("#\\p{XDigit}{6}")) {
            fatal(
                path,
                "found the colour \"" + light.colour() + "\"; allowed: six digits, as in #ffcc66");
          }
        });
    LevelSpec.Arena arena = level.boss();
    if (arena != null) {
      known("boss", arena.kind(), bosses);
      inside(
          "boss",
          new LevelSpec.Point(
              arena.at().x() + arena.width() - 1, arena.at().y() + arena.height() - 1));
    }
  }

  /** A hero that came back inside a shut door would be squeezed for ever. */
  private void door(String path, LevelSpec.Door door) {
    inside(path, door.at());
    int x = door.at().x();
    // The row under the door counts, for the hero is more than a tile tall.
    int last = Math.min(level.tiles().size() - 1, door.at().y() + door.height());
    for (int y = door.at().y(); y <= last && x < level.tiles().get(y).length(); y++) {
      char symbol = level.tiles().get(y).charAt(x);
      if (symbol == Tile.START.symbol() || symbol == Tile.CHECKPOINT.symbol()) {
        fatal(path, "the door leaves the hero no room at \"%c\" in %d, %d".formatted(symbol, x, y));
      }
    }
  }

  private static <T> void each(String key, @Nullable List<T> list, BiConsumer<String, T> check) {
    List<T> items = LevelSpec.listed(list);
    for (int i = 0; i < items.size(); i++) {
      check.accept(JsonSource.item(key, i), items.get(i));
    }
  }

  private void inside(String path, LevelSpec.Point point) {
    int width = level.tiles().getFirst().length();
    if (point.x() >= width || point.y() >= level.tiles().size()) {
      fatal(
          path,
          "%d, %d is outside the level, which is %d by %d"
              .formatted(point.x(), point.y(), width, level.tiles().size()));
    }
  }

  private void known(String path, String kind, Set<String> kinds) {
    if (!kinds.contains(kind)) {
      fatal(path, "unknown kind \"" + kind + "\"; " + Suggestions.hint(kind, kinds));
    }
  }

  private void fatal(String path, String message) {
    flaws.add(Flaw.fatal(file, path, message));
  }
}
