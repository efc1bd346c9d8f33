package toybench.ui.three;

import java.util.Arrays;
import javafx.scene.Node;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.joml.Matrix3f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import toybench.engine.model.Geometry;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;

/**
 * A fixed pool of particles of one shape, in one mesh. They are solid and shrink away, so they need
 * no sorting. One too many replaces the oldest.
 */
public final class Particles {
  private static final int SWATCHES = 64;
  private static final int SWATCH_PIXELS = 4;

  /** Spare particles are specks, as JavaFX cannot build a mesh from triangles with no area. */
  private static final float SPECK = 1e-3f;

  private final Geometry shape;
  private final Particle.Physics physics;
  private final Particle[] pool;
  private final boolean[] drawn;
  private final int[] colours = new int[SWATCHES];
  private final WritableImage palette = new WritableImage(SWATCHES * SWATCH_PIXELS, 1);
  private final TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
  private final MeshView view = new MeshView(mesh);
  private final PhongMaterial material = new PhongMaterial();
  private final float[] points;
  private final float[] normals;
  private final Matrix3f turn = new Matrix3f();
  private final Vector3f vector = new Vector3f();
  private final Thinning thinning = new Thinning();
  private final Particle unseen = new Particle();
  private int coloursUsed;
  private int next;
  private boolean emitted;
  private double floor = Double.NEGATIVE_INFINITY;
  private double floorEdge;

  /** Takes a shape about 1 across. */
  public Particles(Shape form, int capacity, Particle.Physics physics) {
    this.physics = physics;
    shape = new ModelBuilder().add(0, form).build().parts().getFirst().geometry();
    pool = new Particle[capacity];
    Arrays.setAll(pool, _ -> new Particle());
    drawn = new boolean[capacity];
    points = new float[capacity * shape.positions().length];
    normals = new float[points.length];
    int[] indices = shape.indices();
    for (int slot = 0; slot < capacity; slot++) {
      write(slot);
      for (int index : indices) {
        int vertex = slot * shape.vertexCount() + index;
        mesh.getFaces().addAll(vertex, vertex, slot);
      }
    }
    mesh.getPoints().setAll(points);
    mesh.getNormals().setAll(normals);
    mesh.getTexCoords().setAll(new float[2 * capacity]);

    material.setDiffuseMap(palette);
    view.setMaterial(material);
    view.setVisible(false);
  }

  public Node node() {
    return view;
  }

  /** Lights the particles partly from within, which softens dust and heats fire. */
  public void setGlow(Color light) {
    WritableImage glow = new WritableImage(1, 1);
    glow.getPixelWriter().setColor(0, 0, light);
    material.setSelfIlluminationMap(glow);
    material.setDiffuseColor(Color.gray(1 - light.grayscale().getRed()));
  }

  /** Lays a square floor to bounce on, which reaches {@code edge} each way from the origin. */
  public void setFloor(double y, double edge) {
    floor = y;
    floorEdge = edge;
  }

  /** Starts a particle, still and at the origin. The colour is 0xRRGGBB. */
  public Particle emit(int rgb, double size, double seconds) {
    thinning.follow(view);
    if (!thinning.letsThrough()) {
      return unseen;
    }
    Particle particle = pool[next];
    particle.start(size, seconds);
    mesh.getTexCoords().set(2 * next, (swatch(rgb) + 0.5f) / SWATCHES);
    next = (next + 1) % pool.length;
    emitted = true;
    return particle;
  }

  public int alive() {
    return (int) Arrays.stream(pool).filter(Particle::alive).count();
  }

  /** Moves them all along X, for a scene whose origin travels. */
  public void shift(double x) {
    for (Particle particle : pool) {
      particle.position().x += x;
    }
  }

  public void clear() {
    for (Particle particle : pool) {
      particle.start(0, 0);
    }
    view.setVisible(false);
  }

  public void advance(double seconds) {
    if (!emitted && (seconds == 0 || !view.isVisible())) {
      return;
    }
    emitted = false;
    boolean any = false;
    for (int slot = 0; slot < pool.length; slot++) {
      Particle particle = pool[slot];
      Vector3d at = particle.position();
      boolean overFloor = Math.max(Math.abs(at.x), Math.abs(at.z)) <= floorEdge;
      particle.advance(seconds, physics, overFloor ? floor : Double.NEGATIVE_INFINITY);
      if (particle.alive() || drawn[slot]) {
        write(slot);
      }
      any |= particle.alive();
    }
    view.setVisible(any);
    mesh.getPoints().set(0, points, 0, points.length);
    mesh.getNormals().set(0, normals, 0, normals.length);
  }

  private void write(int slot) {
    Particle particle = pool[slot];
    drawn[slot] = particle.alive();
    float size = drawn[slot] ? Math.max(SPECK, (float) particle.size(physics)) : SPECK;
    float angle = (float) particle.angle();
    turn.rotationYXZ(slot, angle, 0.6f * angle);
    Vector3d at = drawn[slot] ? particle.position() : particle.position().zero();
    float[] corners = shape.positions();
    float[] facings = shape.normals();
    for (int from = 0; from < corners.length; from += 3) {
      int to = slot * corners.length + from;
      turn.transform(corners[from], corners[from + 1], corners[from + 2], vector);
      store(vector.mul(size).add((float) at.x, (float) at.y, (float) at.z), points, to);
      turn.transform(facings[from], facings[from + 1], facings[from + 2], vector);
      store(vector, normals, to);
    }
  }

  private static void store(Vector3f value, float[] values, int at) {
    values[at] = value.x;
    values[at + 1] = value.y;
    values[at + 2] = value.z;
  }

  /** Finds a colour in the palette, or paints it there, over the oldest if it is full. */
  private int swatch(int rgb) {
    for (int swatch = 0; swatch < Math.min(coloursUsed, SWATCHES); swatch++) {
      if (colours[swatch] == rgb) {
        return swatch;
      }
    }
    int swatch = coloursUsed++ % SWATCHES;
    colours[swatch] = rgb;
    for (int pixel = 0; pixel < SWATCH_PIXELS; pixel++) {
      palette.getPixelWriter().setArgb(swatch * SWATCH_PIXELS + pixel, 0, 0xFF000000 | rgb);
    }
    return swatch;
  }
}
