package toybench.editors.level.map;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;

/**
 * Which part of the level the map shows. Places on the screen are in its pixels; all else is in
 * tiles.
 */
public final class Camera {
  /** Factors on the game's own pixels. */
  private static final List<Double> ZOOMS =
      List.of(1 / 64.0, 1 / 32.0, 1 / 16.0, 0.125, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0);

  /** Of the screen, that the level may be pushed aside by. */
  private static final double SLACK = 0.5;

  private final int tileSize;
  private final ObjectProperty<View> view;
  private Area bounds = new Area(0, 0, 1, 1);

  /**
   * A view.
   *
   * @param left the tile at the screen's left edge, with its fraction
   * @param scale pixels of the screen for a tile
   */
  public record View(double left, double top, double scale, double width, double height) {
    /** On a whole pixel, so that pictures join without seams. */
    public double x(double column) {
      return Math.rint(column * scale) - Math.rint(left * scale);
    }

    public double y(double row) {
      return Math.rint(row * scale) - Math.rint(top * scale);
    }

    public double column(double x) {
      return (x + Math.rint(left * scale)) / scale;
    }

    public double row(double y) {
      return (y + Math.rint(top * scale)) / scale;
    }

    /** Every tile that shows, also in part. */
    public Area area() {
      return Area.between(
          new Cell((int) Math.floor(column(0)), (int) Math.floor(row(0))),
          new Cell((int) Math.floor(column(width)), (int) Math.floor(row(height))));
    }

    public Cell middle() {
      return new Cell((int) column(width / 2), (int) row(height / 2));
    }
  }

  Camera(int tileSize) {
    this.tileSize = tileSize;
    view = new SimpleObjectProperty<>(new View(0, 0, 2.0 * tileSize, 0, 0));
  }

  public ObservableValue<View> view() {
    return view;
  }

  /** The factor on the game's own pixels. */
  public double zoom() {
    return view.get().scale() / tileSize;
  }

  /** Zooms by some steps, in or out, about the middle of the screen. */
  public void zoomBy(int steps) {
    zoomBy(steps, view.get().width() / 2, view.get().height() / 2);
  }

  /** Shows the whole level, as large as it fits. */
  public void fit() {
    View now = view.get();
    double fits = Math.min(now.width() / bounds.width(), now.height() / bounds.height()) / tileSize;
    zoomTo(
        ZOOMS.reversed().stream()
            .filter(zoom -> zoom <= fits)
            .findFirst()
            .orElse(ZOOMS.getFirst()));
    centreOn(bounds.width() / 2.0, bounds.height() / 2.0);
  }

  /**
   * Shows a cell at a size fit for work, with as much of the level round it as there is room for.
   */
  public void lookAt(Cell cell, double zoom) {
    zoomTo(zoom);
    View now = view.get();
    centreOn(
        inside(cell.x() + 0.5, now.width() / now.scale(), bounds.width()),
        inside(cell.y() + 0.5, now.height() / now.scale(), bounds.height()));
  }

  /** Scrolls to an area, unless some of it shows already. */
  public void reveal(Area area) {
    if (!view.get().area().grown(-1).overlaps(area)) {
      lookAt(area.corner(), zoom());
    }
  }

  public void centreOn(double column, double row) {
    View now = view.get();
    set(column - now.width() / now.scale() / 2, row - now.height() / now.scale() / 2, now.scale());
  }

  /** Moves the view by some of the screen's pixels. */
  public void pan(double across, double down) {
    View now = view.get();
    set(now.left() + across / now.scale(), now.top() + down / now.scale(), now.scale());
  }

  /** Keeps the place under a point of the screen where it is. */
  void zoomBy(int steps, double x, double y) {
    View now = view.get();
    double scale =
        tileSize * ZOOMS.get(Math.clamp(ZOOMS.indexOf(zoom()) + (long) steps, 0, ZOOMS.size() - 1));
    set(now.column(x) - x / scale, now.row(y) - y / scale, scale);
  }

  void resize(double width, double height) {
    View now = view.get();
    view.set(new View(now.left(), now.top(), now.scale(), width, height));
  }

  void setBounds(Area level) {
    if (!level.equals(bounds)) {
      bounds = level;
      pan(0, 0);
    }
  }

  private void zoomTo(double zoom) {
    View now = view.get();
    view.set(new View(now.left(), now.top(), zoom * tileSize, now.width(), now.height()));
  }

  /** The middle nearest to the one wanted that leaves no more than a tile of void in view. */
  private static double inside(double wanted, double shown, double whole) {
    return shown >= whole + 2
        ? whole / 2
        : Math.clamp(wanted, shown / 2 - 1, whole - shown / 2 + 1);
  }

  private void set(double left, double top, double scale) {
    View now = view.get();
    double across = now.width() / scale;
    double down = now.height() / scale;
    view.set(
        new View(
            Math.clamp(left, -across * SLACK, bounds.width() - across * (1 - SLACK)),
            Math.clamp(top, -down * SLACK, bounds.height() - down * (1 - SLACK)),
            scale,
            now.width(),
            now.height()));
  }
}
