package toybench.games.lightkeeper.editing;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import toybench.engine.content.Content;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.Fault;
import toybench.games.lightkeeper.rules.spec.LevelCheck;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Zone;

/**
 * A level being edited, as the rules and the pictures take it. Nothing here grows with its size.
 */
public record Draft(TileLevel level) {
  /** The layers' places among the format's. */
  public static final int FRONT = 0;

  public static final int BACK = 1;

  private static final List<Grid> ONE_TILE = List.of(new Grid(List.of(".")), Grid.NONE);

  private static final Set<Fault.Kind> UNBUILDABLE =
      Set.of(
          Fault.Kind.UNKNOWN_ENEMY,
          Fault.Kind.UNKNOWN_BOSS,
          Fault.Kind.NO_PATH,
          Fault.Kind.BAD_COLOUR);

  public Zone zone() {
    return Zone.valueOf(level.settings().path("zone").asText().toUpperCase(Locale.ROOT));
  }

  public TileMap map() {
    return new TileMap(
        level.width(),
        level.height(),
        level.layers().get(FRONT).rows(),
        level.layers().get(BACK).rows());
  }

  /** Its tiles with some entities in place of its own. Each must be {@link #buildable}. */
  public Course course(Content content, List<Entity> entities) {
    return Course.draft(content, spec(entities), map());
  }

  /** Whether the rules can make something of an entity, wherever it stands. */
  public boolean buildable(Content content, Entity entity) {
    return LevelCheck.ofPlacings(content, spec(List.of(entity))).stream()
        .noneMatch(fault -> UNBUILDABLE.contains(fault.kind()));
  }

  private LevelSpec spec(List<Entity> entities) {
    TileLevel bare = new TileLevel(level.format(), level.settings(), 1, 1, ONE_TILE, entities);
    return (LevelSpec) bare.toDocument().value();
  }
}
