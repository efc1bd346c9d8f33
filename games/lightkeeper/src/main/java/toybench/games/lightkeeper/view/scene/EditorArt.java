package toybench.games.lightkeeper.view.scene;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.space.Vec3;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.editing.Draft;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.games.lightkeeper.view.scene.zone.Backdrop;
import toybench.games.lightkeeper.view.scene.zone.Tileset;
import toybench.ui.game.TileArt;
import toybench.ui.pixel.Raster;

/** The game's own pictures, still and in plain light, for the level editor. */
public final class EditorArt implements TileArt {
  private final Map<Zone, Tileset> tilesets = new EnumMap<>(Zone.class);
  private final Map<Zone, Raster> backdrops = new EnumMap<>(Zone.class);
  private final DraftTiles tiles;
  private final DraftFigures figures;
  private final SwatchIcons icons;
  private final RouteGhost ghost;

  public EditorArt(Content content) {
    Sprites sprites = new Sprites();
    tiles = new DraftTiles(content, sprites, this::tileset);
    figures = new DraftFigures(content, sprites, this::tileset);
    icons = new SwatchIcons(tiles, figures);
    ghost = new RouteGhost(sprites);
  }

  @Override
  public Raster backdrop(TileLevel level) {
    return backdrops.computeIfAbsent(
        new Draft(level).zone(),
        zone -> {
          Raster picture = new Raster(Stage.WIDTH, Stage.HEIGHT);
          new Backdrop(zone).draw(picture, 0, 0, Stage.HEIGHT, 0);
          return picture;
        });
  }

  @Override
  public Raster tiles(TileLevel level, Area area) {
    return tiles.draw(level, area);
  }

  @Override
  public int reach() {
    return Tileset.REACH;
  }

  @Override
  public Optional<Figure> figure(TileLevel level, Entity entity) {
    return figures.draw(level, entity);
  }

  @Override
  public Raster icon(TileLevel level, Swatch swatch) {
    return icons.draw(level, swatch);
  }

  @Override
  public Figure ghost(List<Vec3> route, int tick) {
    return ghost.at(route, tick);
  }

  private Tileset tileset(Zone zone) {
    return tilesets.computeIfAbsent(zone, Tileset::new);
  }
}
