package toybench.editors.level.map;

import java.util.LinkedHashMap;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.TileLevel;
import toybench.ui.pixel.Raster;

/**
 * A picture of a level, kept in square chunks. An edit repaints only what it can have changed, so
 * its cost does not depend on the level's size.
 */
final class Chunks {
  /** Enough for the largest window, zoomed out as far as pictures go. */
  private static final int MOST_KEPT = 400;

  private static final class Chunk {
    private final Area area;
    private final WritableImage image;
    private @Nullable Area stale;

    Chunk(Area area, int pixels) {
      this.area = area;
      image = new WritableImage(area.width() * pixels, area.height() * pixels);
      stale = area;
    }
  }

  private final int side;
  private final int pixels;
  private final int reach;
  private final BiFunction<TileLevel, Area, Raster> painter;
  private final SequencedMap<Cell, Chunk> chunks = new LinkedHashMap<>();
  private TileLevel level;

  /**
   * Starts with nothing painted.
   *
   * @param side of a chunk, in tiles
   * @param pixels along a tile's side
   * @param reach how many tiles away a changed tile can change the picture
   */
  Chunks(
      TileLevel level,
      int side,
      int pixels,
      int reach,
      BiFunction<TileLevel, Area, Raster> painter) {
    this.level = level;
    this.side = side;
    this.pixels = pixels;
    this.reach = reach;
    this.painter = painter;
  }

  void show(TileLevel now) {
    if (!now.bounds().equals(level.bounds())) {
      chunks.clear();
    } else if (!now.settings().equals(level.settings())) {
      chunks.values().forEach(chunk -> chunk.stale = chunk.area);
    } else {
      for (int layer = 0; layer < now.layers().size(); layer++) {
        now.layers()
            .get(layer)
            .differences(level.layers().get(layer))
            .forEach(span -> spoil(span.grown(reach)));
      }
    }
    level = now;
  }

  /**
   * Draws what is in view, painting for as long as there is time.
   *
   * @param standIn is given each area that has no picture yet
   * @return whether all of it is up to date
   */
  boolean draw(Pen pen, BooleanSupplier hasTime, Consumer<Area> standIn) {
    boolean whole = true;
    for (Cell key : keysOf(pen.view().area()).cells().toList()) {
      Area area = new Area(key.x() * side, key.y() * side, side, side).within(level.bounds());
      Chunk chunk = chunks.get(key);
      if ((chunk == null || chunk.stale != null) && hasTime.getAsBoolean()) {
        chunk = painted(chunk == null ? new Chunk(area, pixels) : chunk);
      }
      if (chunk == null) {
        standIn.accept(area);
      } else {
        chunks.putLast(key, chunk);
        pen.picture(chunk.image, area.x(), area.y(), 1.0 / pixels);
      }
      whole &= chunk != null && chunk.stale == null;
    }
    while (chunks.size() > Math.max(MOST_KEPT, keysOf(pen.view().area()).cells().count())) {
      chunks.pollFirstEntry();
    }
    return whole;
  }

  private Chunk painted(Chunk chunk) {
    Area stale = Objects.requireNonNull(chunk.stale);
    Raster part = painter.apply(level, stale);
    chunk
        .image
        .getPixelWriter()
        .setPixels(
            (stale.x() - chunk.area.x()) * pixels,
            (stale.y() - chunk.area.y()) * pixels,
            part.width(),
            part.height(),
            PixelFormat.getIntArgbInstance(),
            part.pixels().argb(),
            0,
            part.width());
    chunk.stale = null;
    return chunk;
  }

  private void spoil(Area changed) {
    keysOf(changed)
        .cells()
        .map(chunks::get)
        .filter(Objects::nonNull)
        .forEach(chunk -> {
          Area part = changed.within(chunk.area);
          chunk.stale = chunk.stale == null ? part : chunk.stale.union(part);
        });
  }

  private Area keysOf(Area wanted) {
    Area area = wanted.within(level.bounds());
    return area.isEmpty()
        ? area
        : Area.between(
            new Cell(area.x() / side, area.y() / side),
            new Cell((area.right() - 1) / side, (area.bottom() - 1) / side));
  }
}
