package toybench.games.lightkeeper.view.scene;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import toybench.engine.content.Content;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.editing.Draft;
import toybench.games.lightkeeper.editing.Placeable;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Critter;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.games.lightkeeper.view.scene.zone.Tileset;
import toybench.ui.game.TileArt.Figure;
import toybench.ui.pixel.Raster;

/** The entities of a level being edited, each by itself at its place. */
record DraftFigures(Content content, Sprites sprites, Function<Zone, Tileset> tilesets) {
  /** How far a picture may reach out of its box. */
  private static final int MARGIN = 2 * Tile.SIZE;

  Optional<Figure> draw(TileLevel level, Entity entity) {
    Draft draft = new Draft(level);
    Area area = entity.body();
    Box body = Box.ofTiles(Point.of(area.corner()), area.width(), area.height());
    if (!draft.buildable(content, entity)) {
      Box tile = Box.ofTiles(Point.of(entity.place()), 1, 1);
      return figure(tile, brush -> Badges.error(brush, tile));
    }
    Placeable kind = Placeable.of(entity.kind());
    // An enemy is shown at the start of its round, and a trap when it has just come on.
    Entity posed =
        kind == Placeable.TRAPS
            ? entity.with("phase", entity.values().get("off"))
            : entity.with("phase", null);
    Moment now = Moment.still(draft.course(content, List.of(posed)));
    return switch (kind) {
      case DOORS -> figure(body, brush -> door(brush, now));
      case ENEMIES -> enemy(now, entity.values().path("plusOnly").asBoolean());
      case PLATFORMS -> figure(body, brush -> platform(brush, now, body));
      case TRAPS -> figure(body, brush -> Traps.draw(brush, now));
      case WINDS -> Optional.empty();
      case LIGHTS -> lamp(now, body);
      case SIGNS ->
          figure(body, brush -> new Landmarks(sprites, new Particles()).drawLit(brush, now));
      case BOSS -> boss(now);
    };
  }

  /** What is drawn round a box, with no clear border; empty if that is nothing. */
  static Optional<Figure> figure(Box box, Consumer<Brush> drawing) {
    Box room = box.grown(MARGIN);
    Raster picture = new Raster(room.width(), room.height());
    drawing.accept(new Brush(picture, room.x(), room.y()));
    return inked(picture)
        .map(part ->
            new Figure(
                picture.cut(part.x(), part.y(), part.width(), part.height()),
                room.x() + part.x(),
                room.y() + part.y()));
  }

  /** The part of a picture that is not clear. */
  static Optional<Box> inked(Raster picture) {
    Box inked = null;
    for (int y = 0; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x++) {
        if (picture.get(x, y) >>> 24 != 0) {
          Box pixel = new Box(x, y, 1, 1);
          inked = inked == null ? pixel : inked.joined(pixel);
        }
      }
    }
    return Optional.ofNullable(inked);
  }

  private void door(Brush brush, Moment now) {
    Doors doors = new Doors(sprites);
    doors.reset(now.journey());
    doors.draw(brush, now);
  }

  private Optional<Figure> enemy(Moment now, boolean plusOnly) {
    Critter critter = now.course().critters().getFirst();
    Box home = critter.home();
    int thread = critter.spec().gait() == EnemySpec.Gait.HANG ? Critters.LONGEST_THREAD : 0;
    return figure(
        home.joined(home.moved(0, -thread * Tile.SIZE)),
        brush -> {
          new Critters(sprites).drawAtRest(brush, now.map(), critter);
          if (plusOnly) {
            Badges.plus(brush, home.right(), home.y() - 3);
          }
        });
  }

  private void platform(Brush brush, Moment now, Box body) {
    tilesets
        .apply(now.zone())
        .drawMover(
            brush.picture(),
            now.course().movers().getFirst().spec().kind(),
            body.x() - brush.view().x(),
            body.y() - brush.view().y(),
            body.width(),
            body.height());
  }

  /** The room is for its chain, which hangs from midway along its swing, or for its post. */
  private static Optional<Figure> lamp(Moment now, Box body) {
    LevelSpec.Light lamp = LevelSpec.listed(now.course().level().lights()).getFirst();
    int chain = Lamps.LONGEST_CHAIN * Tile.SIZE;
    Box swing = body.joined(Box.ofTiles(Objects.requireNonNullElse(lamp.to(), lamp.at()), 1, 1));
    Box hook =
        new Box(
            Math.clamp(swing.centreX(), body.x() - chain, body.x() + chain),
            Math.max(swing.y(), body.y() - chain) - chain,
            1,
            1);
    return figure(
        body.joined(hook).joined(body.moved(0, Tile.SIZE)),
        brush -> Lamps.draw(brush, now, lamp, body));
  }

  private Optional<Figure> boss(Moment now) {
    BossFigure figure = new BossFigure(sprites, new Particles(), new Camera());
    Box box = Objects.requireNonNull(now.journey().boss()).box();
    return figure(box.grown(MARGIN), brush -> figure.draw(brush, now));
  }
}
