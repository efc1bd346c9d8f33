package toybench.games.lightkeeper.editing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.tiles.Arc;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.EntityKind;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileFormat;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.rules.spec.BossSpec;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.rules.spec.Fault;
import toybench.games.lightkeeper.rules.spec.LevelCheck;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Lightkeeper's levels, as the level editor knows them. Any thread may use it. */
public final class LevelFormat implements TileFormat {
  private static final List<String> TEMPLATES = List.of("flat", "blank", "climb", "arena");
  private static final List<EntityKind> KINDS =
      Stream.of(Placeable.values()).map(Placeable::kind).toList();
  private static final int MOST_FINDINGS = 100;

  @Override
  public ContentKind<LevelSpec> kind() {
    return LevelSpec.KIND;
  }

  @Override
  public int tileSize() {
    return Tile.SIZE;
  }

  @Override
  public int longestSide() {
    return LevelSpec.MOST_TILES;
  }

  @Override
  public List<String> layers() {
    return List.of("tiles", "back");
  }

  @Override
  public List<EntityKind> entityKinds() {
    return KINDS;
  }

  @Override
  public List<Swatch> palette(Content content) {
    return Swatches.of(content);
  }

  @Override
  public SequencedMap<String, TileLevel> templates() {
    SequencedMap<String, TileLevel> templates = new LinkedHashMap<>();
    TEMPLATES.forEach(id -> templates.put(id, TileLevel.template(this, id)));
    return templates;
  }

  @Override
  public Area footprint(Swatch.OfTile tile, Cell at) {
    return switch (tile.role()) {
      case GOAL -> Area.of(at.moved(0, -1)).grown(1);
      case START -> Area.between(at, at.moved(0, -1));
      default -> Area.of(at);
    };
  }

  @Override
  public List<String> choices(Content content, EntityKind kind, String key) {
    return switch (kind.key() + "." + key) {
      case "enemies.kind" -> List.copyOf(content.all(EnemySpec.KIND).keySet());
      case "boss.kind" -> List.copyOf(content.all(BossSpec.KIND).keySet());
      case "platforms.kind" -> names(LevelSpec.PlatformKind.values());
      case "signs.control" -> names(LevelSpec.Control.values());
      default -> List.of();
    };
  }

  @Override
  public List<Finding> review(Content content, TileLevel level) {
    LevelSpec spec = (LevelSpec) level.toDocument().value();
    Stream<Finding> faults =
        Stream.concat(
                LevelCheck.ofRows(spec).stream(), LevelCheck.ofPlacings(content, spec).stream())
            .map(fault -> finding(fault, level));
    return Stream.concat(faults, Doubts.of(content, spec, new Draft(level).map()).stream())
        .limit(MOST_FINDINGS)
        .toList();
  }

  @Override
  public List<Arc> arcs(Content content, TileLevel level, Cell from) {
    return Arcs.from(content, level, from);
  }

  @Override
  public Optional<TileLevel> startingAt(TileLevel level, Cell cell) {
    List<String> rows = level.layers().get(Draft.FRONT).rows();
    return new Starts(level, cell)
        .nearest()
        .map(start -> level.withLayer(Draft.FRONT, new Grid(LevelSpec.startingAt(rows, start))));
  }

  /** A spot outside the level is drawn in, so that the editor can go to it. */
  private static Finding finding(Fault fault, TileLevel level) {
    Point spot = fault.spot();
    return new Finding(
        true,
        fault.kind().name().toLowerCase(Locale.ROOT),
        fault.details(),
        spot == null ? null : level.bounds().nearest(spot.toCell()));
  }

  private static List<String> names(Enum<?>[] values) {
    return Stream.of(values).map(Object::toString).toList();
  }
}
