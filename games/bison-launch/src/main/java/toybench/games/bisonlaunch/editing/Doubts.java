package toybench.games.bisonlaunch.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.Grid;
import toybench.games.bisonlaunch.rules.Bison;
import toybench.games.bisonlaunch.rules.spec.ChunkSpec;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.games.bisonlaunch.rules.spec.Tuning;

/** What can be flown, but is seldom what a designer meant. Each is told of once. */
final class Doubts {
  private record Placed(Tile tile, Cell cell, double height) {}

  private final List<Finding> found = new ArrayList<>();

  /** From the ground up. */
  private final List<Placed> things = new ArrayList<>();

  private Doubts(ChunkSpec chunk) {
    Grid grid = new Grid(chunk.tiles());
    for (int y = chunk.tiles().size() - 1; y >= 0; y--) {
      new Area(0, y, chunk.columns(), 1)
          .cells()
          .forEach(cell ->
              Tile.of(grid.at(cell))
                  .filter(tile -> tile.radius() > 0)
                  .ifPresent(tile -> things.add(new Placed(tile, cell, chunk.middleOf(cell).y()))));
    }
  }

  static List<Finding> of(Content content, ChunkSpec chunk) {
    Doubts doubts = new Doubts(chunk);
    if (chunk.name().values().stream().allMatch(String::isBlank)) {
      doubts.add("no_name", null);
    }
    if (chunk.weight() == 0) {
      doubts.add("no_weight", null);
    }
    double barrenAt = content.get(Tuning.KIND).track().barrenAt();
    if (chunk.from() >= barrenAt) {
      doubts.add("too_far", null, barrenAt);
    }
    if (doubts.things.stream().noneMatch(thing -> thing.tile().bear())) {
      doubts.add("no_bear", null);
    }
    doubts.count("car_in_air", thing -> thing.tile() == Tile.CAR && thing.height() > Tile.SIZE);
    double ceiling = doubts.ceiling(content);
    doubts.count("too_high", thing -> !within(ceiling, thing));
    return doubts.found;
  }

  /**
   * How high his middle gets with no upgrades: by a slam on the road, which any chunk before this
   * may offer, and from there on up by whatever throws him.
   */
  private double ceiling(Content content) {
    double ceiling = Move.SLAM.path(content, 0).stream().mapToDouble(Vec2::y).max().orElseThrow();
    double lift = ceiling - Tile.SIZE / 2;
    for (Placed thing : things) {
      if ((thing.tile().enemy() || thing.tile() == Tile.SWEET) && within(ceiling, thing)) {
        ceiling = Math.max(ceiling, thing.height() + lift);
      }
    }
    return ceiling;
  }

  private static boolean within(double ceiling, Placed thing) {
    return thing.height() <= ceiling + Bison.RADIUS + thing.tile().radius();
  }

  private void count(String key, Predicate<Placed> doubtful) {
    List<Placed> all = things.stream().filter(doubtful).toList();
    if (!all.isEmpty()) {
      add(key, all.getFirst().cell(), all.size());
    }
  }

  private void add(String key, @Nullable Cell spot, Object... details) {
    found.add(new Finding(false, key, List.of(details), spot));
  }
}
