package toybench.games.monsterblock.rules;

/** A rectangle on the ground. */
public record Box(double minX, double minZ, double maxX, double maxZ) {
  public double nearestX(double x) {
    return Math.clamp(x, minX, maxX);
  }

  public double nearestZ(double z) {
    return Math.clamp(z, minZ, maxZ);
  }

  /** The distance from a point to the rectangle; 0 inside it. */
  public double distanceTo(double x, double z) {
    return Plane.length(nearestX(x) - x, nearestZ(z) - z);
  }

  /** The shortest distance between two rectangles; 0 if they touch. */
  public double distanceTo(Box other) {
    return Plane.length(Math.min(0, overlapX(other)), Math.min(0, overlapZ(other)));
  }

  /**
   * How far two rectangles are into each other; if they are apart, less than 0 by the wider gap.
   */
  public double overlap(Box other) {
    return Math.min(overlapX(other), overlapZ(other));
  }

  private double overlapX(Box other) {
    return Math.min(maxX, other.maxX) - Math.max(minX, other.minX);
  }

  private double overlapZ(Box other) {
    return Math.min(maxZ, other.maxZ) - Math.max(minZ, other.minZ);
  }

  /** The heading from a point to the nearest part of the rectangle. */
  public double headingFrom(double x, double z) {
    return Plane.heading(nearestX(x) - x, nearestZ(z) - z);
  }

  /** Whether the endless line through a point, in a direction, crosses the rectangle. */
  boolean crossedBy(double x, double z, double directionX, double directionZ) {
    double halfAcross =
        (Math.abs(directionZ) * (maxX - minX) + Math.abs(directionX) * (maxZ - minZ)) / 2;
    return Math.abs(sideOf(x, z, directionX, directionZ)) <= halfAcross;
  }

  /**
   * How far the centre lies beside that line: positive on the side of (directionZ, -directionX).
   */
  double sideOf(double x, double z, double directionX, double directionZ) {
    return ((minX + maxX) / 2 - x) * directionZ - ((minZ + maxZ) / 2 - z) * directionX;
  }

  /** The least value that a point of the rectangle has along a direction. */
  double leastAlong(double directionX, double directionZ) {
    return (directionX > 0 ? minX : maxX) * directionX
        + (directionZ > 0 ? minZ : maxZ) * directionZ;
  }
}
