package toybench.editors.level.map;

import java.util.Optional;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import toybench.editors.frame.Ink;
import toybench.editors.level.edit.Desk;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.TileLevel;
import toybench.ui.game.TileArt;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.pixel.Raster;

/** Draws the backdrop, the tiles of the layers in view, and the grid. */
final class TilePainter {
  /** Below this share of the game's own pixels, tiles are flat colours. */
  private static final double SMALLEST_PICTURES = 0.5;

  /** Pictures of more tiles than this holds would take too much memory. */
  private static final long MOST_PIXELS = 40_000_000;

  private static final int PICTURE_CHUNK = 16;
  private static final int FLAT_CHUNK = 128;
  private static final long PAINTING_NANOS = 25_000_000;
  private static final double SMALLEST_GRID = 10;
  private static final Color VOID = Color.web("#132e28");

  private final Desk desk;
  private final TileArt art;
  private final FlatColours colours;
  private final Chunks pictures;
  private final Chunks flat;
  private final int pixels;
  private final Optional<Horizon> horizon;
  private @Nullable Raster backdropPixels;
  private @Nullable Image backdrop;

  TilePainter(Desk desk, TileArt art, FlatColours colours) {
    this.desk = desk;
    this.art = art;
    this.colours = colours;
    TileLevel level = desk.level();
    pixels = level.format().tileSize() * art.detail();
    pictures = new Chunks(level, PICTURE_CHUNK / art.detail(), pixels, art.reach(), art::tiles);
    horizon = art.horizon().map(strip -> new Horizon(strip, pixels));
    flat =
        new Chunks(
            level,
            FLAT_CHUNK,
            1,
            0,
            (shown, area) -> colours.paint(shown, area, area.width(), area.height()));
  }

  /** Says whether all is drawn; if not, more will be at the next call. */
  boolean draw(Pen pen, boolean grid) {
    TileLevel level = inView();
    horizon.ifPresentOrElse(
        scenery -> scenery.draw(pen, level.bounds(), art.backdrop(level)),
        () -> drawBackdrop(pen, level));
    Chunks chunks = showsPictures(pen.view(), level) ? pictures : flat;
    chunks.show(level);
    long deadline = System.nanoTime() + PAINTING_NANOS;
    boolean whole =
        chunks.draw(
            pen,
            () -> System.nanoTime() < deadline,
            area ->
                pen.picture(
                    PixelCanvas.enlarged(
                        colours.paint(level, area, area.width(), area.height()), 1),
                    area.x(),
                    area.y(),
                    1));
    if (grid && pen.view().scale() >= SMALLEST_GRID) {
      drawGrid(pen, pen.view().area().within(level.bounds()));
    }
    pen.outline(level.bounds(), Ink.faded(Ink.PAPER, 0.7), 1);
    return whole;
  }

  private boolean showsPictures(Camera.View view, TileLevel level) {
    Area shown = view.area().within(level.bounds());
    return view.scale() >= SMALLEST_PICTURES * level.format().tileSize()
        && (long) shown.width() * shown.height() * pixels * pixels <= MOST_PIXELS;
  }

  private TileLevel inView() {
    TileLevel level = desk.level();
    for (int layer = 0; layer < level.layers().size(); layer++) {
      level = desk.layerShown(layer).get() ? level : level.withLayer(layer, Grid.NONE);
    }
    return level;
  }

  /** It covers the part of the level that is in view, and is dimmed to let the tiles stand out. */
  private void drawBackdrop(Pen pen, TileLevel level) {
    Raster wanted = art.backdrop(level);
    if (backdrop == null || !wanted.equals(backdropPixels)) {
      backdropPixels = wanted;
      Raster dimmed = wanted.cut(0, 0, wanted.width(), wanted.height());
      dimmed.fill(0, 0, dimmed.width(), dimmed.height(), 0x58132e28);
      backdrop = PixelCanvas.enlarged(dimmed, 1);
    }
    Camera.View view = pen.view();
    double left = Math.clamp(view.x(0), 0, view.width());
    double top = Math.clamp(view.y(0), 0, view.height());
    double width = Math.clamp(view.x(level.width()), left, view.width()) - left;
    double height = Math.clamp(view.y(level.height()), top, view.height()) - top;
    double times = Math.max(view.width() / wanted.width(), view.height() / wanted.height());
    pen.canvas().setFill(VOID);
    pen.canvas().fillRect(0, 0, view.width(), view.height());
    pen.canvas()
        .drawImage(
            backdrop,
            left / times,
            top / times,
            width / times,
            height / times,
            left,
            top,
            width,
            height);
  }

  private static void drawGrid(Pen pen, Area area) {
    Camera.View view = pen.view();
    double left = view.x(area.x());
    double top = view.y(area.y());
    pen.canvas().setFill(Ink.faded(Ink.PAPER, 0.11));
    for (int column = area.x(); column < area.right(); column++) {
      pen.canvas().fillRect(view.x(column), top, 1, view.y(area.bottom()) - top);
    }
    for (int row = area.y(); row < area.bottom(); row++) {
      pen.canvas().fillRect(left, view.y(row), view.x(area.right()) - left, 1);
    }
  }
}
