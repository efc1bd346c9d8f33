package toybench.games.bisonlaunch.view.editor;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import toybench.engine.model.Bounds;
import toybench.engine.model.Pose;
import toybench.engine.space.Vec3;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.games.bisonlaunch.editing.ChunkFormat;
import toybench.games.bisonlaunch.rules.Bison;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.games.bisonlaunch.view.world.Baked;
import toybench.ui.game.TileArt;
import toybench.ui.pixel.Raster;

/** The game's own models, still and from the side, for the level editor. */
public final class ChunkArt implements TileArt {
  private static final int DETAIL = 3;
  private static final int CELL = ChunkFormat.TILE_SIZE * DETAIL;
  private static final int REACH = 2;
  private static final int SPRITE = (2 * REACH + 1) * CELL;
  private static final int ICON = 64;
  private static final int UNTINTED = 0xffffff;
  private static final int UNKNOWN = 0xc0ff00ff;

  /** A bear faces the camera, and glances back down the road. */
  private static final double BEAR_TURN = -2;

  /** Where a balloon's string is tied, above the middle of what it carries. */
  private static final double KNOT = 0.8;

  private final Map<Tile, Pose> poses = new EnumMap<>(Tile.class);
  private final Map<Tile, Figure> standing = new EnumMap<>(Tile.class);
  private final Map<Tile, Figure> flying = new EnumMap<>(Tile.class);
  private final Pose balloon = new Pose(Baked.model("balloon"));
  private final Raster sky = new Raster(1, 1);
  private final Figure horizon = new Figure(Scenery.draw(CELL), 0, -Scenery.ROWS_ABOVE * CELL);

  public ChunkArt() {
    sky.set(0, 0, 0xff000000 | Scenery.HIGH_SKY);
  }

  @Override
  public int detail() {
    return DETAIL;
  }

  @Override
  public Raster backdrop(TileLevel level) {
    return sky;
  }

  @Override
  public Optional<Figure> horizon() {
    return Optional.of(horizon);
  }

  @Override
  public Raster tiles(TileLevel level, Area area) {
    Raster picture = new Raster(area.width() * CELL, area.height() * CELL);
    for (Cell cell : area.grown(REACH).within(level.bounds()).cells().toList()) {
      int left = (cell.x() - area.x()) * CELL;
      int top = (cell.y() - area.y()) * CELL;
      Tile tile = Tile.of(level.at(0, cell)).orElse(null);
      if (tile == null) {
        picture.fill(left, top, CELL, CELL, UNKNOWN);
      } else if (tile != Tile.AIR) {
        Figure sprite = sprite(tile, cell.y() == level.height() - 1);
        picture.draw(sprite.picture(), left + sprite.left(), top + sprite.top());
      }
    }
    return picture;
  }

  @Override
  public int reach() {
    return REACH;
  }

  @Override
  public Optional<Figure> figure(TileLevel level, Entity entity) {
    return Optional.empty();
  }

  @Override
  public Raster icon(TileLevel level, Swatch swatch) {
    Tile tile = Tile.of(((Swatch.OfTile) swatch).symbol()).orElseThrow();
    Bounds bounds = poseOf(tile).bounds();
    double size = 1.12 * Math.max(bounds.width(), bounds.height());
    return drawn(new SideView(ICON, ICON / size), tile, -bounds.centre().y).finish();
  }

  @Override
  public Figure ghost(List<Vec3> route, int tick) {
    throw new UnsupportedOperationException("a chunk has no win to prove");
  }

  private Figure sprite(Tile tile, boolean onGround) {
    return (onGround ? standing : flying).computeIfAbsent(tile, _ -> draw(tile, onGround));
  }

  /** What stands is lifted clear of the ground, and an enemy in the air hangs from a balloon. */
  private Figure draw(Tile tile, boolean onGround) {
    SideView view = new SideView(SPRITE, CELL / Tile.SIZE);
    if (tile.enemy() && !onGround) {
      view.add(balloon, UNTINTED, 0, KNOT - balloon.bounds().minY());
    }
    double depth = tile == Tile.START ? Bison.RADIUS : -poseOf(tile).bounds().minY();
    double raised = onGround ? Math.max(0, depth - Tile.SIZE / 2) : 0;
    return new Figure(drawn(view, tile, raised).finish(), -REACH * CELL, -REACH * CELL);
  }

  private SideView drawn(SideView view, Tile tile, double raised) {
    return tile.bear()
        ? view.add(poseOf(tile), ChunkFormat.colourOf(tile), BEAR_TURN, raised)
        : view.add(poseOf(tile), UNTINTED, 0, raised);
  }

  private Pose poseOf(Tile tile) {
    return poses.computeIfAbsent(tile, _ -> new Pose(Baked.model(modelOf(tile))));
  }

  private static String modelOf(Tile tile) {
    return switch (tile) {
      case RED_BEAR, GREEN_BEAR, BLUE_BEAR -> "bear";
      case COIN -> "coin";
      case CAN -> "can";
      case CAR -> "car";
      case SWEET -> "sweet";
      case START, AIR -> "bison";
    };
  }
}
