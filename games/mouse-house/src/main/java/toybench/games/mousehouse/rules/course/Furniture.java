package toybench.games.mousehouse.rules.course;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.scene.Placing;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.spec.Build;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

/** A room's solids, sorted into squares of floor so that a mouse meets only those near it. */
public final class Furniture {
  public static final double MOUSE_RADIUS = 0.45;
  public static final double MOUSE_HEIGHT = 1;

  /** Touching is not overlapping. */
  public static final double SLACK = 1e-6;

  /** Every solid within this distance of a point is among those {@link #near} it. */
  private static final double MARGIN = 1;

  private static final double SQUARE = 4;

  private final CourseSpec.Room room;
  private final List<Solid> solids;
  private final int columns;
  private final int rows;
  private final List<List<Solid>> squares = new ArrayList<>();

  public Furniture(CourseSpec spec) {
    room = spec.room();
    solids = solidsOf(spec.pieces());
    columns = (int) Math.ceil(room.width() / SQUARE);
    rows = (int) Math.ceil(room.depth() / SQUARE);
    for (int square = 0; square < columns * rows; square++) {
      squares.add(new ArrayList<>());
    }
    solids.forEach(this::file);
  }

  public CourseSpec.Room room() {
    return room;
  }

  public List<Solid> solids() {
    return solids;
  }

  /** The solids over or beside a point of the floor, at any height. Do not change the list. */
  public List<Solid> near(double x, double z) {
    return squares.get(row(z) * columns + column(x));
  }

  /** Whether a mouse with its feet at a point is within the walls, and in no solid. */
  public boolean hasRoomAt(double x, double y, double z) {
    return withinX(x) == x && withinZ(z) == z && inTheWay(x, y, z) == null;
  }

  /** A solid that a mouse with its feet at a point would be in. */
  public @Nullable Solid inTheWay(double x, double y, double z) {
    List<Solid> near = near(x, z);
    for (int index = 0; index < near.size(); index++) {
      Solid solid = near.get(index);
      if (y < solid.top() - SLACK
          && y + MOUSE_HEIGHT > solid.bottom() + SLACK
          && covers(solid, x, z)) {
        return solid;
      }
    }
    return null;
  }

  /** What a mouse would land on if it dropped from a point; null for the floor. */
  public @Nullable Solid below(double x, double y, double z) {
    Solid highest = null;
    List<Solid> near = near(x, z);
    for (int index = 0; index < near.size(); index++) {
      Solid solid = near.get(index);
      if (solid.top() <= y + SLACK
          && (highest == null || solid.top() > highest.top())
          && covers(solid, x, z)) {
        highest = solid;
      }
    }
    return highest;
  }

  /** The height at which a mouse would land if it dropped from a point. */
  public double groundBelow(double x, double y, double z) {
    Solid below = below(x, y, z);
    return below == null ? 0 : below.top();
  }

  /** The highest that a mouse's feet can rise from a point. */
  public double headroom(double x, double y, double z) {
    double lowest = Double.POSITIVE_INFINITY;
    List<Solid> near = near(x, z);
    for (int index = 0; index < near.size(); index++) {
      Solid solid = near.get(index);
      if (solid.bottom() >= y + MOUSE_HEIGHT - SLACK && covers(solid, x, z)) {
        lowest = Math.min(lowest, solid.bottom() - MOUSE_HEIGHT);
      }
    }
    return lowest;
  }

  /** The first place at or above a point, and within the walls, where a mouse has room. */
  public Vec3 roomAbove(Vec3 point) {
    double x = withinX(point.x());
    double z = withinZ(point.z());
    double y = point.y();
    for (Solid solid = inTheWay(x, y, z); solid != null; solid = inTheWay(x, y, z)) {
      y = solid.top();
    }
    return new Vec3(x, y, z);
  }

  /** The nearest X at which a mouse is within the walls. */
  public double withinX(double x) {
    return Math.clamp(x, MOUSE_RADIUS - room.width() / 2, room.width() / 2 - MOUSE_RADIUS);
  }

  /** The nearest Z at which a mouse is within the walls. */
  public double withinZ(double z) {
    return Math.clamp(z, MOUSE_RADIUS - room.depth() / 2, room.depth() / 2 - MOUSE_RADIUS);
  }

  private static boolean covers(Solid solid, double x, double z) {
    return solid.gap(x, z) < MOUSE_RADIUS - SLACK;
  }

  private static List<Solid> solidsOf(List<Piece> pieces) {
    List<Solid> solids = new ArrayList<>();
    for (int index = 0; index < pieces.size(); index++) {
      Kind kind = pieces.get(index).kind();
      Placing placing = pieces.get(index).placing();
      for (Build.Part part : kind.build().parts(placing.size())) {
        solids.add(Solid.of(index, kind, placing, part));
      }
    }
    return List.copyOf(solids);
  }

  private void file(Solid solid) {
    double reachX = solid.reachX() + MARGIN;
    double reachZ = solid.reachZ() + MARGIN;
    for (int row = row(solid.z() - reachZ); row <= row(solid.z() + reachZ); row++) {
      for (int column = column(solid.x() - reachX);
          column <= column(solid.x() + reachX);
          column++) {
        squares.get(row * columns + column).add(solid);
      }
    }
  }

  private int column(double x) {
    return Math.clamp((int) ((x + room.width() / 2) / SQUARE), 0, columns - 1);
  }

  private int row(double z) {
    return Math.clamp((int) ((z + room.depth() / 2) / SQUARE), 0, rows - 1);
  }
}
