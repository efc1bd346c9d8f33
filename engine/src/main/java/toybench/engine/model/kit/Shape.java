package toybench.engine.model.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * An unpainted surface. It is immutable: each placing method returns a new shape, and acts about
 * the origin, so scale first, then turn, then move.
 *
 * <p>Faces that share a point are shaded smoothly across it. Normals are worked out last, so they
 * stay right however the shape is bent.
 */
public final class Shape {
  private final List<Vector3dc> points;
  private final List<int[]> faces;

  /** Takes convex faces, each listing its points counter-clockwise as seen from outside. */
  public Shape(List<? extends Vector3dc> points, List<int[]> faces) {
    this.points = List.copyOf(points);
    this.faces = List.copyOf(faces);
  }

  public Shape at(double x, double y, double z) {
    return warped(point -> point.add(x, y, z));
  }

  public Shape at(Vector3dc place) {
    return warped(point -> point.add(place));
  }

  public Shape scaled(double factor) {
    return scaled(factor, factor, factor);
  }

  /** Stretches the shape. A negative factor mirrors it. */
  public Shape scaled(double x, double y, double z) {
    Shape stretched = warped(point -> point.mul(x, y, z));
    return x * y * z < 0 ? stretched.insideOut() : stretched;
  }

  /** Turns +Y toward +Z. */
  public Shape turnedX(double degrees) {
    return turned(Turns.about(Turns.X, degrees));
  }

  /** Turns +Z toward +X. */
  public Shape turnedY(double degrees) {
    return turned(Turns.about(Turns.Y, degrees));
  }

  /** Turns +X toward +Y. */
  public Shape turnedZ(double degrees) {
    return turned(Turns.about(Turns.Z, degrees));
  }

  /** Turns the shape so that what pointed up points this way. */
  public Shape pointing(double x, double y, double z) {
    return turned(new Quaterniond().rotationTo(Turns.Y, new Vector3d(x, y, z).normalize()));
  }

  /** This shape and its mirror image on the other side of x = 0. */
  public Shape pairedX() {
    return plus(scaled(-1, 1, 1));
  }

  /** This shape and its mirror image on the other side of z = 0. */
  public Shape pairedZ() {
    return plus(scaled(1, 1, -1));
  }

  public Shape plus(Shape other) {
    List<Vector3dc> allPoints = new ArrayList<>(points);
    allPoints.addAll(other.points);
    List<int[]> allFaces = new ArrayList<>(faces);
    for (int[] face : other.faces) {
      allFaces.add(Arrays.stream(face).map(index -> index + points.size()).toArray());
    }
    return new Shape(allPoints, allFaces);
  }

  /** Bends the shape freely: {@code change} is given a copy of each point to move. */
  public Shape warped(Consumer<Vector3d> change) {
    List<Vector3d> moved = points.stream().map(Vector3d::new).toList();
    moved.forEach(change);
    return new Shape(moved, faces);
  }

  /**
   * Wraps this shape onto the side of another that faces the given direction, like a sticker. Draw
   * it round the plane through the origin that faces that way: its height above the plane becomes
   * its height above the target.
   *
   * @throws IllegalArgumentException if some of it overhangs the target
   */
  public Shape laidOn(Shape target, double x, double y, double z) {
    Vector3d outward = new Vector3d(x, y, z).normalize();
    Relief relief = new Relief(target, outward);
    return warped(point -> point.fma(relief.heightAt(point), outward));
  }

  /** Sharpens every edge whose faces meet at more than this angle. */
  public Shape creased(double degrees) {
    return Creases.split(this, degrees);
  }

  public List<Vector3dc> points() {
    return points;
  }

  List<int[]> faces() {
    return faces;
  }

  /** Three point indices for each triangle. */
  int[] triangles() {
    int[] triangles = new int[3 * faces.stream().mapToInt(face -> face.length - 2).sum()];
    int next = 0;
    for (int[] face : faces) {
      for (int corner = 2; corner < face.length; corner++) {
        triangles[next++] = face[0];
        triangles[next++] = face[corner - 1];
        triangles[next++] = face[corner];
      }
    }
    return triangles;
  }

  /** A normal for each point. Large faces count most, which keeps a rounded box's sides flat. */
  List<Vector3d> normals() {
    List<Vector3d> normals = points.stream().map(_ -> new Vector3d()).toList();
    for (int[] face : faces) {
      Vector3d area = area(face);
      for (int index : face) {
        normals.get(index).add(area);
      }
    }
    for (Vector3d normal : normals) {
      if (normal.lengthSquared() == 0) {
        normal.set(Turns.Y);
      }
      normal.normalize();
    }
    return normals;
  }

  /** Points out of the face, and is twice as long as the face is large. */
  Vector3d area(int[] face) {
    Vector3d sum = new Vector3d();
    Vector3d product = new Vector3d();
    for (int corner = 0; corner < face.length; corner++) {
      Vector3dc next = points.get(face[(corner + 1) % face.length]);
      sum.add(points.get(face[corner]).cross(next, product));
    }
    return sum;
  }

  private Shape turned(Quaterniondc turn) {
    return warped(turn::transform);
  }

  private Shape insideOut() {
    List<int[]> reversed = new ArrayList<>();
    for (int[] face : faces) {
      int[] backward = new int[face.length];
      Arrays.setAll(backward, corner -> face[(face.length - corner) % face.length]);
      reversed.add(backward);
    }
    return new Shape(points, reversed);
  }
}
