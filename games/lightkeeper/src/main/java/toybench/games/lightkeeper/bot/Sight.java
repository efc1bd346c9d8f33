package toybench.games.lightkeeper.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * What a player makes of the screen at a glance.
 *
 * @param hero where the player takes the hero to be
 */
record Sight(Journey journey, Box hero) {
  static final int HIGHEST_STEP = 3;

  private static final int FURTHEST_STEP = 5;
  private static final int FURTHEST_LEAP = 13;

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
    int x = hero.centreX() + side * pixels;
    return footing(Tile.at(x), row())
        || journey.course().movers().stream()
            .anyMatch(mover ->
                mover.range().overlaps(x, hero.bottom(), 1, 1)
                    && mover.at(journey.tick()).overlaps(x, hero.bottom(), 1, 1));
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

  /** The pixels to the nearest footing beyond a gap, unless that is deep down and off the way. */
  OptionalInt landing(int side, int glimmers, Flood way) {
    for (int tiles = 2; tiles <= FURTHEST_LEAP * (1 + glimmers); tiles++) {
      int column = column() + side * tiles;
      for (int row = row() - HIGHEST_STEP; row <= row() + DEEPEST_DROP; row++) {
        boolean pit =
            row - row() > HIGHEST_STEP
                && way.at(column(), row()) - way.at(column, row) < tiles * Ways.ACROSS * 2 / 3;
        if (!pit && footing(column, row)) {
          int further = footing(column + side, row) ? Tile.SIZE / 2 : 0;
          return OptionalInt.of(pixelsTo(column) + further);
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

  /** The pixels across to the higher footing, within one jump, that is furthest along a way. */
  OptionalInt foothold(Flood way) {
    OptionalInt best = OptionalInt.empty();
    int least = way.at(column(), row()) - Ways.ACROSS;
    for (int row = row() - HIGHEST_STEP; row < row(); row++) {
      for (int column = column() - FURTHEST_STEP; column <= column() + FURTHEST_STEP; column++) {
        if (way.at(column, row) < least && footing(column, row) && clearTo(column, row)) {
          least = way.at(column, row);
          best = OptionalInt.of(Integer.signum(column - column()) * pixelsTo(column));
        }
      }
    }
    return best;
  }

  /** The view from the top of a jump. */
  Sight raised() {
    return new Sight(journey, hero.moved(0, -HIGHEST_STEP * Tile.SIZE));
  }

  /** Whether it stands on a ledge that can be dropped through. */
  boolean ledge() {
    Tile under = journey.terrain().tileAt(column(), row() + 1);
    return under.floor() && !under.solid();
  }

  /** The pixels to each glimmer that hangs over the gap ahead, those close together as one. */
  List<Integer> glimmers(int side) {
    List<Integer> found = new ArrayList<>();
    int last = 0;
    for (int tiles = 2; tiles <= last + FURTHEST_LEAP; tiles++) {
      int column = column() + side * tiles;
      if (near(row -> footing(column, row))) {
        break;
      }
      if (tiles > last + HIGHEST_STEP
          && near(row -> journey.terrain().tileAt(column, row) == Tile.GLIMMER)) {
        found.add(pixelsTo(column));
        last = tiles;
      }
    }
    return found;
  }

  /** Whether there is room to go straight up to a row, and then along it to a column. */
  private boolean clearTo(int column, int row) {
    Box up = hero.moved(0, (row - row()) * Tile.SIZE);
    Box across = up.moved((column - column()) * Tile.SIZE, 0);
    return Stream.of(hero.joined(up), up.joined(across))
        .noneMatch(box -> journey.terrain().walled(box.x(), box.y(), box.width(), box.height()));
  }

  private boolean near(IntPredicate test) {
    return IntStream.rangeClosed(row() - HIGHEST_STEP, row() + HIGHEST_STEP + 1).anyMatch(test);
  }

  private int pixelsTo(int column) {
    return Math.abs(column * Tile.SIZE + Tile.SIZE / 2 - hero.centreX());
  }

  private boolean footing(int column, int row) {
    Tile tile = journey.terrain().tileAt(column, row);
    return !tile.solid() && !tile.spikes() && journey.terrain().tileAt(column, row + 1).floor();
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
