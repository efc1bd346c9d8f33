package toybench.ui.three;

import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.joml.Vector3d;

/**
 * See-through marks in many colours, each fading from edge to edge, drawn afresh each frame into
 * one mesh. Later marks lie over earlier ones. Draw, then {@link #finish}. It belongs in an {@link
 * Unlit} group with no depth test. Headings are in radians from +Z toward +X.
 */
public final class Wash {
  private static final int INKS = 64;

  /** Each ink is a row of two clear pixels and two full ones, and opacity is a place between. */
  private static final int RAMP = 4;

  /** Light hides a little of what is under it, as JavaFX drops a pixel with no alpha at all. */
  private static final int LIGHT_ALPHA = 0x30;

  private static final double THINNEST = 0.01;

  private final WritableImage palette = new WritableImage(RAMP, INKS);
  private final int[] inks = new int[INKS];
  private final Lens lens;
  private final QuadMesh mesh;
  private final Vector3d point = new Vector3d();
  private final Vector3d centre = new Vector3d();
  private int inksUsed;
  private int row;

  public Wash(int quads, Lens lens) {
    this.lens = lens;
    mesh = new QuadMesh(quads, palette);
  }

  public Node node() {
    return mesh.node();
  }

  /** Later marks cover what is under them with this colour, as 0xRRGGBB. */
  public Wash paint(int rgb) {
    return dip(0xFF << 24 | rgb);
  }

  /** Later marks add this colour to what is under them. */
  public Wash light(int rgb) {
    return dip(LIGHT_ALPHA << 24 | rgb);
  }

  /** Sets the point that later marks are drawn about. */
  public Wash at(double x, double y, double z) {
    centre.set(x, y, z);
    return this;
  }

  /** A level ring between two radii, with an opacity at each. */
  public void ring(double inner, double innerOpacity, double outer, double outerOpacity) {
    arc(inner, innerOpacity, outer, outerOpacity, 0, 2 * Math.PI);
  }

  /** Part of a level ring. */
  public void arc(
      double inner,
      double innerOpacity,
      double outer,
      double outerOpacity,
      double from,
      double to) {
    double hole = Math.max(THINNEST, inner);
    if (outer - hole < THINNEST || Math.abs(to - from) < THINNEST) {
      return;
    }
    int quads = quads(outer, to - from);
    for (int quad = 0; quad < quads; quad++) {
      double start = Easing.mix(from, to, (double) quad / quads);
      double end = Easing.mix(from, to, (quad + 1.0) / quads);
      round(hole, start, 0, innerOpacity);
      round(outer, start, 0, outerOpacity);
      round(outer, end, 0, outerOpacity);
      round(hole, end, 0, innerOpacity);
    }
  }

  /** A level streak along a circle, which thins and fades from its head to its tail. */
  public void swoosh(double radius, double width, double opacity, double head, double tail) {
    int quads = quads(radius, tail - head) + 1;
    for (int quad = 0; quad < quads; quad++) {
      double near = 1 - (double) quad / quads;
      double far = 1 - (quad + 0.9999) / quads;
      double nearHalf = THINNEST + near * width / 2;
      double farHalf = THINNEST + far * width / 2;
      round(radius - nearHalf, Easing.mix(tail, head, near), 0, opacity * near);
      round(radius + nearHalf, Easing.mix(tail, head, near), 0, opacity * near);
      round(radius + farHalf, Easing.mix(tail, head, far), 0, opacity * far);
      round(radius - farHalf, Easing.mix(tail, head, far), 0, opacity * far);
    }
  }

  /** An upright round wall that fades to nothing at its top. */
  public void wall(double radius, double height, double opacity) {
    if (Math.min(radius, height) < THINNEST) {
      return;
    }
    int quads = quads(radius, 2 * Math.PI);
    for (int quad = 0; quad < quads; quad++) {
      double start = 2 * Math.PI * quad / quads;
      double end = 2 * Math.PI * (quad + 1) / quads;
      round(radius, start, 0, opacity);
      round(radius, start, height, 0);
      round(radius, end, height, 0);
      round(radius, end, 0, opacity);
    }
  }

  /** A level stroke along a heading, between two distances, with a width and opacity at each. */
  public void ray(
      double heading,
      double from,
      double fromWidth,
      double fromOpacity,
      double to,
      double toWidth,
      double toOpacity) {
    if (Math.abs(to - from) >= THINNEST) {
      along(heading, from, -THINNEST - fromWidth / 2, fromOpacity);
      along(heading, from, THINNEST + fromWidth / 2, fromOpacity);
      along(heading, to, THINNEST + toWidth / 2, toOpacity);
      along(heading, to, -THINNEST - toWidth / 2, toOpacity);
    }
  }

  /** A solid bar that faces the camera, between two distances across the screen. */
  public void bar(double left, double right, double height) {
    if (right - left >= THINNEST) {
      facing(left, -height / 2);
      facing(right, -height / 2);
      facing(right, height / 2);
      facing(left, height / 2);
    }
  }

  /** Shows what has been drawn since the last call, in place of what was there. */
  public void finish() {
    mesh.finish();
  }

  /** Enough that the curve strays from its chords by the same small distance at any radius. */
  private static int quads(double radius, double angle) {
    return (int) Math.ceil(Math.abs(angle) * Math.max(2, 3.2 * Math.sqrt(radius)));
  }

  private void round(double radius, double heading, double rise, double opacity) {
    corner(point.set(radius * Math.sin(heading), rise, radius * Math.cos(heading)), opacity);
  }

  private void along(double heading, double distance, double aside, double opacity) {
    corner(point.set(aside, 0, distance).rotateY(heading), opacity);
  }

  private void facing(double across, double down) {
    corner(lens.right().mul(across, point).fma(down, lens.down()), 1);
  }

  private void corner(Vector3d offset, double opacity) {
    offset.add(centre);
    mesh.corner(
        offset.x, offset.y, offset.z, (1.5 + Math.clamp(opacity, 0, 1)) / RAMP, (row + 0.5) / INKS);
  }

  /** Finds an ink in the palette, or puts it there, over the oldest if it is full. */
  private Wash dip(int ink) {
    for (row = 0; row < INKS; row++) {
      if (inks[row] == ink) {
        return this;
      }
    }
    row = inksUsed++ % INKS;
    inks[row] = ink;
    palette
        .getPixelWriter()
        .setPixels(
            0,
            row,
            RAMP,
            1,
            PixelFormat.getIntArgbPreInstance(),
            new int[] {0, 0, ink, ink},
            0,
            RAMP);
    return this;
  }
}
