package toybench.games.lightkeeper.bot;

import java.util.OptionalInt;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * What a player makes of the screen at a glance.
 *
 * @param hero where the player takes the hero to be
 */
record Sight(Journey journey, Box hero) {
  private static final int FURTHEST_LEAP = 13;
  private static final int HIGHEST_STEP = 3;
  private static final int DEEPEST_DROP = 8;

  /** Whether a wall is within some pixels on one side. */
  boolean wall(int side, int pixels) {
    int x = side > 0 ? hero.right() : hero.x() - pixels;
    return journey.terrain().walled(x, hero.y(), pixels, hero.height());
  }

  boolean amber(int side) {
    return journey.terrain().tileAt(column() + side, row()) == Tile.AMBER;
  }

  /** Whether the floor goes on under a spot some pixels ahead. */
  boolean floor(int side, int pixels) {
    return footing(Tile.at(hero.centreX() + side * pixels), row());
  }

  /** Whether stepping off ahead would end on firm ground. */
  boolean safeDrop(int side) {
    int column = column() + 2 * side;
    int row = row();
    while (row < row() + DEEPEST_DROP && !journey.terrain().tileAt(column, row + 1).floor()) {
      row++;
    }
    return footing(column, row);
  }

  /** The pixels to the nearest footing beyond a gap. */
  OptionalInt landing(int side) {
    for (int tiles = 2; tiles <= FURTHEST_LEAP; tiles++) {
      int column = column() + side * tiles;
      for (int row = row() - HIGHEST_STEP; row <= row() + DEEPEST_DROP; row++) {
        if (footing(column, row)) {
          int further = footing(column + side, row) ? Tile.SIZE / 2 : 0;
          return OptionalInt.of(
              Math.abs(column * Tile.SIZE + Tile.SIZE / 2 - hero.centreX()) + further);
        }
      }
    }
    return OptionalInt.empty();
  }

  boolean enemy(int side) {
    Box ahead = ahead(side, 3);
    for (int i = 0; i < journey.course().critters().size(); i++) {
      if (!journey.isBeaten(i)
          && journey.course().critters().get(i).at(journey.tick()).overlaps(ahead)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a trap that is on, or a press that is down or shaking, is just ahead. */
  boolean peril(int side) {
    int tick = journey.tick();
    Box ahead = ahead(side, 1);
    return journey.course().traps().stream()
            .anyMatch(trap ->
                trap.cycle().isOn(tick) && trap.box().overlaps(ahead) && !trap.box().overlaps(hero))
        || journey.course().movers().stream()
            .anyMatch(mover ->
                mover.warning(tick)
                    && mover.range().overlaps(ahead)
                    && !mover.range().overlaps(hero));
  }

  /** Whether a moving platform's path comes near. */
  boolean ferry(int side) {
    Box ahead = ahead(side, HIGHEST_STEP).grown(Tile.SIZE);
    return journey.course().movers().stream().anyMatch(mover -> mover.range().overlaps(ahead));
  }

  private boolean footing(int column, int row) {
    Tile tile = journey.terrain().tileAt(column, row);
    if (tile.solid() || tile.spikes()) {
      return false;
    }
    Box under = new Box(column * Tile.SIZE, (row + 1) * Tile.SIZE, Tile.SIZE, Tile.SIZE);
    return journey.terrain().tileAt(column, row + 1).floor()
        || journey.course().movers().stream()
            .anyMatch(
                mover -> mover.range().overlaps(under) && mover.at(journey.tick()).overlaps(under));
  }

  private Box ahead(int side, int tiles) {
    return hero.joined(hero.moved(side * tiles * Tile.SIZE, 0));
  }

  private int column() {
    return Tile.at(hero.centreX());
  }

  private int row() {
    return Tile.at(hero.bottom() - 1);
  }
}
