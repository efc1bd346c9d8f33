package toybench.editors.level.map;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Supplier;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import toybench.editors.frame.Ink;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Gestures;
import toybench.editors.level.edit.Tool;
import toybench.engine.content.Content;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Arc;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.ui.game.TileArt;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.pixel.Raster;
import toybench.ui.text.Words;
import toybench.ui.three.Rgb;

/** Draws what a click would put down, and the player's moves from the cell under the pointer. */
final class CursorPainter {
  private static final double PREVIEW_OPACITY = 0.65;
  private static final int LARGEST_PICTURED_STAMP = 4000;
  private static final double SMALLEST_ARCS = 7;

  private final Desk desk;
  private final TileArt art;
  private final EntityPainter entities;
  private final Supplier<Content> content;
  private final Words words;
  private @Nullable TileLevel pictured;
  private @Nullable Image picture;

  CursorPainter(
      Desk desk, TileArt art, EntityPainter entities, Supplier<Content> content, Words words) {
    this.desk = desk;
    this.art = art;
    this.entities = entities;
    this.content = content;
    this.words = words;
  }

  void drawPreview(Pen pen, Cell cell) {
    TileLevel level = desk.level();
    Tool tool = desk.tool().getValue();
    pen.canvas().setGlobalAlpha(PREVIEW_OPACITY);
    if (tool == Tool.STAMP) {
      desk.stamp().ifPresent(stamp -> drawPiece(pen, stamp, Gestures.stampCorner(stamp, cell)));
    } else if (tool.paints() && desk.swatch().getValue() instanceof Swatch.OfEntity swatch) {
      if (desk.entityAt(cell).isEmpty()) {
        entities.draw(pen, Gestures.standing(swatch.fresh(), cell, level.bounds()), false);
      }
    } else if (tool.paints()) {
      Area area = level.format().footprint(desk.tile(), cell).within(level.bounds());
      Raster painted = art.tiles(level.painted(desk.tile(), List.of(cell)), area);
      pen.picture(PixelCanvas.enlarged(painted, 1), area.x(), area.y(), pixel());
    }
    pen.canvas().setGlobalAlpha(1);
    pen.outline(Area.of(cell), tool == Tool.ERASER ? Ink.RED : Ink.PAPER, 1.5);
  }

  void drawArcs(Pen pen, Cell cell) {
    if (pen.view().scale() < SMALLEST_ARCS) {
      return;
    }
    TileLevel level = desk.level();
    double tileSize = level.format().tileSize();
    SequencedMap<String, Arc> named = new LinkedHashMap<>();
    for (Arc arc : level.format().arcs(content.get(), level, cell).reversed()) {
      List<Vec2> points =
          arc.points().stream()
              .map(point -> new Vec2(point.x() / tileSize, point.y() / tileSize))
              .toList();
      pen.line(points, Rgb.colour(arc.colour()), 2);
      named.putFirst(arc.name(), arc);
    }
    drawKey(pen, named.values());
  }

  /** Names the arcs in the view's corner, where the words hide nothing that is being drawn. */
  private void drawKey(Pen pen, Collection<Arc> arcs) {
    double y = 18;
    for (Arc arc : arcs) {
      pen.tag(
          words.get("arc." + arc.name()),
          pen.view().column(pen.view().width() - 76),
          pen.view().row(y),
          Rgb.colour(arc.colour()));
      y += 26;
    }
  }

  private void drawPiece(Pen pen, TileLevel stamp, Cell corner) {
    TileLevel piece = stamp.withSettings(desk.level().settings());
    if (piece.width() * piece.height() * art.detail() * art.detail() <= LARGEST_PICTURED_STAMP) {
      if (picture == null || !piece.equals(pictured)) {
        pictured = piece;
        picture = PixelCanvas.enlarged(art.tiles(piece, piece.bounds()), 1);
      }
      pen.picture(picture, corner.x(), corner.y(), pixel());
      piece
          .entities()
          .forEach(entity -> entities.draw(pen, entity.moved(corner.x(), corner.y()), false));
    }
    pen.outline(piece.bounds().moved(corner.x(), corner.y()), Ink.PAPER, 1.5);
  }

  /** The share of a tile's side that a pixel of its picture is. */
  private double pixel() {
    return 1.0 / (desk.level().format().tileSize() * art.detail());
  }
}
