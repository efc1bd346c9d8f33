package toybench.launcher.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Game;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.TileFormat;
import toybench.engine.tiles.TileLevel;

/**
 * What a brush stroke costs in the level editor, on a map of one screen and on a very large one.
 * Both are made of a game's first level, entities and all, and get the same strokes.
 */
public record BrushFigures(double smallMs, double largeMs, int largeEntities) {
  public static final Area SMALL = new Area(0, 0, 30, 17);
  public static final Area LARGE = new Area(0, 0, 2000, 200);

  public static final int STROKES = 16;

  public double ratio() {
    return largeMs / smallMs;
  }

  /**
   * Times some strokes, after as many of warm-up. The maps take turns, so that a disturbance hits
   * both. Call it from any thread but JavaFX's, once that runs.
   */
  public static BrushFigures measure(Game<?> game, TileFormat format, int strokes) {
    Content builtIn = game.content().builtIn();
    String file = format.kind().file(game.levels(builtIn).getFirst());
    TileLevel first =
        TileLevel.read(
            format,
            JsonSource.of(file, Objects.requireNonNull(builtIn.documents().get(file)).toJson()));
    TileLevel large = repeated(first);
    Area screen = SMALL.moved(0, Math.max(0, first.height() - SMALL.height() - first.height() / 8));
    try (BrushEasel smallEasel = BrushEasel.of(large.reframed(screen), new Cell(0, 0));
        BrushEasel largeEasel = BrushEasel.of(large, screen.corner())) {
      double[] small = new double[strokes];
      double[] big = new double[strokes];
      for (int stroke = -strokes; stroke < strokes; stroke++) {
        small[Math.max(0, stroke)] = smallEasel.stroke();
        big[Math.max(0, stroke)] = largeEasel.stroke();
      }
      return new BrushFigures(median(small), median(big), large.entities().size());
    }
  }

  private static TileLevel repeated(TileLevel level) {
    TileLevel large = level.reframed(LARGE);
    List<Cell> cells = LARGE.cells().toList();
    for (int layer = 0; layer < level.layers().size(); layer++) {
      Grid grid = level.layers().get(layer);
      large =
          large.withTiles(
              layer, cells, cell -> grid.at(cell.x() % level.width(), cell.y() % level.height()));
    }
    List<Cell> copies =
        new Area(0, 0, LARGE.width() / level.width(), LARGE.height() / level.height())
            .cells()
            .toList();
    return large.withEntities(
        level.entities().stream()
            .flatMap(entity ->
                copies.stream()
                    .limit(entity.kind().single() ? 1 : copies.size())
                    .map(copy -> entity.moved(copy.x() * level.width(), copy.y() * level.height())))
            .toList());
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
