package toybench.games.bisonlaunch.view.editor;

import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;
import toybench.engine.model.Pose;
import toybench.ui.pixel.Raster;
import toybench.ui.three.Rgb;

/** Draws posed models as the game's camera sees them, on the processor, so that it needs no 3D. */
final class SideView {
  private static final int SAMPLES = 2;
  private static final int INK = 0xff2a1236;
  private static final float TILT = (float) Math.toRadians(14);
  private static final Vector3f LIGHT = new Vector3f(-0.4f, 0.6f, 0.7f).normalize();
  private static final Vector3f GLINT = new Vector3f(LIGHT).add(0, 0, 1).normalize();

  private final Raster picture;
  private final float[] depths;
  private final float scale;

  /** A square of some pixels a side, with the origin in its middle. */
  SideView(int side, double pixelsPerMetre) {
    picture = new Raster(side * SAMPLES, side * SAMPLES);
    depths = new float[picture.width() * picture.height()];
    Arrays.fill(depths, Float.NEGATIVE_INFINITY);
    scale = (float) pixelsPerMetre * SAMPLES;
  }

  /**
   * Adds a model.
   *
   * @param tint as RGB
   * @param turn about Y, in radians
   * @param raised in metres
   */
  SideView add(Pose pose, int tint, double turn, double raised) {
    Matrix3f view = new Matrix3f().rotateX(TILT).rotateY((float) turn);
    for (Part part : pose.model().parts()) {
      int count = part.geometry().vertexCount();
      float[] positions = new float[3 * count];
      float[] normals = new float[3 * count];
      pose.deform(part, positions, normals);
      Corner[] corners = new Corner[count];
      for (int index = 0; index < count; index++) {
        Vector3f place = vector(positions, index).add(0, (float) raised, 0).mul(view);
        place.mul(scale, -scale, 1).add(picture.width() / 2f, picture.height() / 2f, 0);
        corners[index] =
            new Corner(place, vector(normals, index).mul(view), colour(part, index, tint));
      }
      int[] indices = part.geometry().indices();
      for (int at = 0; at < indices.length; at += 3) {
        Corner a = corners[indices[at]];
        Corner b = corners[indices[at + 1]];
        Corner c = corners[indices[at + 2]];
        // The bison's outline is a shell turned inside out, whose near side must not be drawn.
        boolean facing = spanned(a.place(), b.place(), c.place().x, c.place().y) < 0;
        if (facing != pose.mirrors(part) || part.surface().doubleSided()) {
          fill(a, b, c);
        }
      }
    }
    return this;
  }

  /** With a dark rim, which parts it from the scenery at any size. */
  Raster finish() {
    Raster rimmed = new Raster(picture.width(), picture.height());
    for (int y = 0; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x++) {
        if (picture.get(x, y) != 0) {
          rimmed.fill(x - SAMPLES, y - SAMPLES, 2 * SAMPLES + 1, 2 * SAMPLES + 1, INK);
        }
      }
    }
    rimmed.draw(picture, 0, 0);
    return rimmed.shrunk(SAMPLES);
  }

  private record Corner(Vector3f place, Vector3f normal, int colour) {}

  /** The models are painted from a palette, so a triangle has one colour. */
  private void fill(Corner a, Corner b, Corner c) {
    float whole = spanned(a.place(), b.place(), c.place().x, c.place().y);
    if (whole == 0) {
      return;
    }
    Vector3f low = new Vector3f(a.place()).min(b.place()).min(c.place());
    Vector3f high = new Vector3f(a.place()).max(b.place()).max(c.place());
    Vector3f normal = new Vector3f();
    for (int y = Math.max(0, (int) low.y); y < Math.min(picture.height(), high.y); y++) {
      for (int x = Math.max(0, (int) low.x); x < Math.min(picture.width(), high.x); x++) {
        float ofA = spanned(b.place(), c.place(), x + 0.5f, y + 0.5f) / whole;
        float ofB = spanned(c.place(), a.place(), x + 0.5f, y + 0.5f) / whole;
        float ofC = spanned(a.place(), b.place(), x + 0.5f, y + 0.5f) / whole;
        float depth = ofA * a.place().z + ofB * b.place().z + ofC * c.place().z;
        if (ofA >= 0 && ofB >= 0 && ofC >= 0 && depth > depths[y * picture.width() + x]) {
          depths[y * picture.width() + x] = depth;
          normal.zero().fma(ofA, a.normal()).fma(ofB, b.normal()).fma(ofC, c.normal());
          picture.set(x, y, lit(a.colour(), normal.normalize()));
        }
      }
    }
  }

  private static float spanned(Vector3f from, Vector3f to, float x, float y) {
    return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
  }

  private static int lit(int colour, Vector3f normal) {
    int shaded =
        Rgb.mix(INK & 0xffffff, colour, Math.min(1, 0.62 + 0.5 * Math.max(0, normal.dot(LIGHT))));
    return 0xff000000
        | Rgb.mix(shaded, 0xffffff, 0.55 * Math.pow(Math.max(0, normal.dot(GLINT)), 40));
  }

  private static int colour(Part part, int vertex, int tint) {
    int colour = times(part.surface().tint(), tint);
    Pixels texture = part.surface().texture();
    if (texture == null) {
      return colour;
    }
    float[] uvs = part.geometry().uvs();
    int x = Math.clamp((int) (uvs[2 * vertex] * texture.width()), 0, texture.width() - 1);
    int y = Math.clamp((int) (uvs[2 * vertex + 1] * texture.height()), 0, texture.height() - 1);
    return times(colour, texture.argb()[y * texture.width() + x]);
  }

  private static int times(int one, int other) {
    int product = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      product |= ((one >> shift & 0xff) * (other >> shift & 0xff) / 0xff) << shift;
    }
    return product;
  }

  private static Vector3f vector(float[] triples, int index) {
    return new Vector3f(triples[3 * index], triples[3 * index + 1], triples[3 * index + 2]);
  }
}
