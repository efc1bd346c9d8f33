package toybench.games.lightkeeper.rules.course;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.games.lightkeeper.rules.spec.BossSpec;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Tuning;

/** A level with its numbers and its mode. Every copy of a journey shares one. */
public final class Course {
  /** A door, in pixels. */
  public record Door(Box box, int price) {}

  /** A timed trap, in pixels. */
  public record Trap(Box box, Cycle cycle) {}

  /** A wind, in pixels and pixels a second. */
  public record Wind(Box box, double push, double lift, Cycle cycle) {}

  /**
   * The boss and its room.
   *
   * @param hits what it takes in this mode
   * @param pace the factor on its speed in this mode
   */
  public record Lair(Box box, BossSpec spec, int hits, double pace) {}

  private final String id;
  private final Mode mode;
  private final Tuning tuning;
  private final LevelSpec level;
  private final TileMap map;
  private final List<Door> doors;
  private final List<Mover> movers;
  private final List<Critter> critters = new ArrayList<>();
  private final List<Trap> traps;
  private final List<Wind> winds;
  private final @Nullable Lair lair;

  public Course(Content content, String id, Mode mode) {
    this(content, id, mode, Objects.requireNonNull(content.all(LevelSpec.KIND).get(id), id), null);
  }

  private Course(Content content, String id, Mode mode, LevelSpec level, @Nullable TileMap known) {
    this.id = id;
    this.mode = mode;
    this.level = level;
    tuning = content.get(Tuning.KIND);
    map = known == null ? new TileMap(level) : known;
    doors =
        each(
            level.doors(),
            door -> new Door(Box.ofTiles(door.at(), 1, door.height()), door.price()));
    movers = each(level.platforms(), Mover::new);
    traps = each(level.traps(), Course::trap);
    winds = each(level.winds(), Course::wind);
    SortedMap<String, EnemySpec> kinds = content.all(EnemySpec.KIND);
    double pace = mode == Mode.PLUS ? tuning.plus().enemyPace() : 1;
    for (LevelSpec.Patrol patrol : LevelSpec.listed(level.enemies())) {
      if (mode == Mode.PLUS || !Objects.requireNonNullElse(patrol.plusOnly(), false)) {
        critters.add(new Critter(patrol, Objects.requireNonNull(kinds.get(patrol.kind())), pace));
      }
    }
    lair = level.boss() == null ? null : lair(level.boss(), content);
  }

  /** Some entities on a draft of the tiles, with the enemies of every mode. */
  public static Course draft(Content content, LevelSpec entities, TileMap tiles) {
    return draft(content, entities, tiles, Mode.PLUS);
  }

  /** Some entities on a draft of the tiles, as they are in one mode. */
  public static Course draft(Content content, LevelSpec entities, TileMap tiles, Mode mode) {
    return new Course(content, "", mode, entities, tiles);
  }

  /** This course on changed content. If that has lost the level, it goes on as it was. */
  public Course retuned(Content content) {
    LevelSpec changed = content.all(LevelSpec.KIND).get(id);
    if (changed == null) {
      return this;
    }
    boolean sameRows =
        changed.tiles().equals(level.tiles()) && Objects.equals(changed.back(), level.back());
    return new Course(content, id, mode, changed, sameRows ? map : null);
  }

  public String id() {
    return id;
  }

  public Mode mode() {
    return mode;
  }

  public Tuning tuning() {
    return tuning;
  }

  public LevelSpec level() {
    return level;
  }

  /** The same object for as long as the rows do not change. */
  public TileMap map() {
    return map;
  }

  public List<Door> doors() {
    return doors;
  }

  public List<Mover> movers() {
    return movers;
  }

  /** Do not change the list. */
  public List<Critter> critters() {
    return critters;
  }

  public List<Trap> traps() {
    return traps;
  }

  public List<Wind> winds() {
    return winds;
  }

  public @Nullable Lair lair() {
    return lair;
  }

  public LevelSpec.Point start() {
    return map.placesOf(Tile.START).getFirst();
  }

  public LevelSpec.Point goal() {
    return map.placesOf(Tile.GOAL).getFirst();
  }

  private Lair lair(LevelSpec.Arena arena, Content content) {
    BossSpec spec = Objects.requireNonNull(content.all(BossSpec.KIND).get(arena.kind()));
    boolean plus = mode == Mode.PLUS;
    return new Lair(
        Box.ofTiles(arena.at(), arena.width(), arena.height()),
        spec,
        spec.hits() + (plus ? tuning.plus().bossHits() : 0),
        plus ? tuning.plus().bossPace() : 1);
  }

  private static Trap trap(LevelSpec.Trap trap) {
    Cycle cycle = new Cycle(trap.off(), trap.on(), Objects.requireNonNullElse(trap.phase(), 0.0));
    return new Trap(Box.ofTiles(trap.at(), trap.width(), trap.height()), cycle);
  }

  private static Wind wind(LevelSpec.Wind wind) {
    Box box = Box.ofTiles(wind.at(), wind.width(), wind.height());
    return new Wind(
        box, wind.push() * Tile.SIZE, wind.lift() * Tile.SIZE, new Cycle(wind.off(), wind.on(), 0));
  }

  private static <T, R> List<R> each(@Nullable List<T> list, Function<T, R> make) {
    return LevelSpec.listed(list).stream().map(make).toList();
  }
}
