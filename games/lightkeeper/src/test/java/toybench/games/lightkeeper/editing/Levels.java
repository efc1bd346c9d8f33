package toybench.games.lightkeeper.editing;

import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileFormat;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.Lightkeeper;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.rules.spec.LevelSpec;

/** Levels as the editor holds them, for tests. */
public final class Levels {
  public static final TileFormat FORMAT = new Lightkeeper().tileFormat().orElseThrow();

  private Levels() {}

  public static TileLevel shipped(String id) {
    return in(Playtest.BUILT_IN, id);
  }

  public static TileLevel in(Content content, String id) {
    String file = LevelSpec.KIND.file(id);
    return TileLevel.read(FORMAT, JsonSource.of(file, content.documents().get(file).toJson()));
  }

  /** As {@link Playtest#bareLevel}. */
  public static TileLevel of(String rows, String... members) {
    return in(Playtest.bareLevel(rows, members), Playtest.ID);
  }

  /** The built-in content with a level as {@link Playtest#ID}. */
  public static Content content(TileLevel level) {
    String file = LevelSpec.KIND.file(Playtest.ID);
    return Playtest.BUILT_IN.withDocument(file, JsonSource.of(file, level.toDocument().toJson()));
  }

  /** A floor in row 14 of 17, with the start in column 3 and the goal in 55 of 60. */
  public static TileLevel flat() {
    return FORMAT.templates().get("flat");
  }

  public static TileLevel filled(TileLevel level, char symbol, Area area) {
    return level.withTiles(Draft.FRONT, area.cells().toList(), _ -> symbol);
  }

  public static TileLevel with(TileLevel level, char symbol, int x, int y) {
    return filled(level, symbol, new Area(x, y, 1, 1));
  }

  public static Entity fresh(String swatch, int x, int y) {
    return FORMAT.palette(Playtest.BUILT_IN).stream()
        .filter(each -> each.id().equals(swatch))
        .map(each -> ((Swatch.OfEntity) each).fresh().placedAt(new Cell(x, y)))
        .findFirst()
        .orElseThrow();
  }
}
