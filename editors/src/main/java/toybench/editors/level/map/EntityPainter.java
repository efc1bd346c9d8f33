package toybench.editors.level.map;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import toybench.editors.frame.Ink;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Gestures;
import toybench.editors.level.edit.Grip;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Handle;
import toybench.engine.tiles.TileLevel;
import toybench.ui.game.TileArt;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.three.Rgb;

/** Draws entities: their pictures, their ranges and paths, and the grips of the selected one. */
final class EntityPainter {
  private static final int MOST_PICTURES = 400;
  private static final double SMALLEST_DETAIL = 7;
  private static final double SMALLEST_TAG = 14;

  /** An entity of more tiles is mostly outline, which has to be easy to see and to click. */
  private static final int SMALLEST_ROOM = 12;

  /** No picture, tag or radius reaches further than this many tiles from its entity. */
  private static final int OVERHANG = 21;

  private record Picture(Image image, int left, int top) {}

  private final Desk desk;
  private final TileArt art;
  private final Map<Entity, Optional<Picture>> pictures = new HashMap<>();

  private List<Entity> measured = List.of();
  private List<Area> extents = List.of();

  EntityPainter(Desk desk, TileArt art) {
    this.desk = desk;
    this.art = art;
    // A picture may depend on the level's look, and on the tiles round it.
    desk.history().committed().subscribe(_ -> pictures.clear());
  }

  void draw(Pen pen) {
    List<Entity> entities = desk.level().entities();
    if (!entities.equals(measured)) {
      measured = entities;
      extents = entities.stream().map(EntityPainter::extent).toList();
    }
    Area inView = pen.view().area();
    Set<Integer> selected = Set.copyOf(desk.selection().get().entities());
    for (int index = 0; index < entities.size(); index++) {
      if (extents.get(index).overlaps(inView)) {
        draw(pen, entities.get(index), selected.contains(index));
      }
    }
    Gestures.grips(desk).forEach(grip -> draw(pen, grip));
  }

  void draw(Pen pen, Entity entity, boolean selected) {
    Color colour = Rgb.colour(entity.kind().colour()).interpolate(Color.WHITE, 0.45);
    Area body = entity.body();
    if (pen.view().scale() < SMALLEST_DETAIL) {
      pen.fill(body, Ink.faded(selected ? Ink.YELLOW : colour, 0.6));
      return;
    }
    Optional<Picture> picture = picture(entity);
    if (picture.isEmpty()) {
      pen.fill(body, Ink.faded(colour, 0.16));
    }
    drawReach(pen, entity, colour, selected);
    double pixel = 1.0 / desk.level().format().tileSize();
    picture.ifPresent(
        found -> pen.picture(found.image(), found.left() * pixel, found.top() * pixel, pixel));
    pen.outline(
        body,
        selected ? Ink.YELLOW : colour,
        selected || body.width() * body.height() > SMALLEST_ROOM ? 2 : 1);
    if (selected || pen.view().scale() >= SMALLEST_TAG) {
      entity
          .kind()
          .handle(Handle.Tag.class)
          .ifPresent(tag ->
              pen.tag(
                  entity.values().path(tag.key()).asText(),
                  body.x() + body.width() / 2.0,
                  body.y() - Grip.TAG_LIFT,
                  Ink.YELLOW));
    }
  }

  private static void drawReach(Pen pen, Entity entity, Color colour, boolean selected) {
    Cell at = entity.place();
    List<Cell> way = entity.target().map(to -> List.of(at, to)).orElse(entity.path());
    pen.canvas().setLineDashes(5, 6);
    if (way.size() > 1) {
      pen.line(
          way.stream().map(cell -> new Vec2(cell.x() + 0.5, cell.y() + 0.5)).toList(), colour, 2);
      pen.outline(
          entity.body().moved(way.getLast().x() - at.x(), way.getLast().y() - at.y()), colour, 1);
    }
    if (selected) {
      entity
          .kind()
          .handle(Handle.Radius.class)
          .ifPresent(radius ->
              pen.ring(
                  at.x() + 0.5,
                  at.y() + 0.5,
                  entity.values().path(radius.key()).asDouble() * pen.view().scale(),
                  colour,
                  2));
    }
    pen.canvas().setLineDashes();
  }

  private static void draw(Pen pen, Grip grip) {
    GraphicsContext canvas = pen.canvas();
    double x = pen.view().x(grip.x()) + grip.nudge();
    double y = pen.view().y(grip.y());
    double radius = Grip.RADIUS;
    double corner = grip.look() == Grip.Look.SIZES ? 4 : 2 * radius;
    boolean button = grip.look() == Grip.Look.ADDS || grip.look() == Grip.Look.SUBTRACTS;
    canvas.setFill(button ? Ink.PAPER : Ink.YELLOW);
    canvas.fillRoundRect(x - radius, y - radius, 2 * radius, 2 * radius, corner, corner);
    canvas.setStroke(Ink.DARK);
    canvas.setLineWidth(2);
    canvas.strokeRoundRect(x - radius, y - radius, 2 * radius, 2 * radius, corner, corner);
    if (button) {
      canvas.strokeLine(x - 3, y, x + 3, y);
    }
    if (grip.look() == Grip.Look.ADDS) {
      canvas.strokeLine(x, y - 3, x, y + 3);
    }
  }

  private Optional<Picture> picture(Entity entity) {
    TileLevel level = desk.level();
    if (pictures.size() > MOST_PICTURES) {
      pictures.clear();
    }
    return pictures.computeIfAbsent(
        entity,
        _ ->
            art.figure(level, entity)
                .map(figure ->
                    new Picture(
                        PixelCanvas.enlarged(figure.picture(), 1), figure.left(), figure.top())));
  }

  private static Area extent(Entity entity) {
    Area span = entity.span();
    Area body = entity.body();
    int overhang = entity.kind().handle(Handle.Radius.class).isPresent() ? OVERHANG : 3;
    return new Area(span.x(), span.y(), span.width() + body.width(), span.height() + body.height())
        .grown(overhang);
  }
}
