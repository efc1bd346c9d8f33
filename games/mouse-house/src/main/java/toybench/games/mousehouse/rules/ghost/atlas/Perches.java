package toybench.games.mousehouse.rules.ghost.atlas;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.spec.Kind;

/** The perches of a course, spread over every top that has room, and filed by where they are. */
final class Perches {
  private static final double USUAL_SPACING = 2.5;

  /** In a vast course they are spread more thinly, to keep to about this many. */
  private static final double MOST = 20_000;

  /** How far in from an edge the outermost are. */
  private static final double INSET = 1;

  /** Where there is no room at the inset, a ledge is looked for at these. */
  private static final double[] LEDGE_INSETS = {INSET, 0.4, -0.1};

  private static final double CROWDED = 0.7;

  /** Perches this many spacings apart are neighbours. */
  private static final double NEIGHBOURLY = 1.5;

  private final Furniture furniture;
  private final Footpaths paths;
  private final List<Perch> all = new ArrayList<>();

  /** For each square of floor, the perches over it and over the eight round it. */
  private final List<List<Perch>> squares = new ArrayList<>();

  private final double spacing;
  private final int columns;
  private final int rows;

  Perches(Furniture furniture, Footpaths paths, List<Solid> surfaces) {
    this.furniture = furniture;
    this.paths = paths;
    double area = surfaces.stream().mapToDouble(top -> 4 * top.halfWidth() * top.halfDepth()).sum();
    spacing = Math.max(USUAL_SPACING, Math.sqrt(area / MOST));
    columns = (int) Math.ceil(furniture.room().width() / reach());
    rows = (int) Math.ceil(furniture.room().depth() / reach());
    for (int square = 0; square < columns * rows; square++) {
      squares.add(new ArrayList<>());
    }
  }

  List<Perch> all() {
    return all;
  }

  double spacing() {
    return spacing;
  }

  /** How far away a neighbour can be. */
  double reach() {
    return NEIGHBOURLY * spacing;
  }

  /** All within {@link #reach} of a point, at any height, and some others. */
  List<Perch> near(double x, double z) {
    return squares.get(row(z) * columns + column(x));
  }

  /** Spreads perches over a solid's top, and gives them. */
  List<Perch> spreadOver(Solid surface) {
    int first = all.size();
    int across = count(surface, surface.halfWidth());
    int along = count(surface, surface.halfDepth());
    for (int column = 0; column < across; column++) {
      for (int row = 0; row < along; row++) {
        double shareAcross = across == 1 ? 0 : 2.0 * column / (across - 1) - 1;
        double shareAlong = along == 1 ? 0 : 2.0 * row / (along - 1) - 1;
        place(surface, shareAcross, shareAlong);
      }
    }
    if (all.size() == first) {
      // Something stands on its middle, but there may be a rim.
      for (int side = -1; side <= 1; side += 2) {
        place(surface, side, 0);
        place(surface, 0, side);
      }
    }
    return List.copyOf(all.subList(first, all.size()));
  }

  /** Adds one that is never {@link #near} anything, as no mouse stands on it. */
  Perch addUnfiled(Solid on) {
    all.add(new Perch(all.size(), new Vec3(on.x(), on.top(), on.z()), on));
    return all.getLast();
  }

  private int count(Solid surface, double half) {
    double span = 2 * (half - INSET);
    if (surface.kind() == Kind.TOASTER) {
      return 1 + (int) (half / spacing / 2);
    }
    return span <= INSET + Furniture.SLACK ? 1 : 1 + (int) Math.ceil(span / spacing);
  }

  /** The shares run from -1 at one edge to 1 at the other. */
  private void place(Solid surface, double shareAcross, double shareAlong) {
    double out = Math.max(Math.abs(shareAcross), Math.abs(shareAlong));
    double length = Math.sqrt(shareAcross * shareAcross + shareAlong * shareAlong);
    double shrink = surface.round() && length > 0 ? out / length : 1;
    shrink *= surface.kind() == Kind.TOASTER ? Course.SLOTS : 1;
    for (double inset : LEDGE_INSETS) {
      double across = shareAcross * shrink * Math.max(0, surface.halfWidth() - inset);
      double along = shareAlong * shrink * Math.max(0, surface.halfDepth() - inset);
      Vec3 at =
          new Vec3(surface.worldX(across, along), surface.top(), surface.worldZ(across, along));
      if (furniture.hasRoomAt(at.x(), at.y(), at.z())
          && !paths.nearTrap(at.x(), at.y(), at.z(), Footpaths.BERTH)) {
        file(new Perch(all.size(), at, surface));
        return;
      }
      if (out < 1) {
        return;
      }
    }
  }

  private void file(Perch perch) {
    Vec3 at = perch.at();
    for (Perch other : near(at.x(), at.z())) {
      if (other.at().y() == at.y()
          && other.springy() == perch.springy()
          && other.distanceTo(perch) < CROWDED) {
        return;
      }
    }
    all.add(perch);
    for (int row = Math.max(0, row(at.z()) - 1); row < Math.min(rows, row(at.z()) + 2); row++) {
      int end = Math.min(columns, column(at.x()) + 2);
      for (int column = Math.max(0, column(at.x()) - 1); column < end; column++) {
        squares.get(row * columns + column).add(perch);
      }
    }
  }

  private int column(double x) {
    return Math.clamp((int) ((x + furniture.room().width() / 2) / reach()), 0, columns - 1);
  }

  private int row(double z) {
    return Math.clamp((int) ((z + furniture.room().depth() / 2) / reach()), 0, rows - 1);
  }
}
