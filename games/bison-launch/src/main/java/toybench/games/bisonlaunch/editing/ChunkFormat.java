package toybench.games.bisonlaunch.editing;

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
import toybench.engine.tiles.Swatch.Role;
import toybench.engine.tiles.TileFault;
import toybench.engine.tiles.TileFormat;
import toybench.engine.tiles.TileLevel;
import toybench.games.bisonlaunch.rules.spec.ChunkSpec;
import toybench.games.bisonlaunch.rules.spec.ContentCheck;
import toybench.games.bisonlaunch.rules.spec.Tile;

/** Bison Launch's track chunks, as the level editor knows them. Any thread may use it. */
public final class ChunkFormat implements TileFormat {
  /** The side of a cell in the editor's units. */
  public static final int TILE_SIZE = 16;

  private static final List<String> TEMPLATES = List.of("hop", "blank", "sky");
  private static final Swatch.OfTile START = swatch(Tile.START, "trying", Role.START);
  private static final List<Swatch> PALETTE =
      List.of(
          swatch(Tile.RED_BEAR, "enemies", Role.PLAIN),
          swatch(Tile.GREEN_BEAR, "enemies", Role.PLAIN),
          swatch(Tile.BLUE_BEAR, "enemies", Role.PLAIN),
          swatch(Tile.CAR, "enemies", Role.PLAIN),
          swatch(Tile.COIN, "pickups", Role.PICKUP),
          swatch(Tile.CAN, "pickups", Role.PICKUP),
          swatch(Tile.SWEET, "pickups", Role.PICKUP),
          START);

  /** What stands for a tile in a small picture, and tints a bear, as RGB. */
  public static int colourOf(Tile tile) {
    return switch (tile) {
      case RED_BEAR -> 0xff2b45;
      case GREEN_BEAR -> 0x35e04a;
      case BLUE_BEAR -> 0x2e9bff;
      case CAR -> 0x2a3170;
      case COIN -> 0xffd21f;
      case CAN -> 0xff7a1f;
      case SWEET -> 0xff4fa3;
      case START, AIR -> 0xffffff;
    };
  }

  @Override
  public String id() {
    return "chunk";
  }

  @Override
  public Optional<String> words() {
    return Optional.of("toybench.games.bisonlaunch.editing.words");
  }

  @Override
  public boolean holdsMaps() {
    return false;
  }

  @Override
  public boolean standsOnGround() {
    return true;
  }

  @Override
  public ContentKind<ChunkSpec> kind() {
    return ChunkSpec.KIND;
  }

  @Override
  public int tileSize() {
    return TILE_SIZE;
  }

  @Override
  public int longestSide() {
    return ChunkSpec.MOST_TILES;
  }

  @Override
  public List<String> layers() {
    return List.of("tiles");
  }

  @Override
  public List<EntityKind> entityKinds() {
    return List.of();
  }

  @Override
  public List<Swatch> palette(Content content) {
    return PALETTE;
  }

  @Override
  public SequencedMap<String, TileLevel> templates() {
    SequencedMap<String, TileLevel> templates = new LinkedHashMap<>();
    TEMPLATES.forEach(id -> templates.put(id, TileLevel.template(this, id)));
    return templates;
  }

  /** Everything is a little wider than its cell, and may hang from a balloon. */
  @Override
  public Area footprint(Swatch.OfTile tile, Cell at) {
    return Area.between(at.moved(-1, -2), at.moved(1, 1));
  }

  @Override
  public List<String> choices(Content content, EntityKind kind, String key) {
    return List.of();
  }

  @Override
  public List<Finding> review(Content content, TileLevel level) {
    ChunkSpec chunk = (ChunkSpec) level.toDocument().value();
    return Stream.concat(
            ContentCheck.faults(chunk).stream().map(TileFault::toFinding),
            Doubts.of(content, chunk).stream())
        .toList();
  }

  @Override
  public List<Arc> arcs(Content content, TileLevel level, Cell from) {
    return Stream.of(Move.values()).map(move -> move.arc(content, level.height(), from)).toList();
  }

  /** He starts over a thing, rather than in its place, if there is room. */
  @Override
  public Optional<TileLevel> startingAt(TileLevel level, Cell cell) {
    Cell free =
        Stream.iterate(cell, level.bounds()::contains, below -> below.moved(0, -1))
            .filter(each -> List.of(Grid.EMPTY, START.symbol()).contains(level.at(0, each)))
            .findFirst()
            .orElse(cell);
    return Optional.of(free)
        .filter(level.bounds()::contains)
        .map(at -> level.painted(START, List.of(at)));
  }

  private static Swatch.OfTile swatch(Tile tile, String group, Role role) {
    String id = tile.name().toLowerCase(Locale.ROOT);
    return new Swatch.OfTile(id, group, List.of(id), 0, tile.symbol(), role, colourOf(tile));
  }
}
