package toybench.games.lightkeeper.view.scene;

import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.Ticks;
import toybench.engine.tiles.Area;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.course.Critter;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.games.lightkeeper.view.scene.zone.Backdrop;
import toybench.games.lightkeeper.view.scene.zone.Tileset;
import toybench.ui.pixel.Raster;

/** One enemy on patrol in a clearing, with its body outlined and the hero beside it for scale. */
public final class Paddock {
  private static final int COLUMNS = Math.ceilDiv(Stage.WIDTH, Tile.SIZE);
  private static final int ROWS = Stage.HEIGHT / Tile.SIZE;
  private static final int FLOOR = ROWS - 1;
  private static final Point HERO = new Point(9, FLOOR - 1);
  private static final int NEAR = HERO.x() + 2;
  private static final int FAR = NEAR + 4;
  private static final int DROP = 2;
  private static final int MARGIN = 8;
  private static final int BODY = 0xb0ff3040;
  private static final TileMap TILES =
      new TileMap(
          COLUMNS,
          ROWS,
          IntStream.range(0, ROWS)
              .mapToObj(row -> row < FLOOR ? Tile.AIR : Tile.GROUND)
              .map(tile -> String.valueOf(tile.symbol()).repeat(COLUMNS))
              .toList(),
          List.of());

  private final Sprites sprites = new Sprites();
  private final Raster frame = new Raster(Stage.WIDTH, Stage.HEIGHT);
  private @Nullable Raster clearing;
  private @Nullable Journey journey;
  private double ticks;

  /** Its clock runs on, so that an edit does not send the enemy back to its start. */
  public void show(Content content, String id, EnemySpec enemy) {
    LevelSpec level =
        new LevelSpec(
            new TreeMap<>(),
            Zone.FOREST,
            List.of(),
            null,
            null,
            List.of(patrol(id, enemy)),
            null,
            null,
            null,
            null,
            null,
            null);
    journey = new Journey(Course.draft(content, level, TILES, Mode.NORMAL), HERO);
  }

  public void clear() {
    journey = null;
  }

  public void advance(double seconds) {
    ticks += seconds * Ticks.PER_SECOND;
  }

  /** The part of the clearing that holds the hero and all the enemy's round. */
  public Box action() {
    Box action = Box.ofTiles(HERO, 1, 1).joined(Box.ofTiles(new Point(HERO.x(), FLOOR - 3), 1, 1));
    if (journey != null) {
      Critter critter = journey.course().critters().getFirst();
      EnemySpec enemy = critter.spec();
      Box home = critter.home();
      int far = enemy.gait() == EnemySpec.Gait.HANG ? 0 : (FAR - NEAR) * Tile.SIZE;
      action = action.joined(home).joined(home.moved(far, -lift(enemy)));
    }
    return action.grown(MARGIN);
  }

  /** A picture round the action, of a size that is at most the game's screen. */
  public Raster draw(int width, int height) {
    Brush brush = new Brush(frame, 0, 0);
    if (journey == null) {
      brush.fill(0, 0, Stage.WIDTH, Stage.HEIGHT, Colours.INK);
    } else {
      Moment now = now();
      frame.draw(clearing(now), 0, 0);
      brush.outline(body(), BODY);
      new Critters(sprites).draw(brush, now);
    }
    int left = Math.clamp(action().centreX() - width / 2, 0, Stage.WIDTH - width);
    int top = Math.clamp(action().centreY() - height / 2, 0, Stage.HEIGHT - height);
    return frame.cut(left, top, width, height);
  }

  /** Where the enemy is now. */
  Box body() {
    Moment now = now();
    Critter critter = now.course().critters().getFirst();
    return now.blend(critter.at(now.tick() - 1), critter.at(now.tick()));
  }

  private Moment now() {
    return new Moment(Objects.requireNonNull(journey), (int) ticks + 1, ticks % 1, 0, true);
  }

  private Raster clearing(Moment now) {
    if (clearing == null) {
      clearing = new Raster(Stage.WIDTH, Stage.HEIGHT);
      Brush brush = new Brush(clearing, 0, 0);
      new Backdrop(now.zone()).draw(clearing, 0, 0, Stage.HEIGHT, 0);
      Area all = new Area(0, 0, COLUMNS, ROWS);
      clearing.draw(new Tileset(now.zone()).draft(now.journey().terrain(), all), 0, 0);
      Box place = Box.ofTiles(HERO, 1, 1);
      Raster hero = HeroFigure.posed(sprites, Palette.DEFAULT, Hero.Pose.IDLE, 0);
      brush.standing(hero, place.centreX(), place.bottom(), false);
    }
    return clearing;
  }

  private static int lift(EnemySpec enemy) {
    return enemy.gait() == EnemySpec.Gait.HOP || enemy.gait() == EnemySpec.Gait.FLY
        ? (int) Math.ceil(enemy.sway())
        : 0;
  }

  private static LevelSpec.Patrol patrol(String id, EnemySpec enemy) {
    int ground = FLOOR - 1;
    int air = ground - Math.ceilDiv(lift(enemy), Tile.SIZE);
    int near = NEAR + enemy.width() / (2 * Tile.SIZE);
    int far = near + FAR - NEAR;
    return switch (enemy.gait()) {
      case WALK, HOP -> patrol(id, new Point(near, ground), new Point(far, ground));
      case FLY -> patrol(id, new Point(near, air), new Point(far, air));
      case HANG -> patrol(id, new Point(near + 1, ground - DROP), new Point(near + 1, ground));
      // It aims at the hero, as it would in a level, but falls short.
      case SHOOT -> patrol(id, new Point(far, ground), new Point(near - 1, ground));
    };
  }

  private static LevelSpec.Patrol patrol(String id, Point from, Point to) {
    return new LevelSpec.Patrol(id, from, to, null, null);
  }
}
