package toybench.games.lightkeeper.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.course.Mover;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Tuning;

/**
 * The level as it stands in this tick: what is solid, and what has been taken, opened or broken.
 */
public final class Terrain {
  /** Further than anything moves in a tick. */
  private static final int NEAR = 3 * Tile.SIZE;

  /** A ledge that was stood on. */
  private record Crumble(int index, int since) {}

  /** A mover near the hero, where it was a tick ago and where it is. */
  record Nearby(Mover mover, Box before, Box now) {}

  private final List<Nearby> nearby = new ArrayList<>();
  private Course course;
  private int tick;
  private Marks gone = Marks.NONE;
  private Marks openDoors = Marks.NONE;
  private List<Crumble> crumbles = List.of();
  private @Nullable Box pen;

  Terrain(Course course) {
    this.course = course;
  }

  Terrain(Terrain other) {
    course = other.course;
    tick = other.tick;
    gone = other.gone;
    openDoors = other.openDoors;
    crumbles = other.crumbles;
    pen = other.pen;
  }

  public Course course() {
    return course;
  }

  public int tick() {
    return tick;
  }

  /** Air where something has been taken or smashed, or has crumbled for now. */
  public Tile tileAt(int column, int row) {
    Tile tile = course.map().at(column, row);
    return switch (tile) {
      case COIN, HEART, SECRET, AMBER -> gone.has(key(column, row)) ? Tile.AIR : tile;
      case CRUMBLING -> crumbled(column, row) >= 1 ? Tile.AIR : tile;
      default -> tile;
    };
  }

  /** 0 for a sound ledge, rising to 1 as it gives way. */
  public double crumbled(int column, int row) {
    int index = key(column, row);
    for (Crumble crumble : crumbles) {
      if (crumble.index() == index) {
        return Math.min(
            1, (tick - crumble.since() + 1.0) / Ticks.of(course.tuning().world().crumble()));
      }
    }
    return 0;
  }

  public boolean isOpen(int door) {
    return openDoors.has(door);
  }

  public int doorsOpened() {
    return openDoors.size();
  }

  /** Whether a box overlaps tiles, shut doors or a lair's closed sides. Movers do not count. */
  public boolean walled(int x, int y, int width, int height) {
    // The top of the map is a ceiling, or any wall could be climbed to go over a door.
    if (y < 0) {
      return true;
    }
    if (pen != null && (x < pen.x() || x + width > pen.right())) {
      return true;
    }
    for (int row = Tile.at(y); row <= Tile.at(y + height - 1); row++) {
      for (int column = Tile.at(x); column <= Tile.at(x + width - 1); column++) {
        if (course.map().at(column, row).solid() && tileAt(column, row).solid()) {
          return true;
        }
      }
    }
    List<Course.Door> doors = course.doors();
    for (int door = 0; door < doors.size(); door++) {
      if (doors.get(door).box().overlaps(x, y, width, height) && !isOpen(door)) {
        return true;
      }
    }
    return false;
  }

  /** As {@link #walled}, with the solid movers near the hero too, but for one. */
  boolean solid(int x, int y, int width, int height, @Nullable Nearby ignored) {
    for (int i = 0; i < nearby.size(); i++) {
      Nearby each = nearby.get(i);
      if (each.mover().solid()
          && each.now().overlaps(x, y, width, height)
          && !each.equals(ignored)) {
        return true;
      }
    }
    return walled(x, y, width, height);
  }

  /** Whether a ledge's top lies just under a line of some width. */
  boolean ledgeAt(int x, int bottom, int width) {
    for (int i = 0; i < nearby.size(); i++) {
      Box box = nearby.get(i).now();
      if (box.y() == bottom && x < box.right() && box.x() < x + width) {
        return true;
      }
    }
    for (int column = Tile.at(x);
        bottom % Tile.SIZE == 0 && column <= Tile.at(x + width - 1);
        column++) {
      Tile tile = tileAt(column, Tile.at(bottom));
      if (tile == Tile.LEDGE || tile == Tile.CRUMBLING) {
        return true;
      }
    }
    return false;
  }

  List<Nearby> nearby() {
    return nearby;
  }

  void advance(Box hero) {
    tick++;
    nearby.clear();
    Box around = hero.grown(NEAR);
    List<Mover> movers = course.movers();
    for (int i = 0; i < movers.size(); i++) {
      Mover mover = movers.get(i);
      if (mover.range().overlaps(around)) {
        nearby.add(new Nearby(mover, mover.at(tick - 1), mover.at(tick)));
      }
    }
    Tuning.WorldRules world = course.tuning().world();
    if (!crumbles.isEmpty()
        && tick - crumbles.getFirst().since() >= Ticks.of(world.crumble() + world.regrow())) {
      crumbles = List.copyOf(crumbles.subList(1, crumbles.size()));
    }
  }

  void retune(Course changed) {
    course = changed;
  }

  void remove(int column, int row) {
    gone = gone.with(key(column, row));
  }

  void open(int door) {
    openDoors = openDoors.with(door);
  }

  void startCrumbling(int column, int row) {
    List<Crumble> more = new ArrayList<>(crumbles);
    more.add(new Crumble(key(column, row), tick));
    crumbles = more;
  }

  /** Closes the sides of a lair or, with null, opens them. */
  void pen(@Nullable Box lair) {
    pen = lair;
  }

  boolean penned() {
    return pen != null;
  }

  void hash(StateHash hash) {
    hash.add((long) tick).add(pen != null);
    gone.hash(hash);
    openDoors.hash(hash);
    crumbles.forEach(crumble -> hash.add((long) crumble.index()).add((long) crumble.since()));
  }

  /** It does not depend on the level's width, which an edit in mid-run may change. */
  private static int key(int column, int row) {
    return row * LevelSpec.MOST_TILES + column;
  }
}
