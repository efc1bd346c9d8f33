package toybench.games.mousehouse.rules.course;

import toybench.engine.scene.Placing;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.spec.Build;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

/**
 * An upright box or cylinder in the room.
 *
 * @param piece the index of the piece that it is part of
 */
public record Solid(
    int piece,
    Kind kind,
    double x,
    double z,
    double bottom,
    double top,
    double halfWidth,
    double halfDepth,
    double sin,
    double cos,
    boolean round) {
  public static Solid of(int piece, Kind kind, Placing placing, Build.Part part) {
    Vec3 at = placing.at().plus(part.at().turned(placing.turn()));
    double turn = Math.toRadians(placing.turn());
    Vec3 size = part.size();
    return new Solid(
        piece,
        kind,
        at.x(),
        at.z(),
        at.y(),
        at.y() + size.y(),
        size.x() / 2,
        size.z() / 2,
        StrictMath.sin(turn),
        StrictMath.cos(turn),
        part.round());
  }

  /** The box that a whole piece fills. */
  public static Solid around(int index, Piece piece) {
    Placing placing = piece.placing();
    return of(index, piece.kind(), placing, new Build.Part(Vec3.ZERO, placing.size(), false));
  }

  /** How far a point is along its own X. */
  public double across(double pointX, double pointZ) {
    return (pointX - x) * cos - (pointZ - z) * sin;
  }

  /** How far a point is along its own Z. */
  public double along(double pointX, double pointZ) {
    return (pointX - x) * sin + (pointZ - z) * cos;
  }

  public double worldX(double across, double along) {
    return x + across * cos + along * sin;
  }

  public double worldZ(double across, double along) {
    return z - across * sin + along * cos;
  }

  /** The distance from its outline as seen from above; 0 within it. */
  public double gap(double pointX, double pointZ) {
    double across = across(pointX, pointZ);
    double along = along(pointX, pointZ);
    if (round) {
      return Math.max(0, Math.sqrt(across * across + along * along) - halfWidth);
    }
    double outAcross = Math.max(0, Math.abs(across) - halfWidth);
    double outAlong = Math.max(0, Math.abs(along) - halfDepth);
    return Math.sqrt(outAcross * outAcross + outAlong * outAlong);
  }

  /** Half of what it spans along the room's X. */
  public double reachX() {
    return round ? halfWidth : halfWidth * Math.abs(cos) + halfDepth * Math.abs(sin);
  }

  /** Half of what it spans along the room's Z. */
  public double reachZ() {
    return round ? halfWidth : halfWidth * Math.abs(sin) + halfDepth * Math.abs(cos);
  }
}
