package toybench.games.mousehouse.rules.spec;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.space.Vec3;

/** The solid parts of a piece. Its model is made round these, so what is seen is what is hit. */
public enum Build {
  NONE,
  BLOCK,
  ROUND,
  TABLE,
  CHAIR,
  PEDESTAL,
  SOFA,
  CASE,
  BED,
  LAMP;

  /** About how far apart a bookcase's shelves are. */
  private static final double SHELF_GAP = 8;

  private static final double BOARD = 0.8;
  private static final double LEG = 1.2;

  /**
   * A box or an upright cylinder, in its piece's own space.
   *
   * @param at the middle of its underside
   */
  public record Part(Vec3 at, Vec3 size, boolean round) {}

  public boolean round() {
    return this == ROUND || this == PEDESTAL || this == LAMP;
  }

  public List<Part> parts(Vec3 size) {
    double width = size.x();
    double height = size.y();
    return switch (this) {
      case NONE -> List.of();
      case BLOCK -> List.of(new Part(Vec3.ZERO, size, false));
      case ROUND -> List.of(disc(width, 0, height));
      case TABLE -> table(size);
      case CHAIR -> chair(size);
      case PEDESTAL ->
          List.of(
              disc(width, height - thin(BOARD, height), height),
              disc(width * 0.2, 0, height - thin(BOARD, height)),
              disc(width * 0.6, 0, thin(0.3, height)));
      case SOFA -> sofa(size);
      case CASE -> bookcase(size);
      case BED -> bed(size);
      case LAMP ->
          List.of(
              disc(width, height - Math.min(height * 0.4, width * 0.7), height),
              disc(width * 0.12, 0, Math.max(height * 0.9, height - width * 0.7)),
              disc(width * 0.6, 0, thin(0.3, height)));
    };
  }

  private static List<Part> table(Vec3 size) {
    double underside = size.y() - thin(BOARD, size.y());
    double leg = thin(LEG, Math.min(size.x(), size.z()));
    List<Part> parts = new ArrayList<>(List.of(box(0, 0, size.x(), size.z(), underside, size.y())));
    for (int across : new int[] {-1, 1}) {
      for (int along : new int[] {-1, 1}) {
        parts.add(
            box(
                across * (size.x() / 2 - leg),
                along * (size.z() / 2 - leg),
                leg,
                leg,
                0,
                underside));
      }
    }
    return parts;
  }

  /** The seat is half way up. */
  private static List<Part> chair(Vec3 size) {
    double back = thin(LEG, size.z());
    List<Part> parts = table(new Vec3(size.x(), size.y() / 2, size.z()));
    parts.add(box(0, (back - size.z()) / 2, size.x(), back, size.y() / 2, size.y()));
    return parts;
  }

  /** The seat is half way up, and the arms are a step above it. */
  private static List<Part> sofa(Vec3 size) {
    double arm = size.x() * 0.1;
    double back = size.z() / 4;
    double seat = size.y() / 2;
    return List.of(
        box(0, 0, size.x(), size.z(), 0, seat),
        box(0, (back - size.z()) / 2, size.x(), back, seat, size.y()),
        box((arm - size.x()) / 2, back / 2, arm, size.z() - back, seat, size.y() * 0.66),
        box((size.x() - arm) / 2, back / 2, arm, size.z() - back, seat, size.y() * 0.66));
  }

  private static List<Part> bookcase(Vec3 size) {
    double board = thin(BOARD, Math.min(size.y(), Math.min(size.x(), size.z())));
    List<Part> parts = new ArrayList<>();
    parts.add(box(0, (board - size.z()) / 2, size.x(), board, 0, size.y()));
    parts.add(box((board - size.x()) / 2, 0, board, size.z(), 0, size.y()));
    parts.add(box((size.x() - board) / 2, 0, board, size.z(), 0, size.y()));
    parts.add(box(0, 0, size.x(), size.z(), 0, board));
    long rows = Math.max(1, Math.round(size.y() / SHELF_GAP));
    for (int row = 1; row <= rows; row++) {
      double top = size.y() * row / rows;
      parts.add(box(0, 0, size.x(), size.z(), top - board, top));
    }
    return parts;
  }

  /** The mattress is half way up the headboard, which is at the back. */
  private static List<Part> bed(Vec3 size) {
    double board = thin(2, size.z());
    return List.of(
        box(0, 0, size.x(), size.z(), 0, size.y() / 2),
        box(0, (board - size.z()) / 2, size.x(), board, size.y() / 2, size.y()),
        box(0, (size.z() - board) / 2, size.x(), board, size.y() / 2, size.y() * 0.64));
  }

  /** A thickness, made less in a piece too small for it. */
  private static double thin(double usual, double whole) {
    return Math.min(usual, whole / 5);
  }

  private static Part box(
      double x, double z, double width, double depth, double bottom, double top) {
    return new Part(new Vec3(x, bottom, z), new Vec3(width, top - bottom, depth), false);
  }

  private static Part disc(double width, double bottom, double top) {
    return new Part(new Vec3(0, bottom, 0), new Vec3(width, top - bottom, width), true);
  }
}
