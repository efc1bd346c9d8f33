package toybench.ui.three;

import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;
import javafx.scene.paint.Material;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;

/**
 * Quads drawn afresh each frame into one mesh, for an {@link Unlit} group. JavaFX rebuilds the
 * whole of a mesh that changes, so it is kept little larger than what is drawn.
 */
public final class QuadMesh {
  /** Spare quads are specks, as JavaFX cannot build a mesh from triangles with no area. */
  static final float SPECK = 1e-4f;

  private static final int SPARE_QUADS = 16;
  private static final int[] CORNERS = {0, 1, 2, 0, 2, 3};

  private final TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
  private final MeshView view = new MeshView(mesh);
  private final int capacity;
  private final float[] points;
  private final float[] uvs;
  private final int[] faces;
  private int quads;
  private int corners;
  private boolean changed;

  /** Quads beyond the capacity are left out. */
  public QuadMesh(int capacity, Material material) {
    this.capacity = capacity;
    points = new float[12 * capacity];
    uvs = new float[8 * capacity];
    faces = new int[18 * capacity];
    for (int corner = 0; corner < 6 * capacity; corner++) {
      faces[3 * corner] = corner / 6 * 4 + CORNERS[corner % 6];
      faces[3 * corner + 2] = faces[3 * corner];
    }
    // No light reads the normal, but JavaFX needs one that lies along no quad's side.
    mesh.getNormals().setAll(0.36f, 0.8f, 0.48f);
    view.setMaterial(material);
    view.setCullFace(CullFace.NONE);
    view.setVisible(false);
  }

  /** Shows a picture, whose colours are taken as premultiplied. */
  public QuadMesh(int capacity, Image picture) {
    this(capacity, new PhongMaterial(Color.WHITE, picture, null, null, null));
  }

  public Node node() {
    return view;
  }

  /** Adds the next corner, going round a quad, with its place in the picture. */
  public void corner(double x, double y, double z, double u, double v) {
    if (corners < 4 * capacity) {
      put(points, 3 * corners, x);
      put(points, 3 * corners + 1, y);
      put(points, 3 * corners + 2, z);
      put(uvs, 2 * corners, u);
      put(uvs, 2 * corners + 1, v);
      corners++;
    }
  }

  /** Shows what has been drawn since the last call, in place of what was there. */
  public void finish() {
    view.setVisible(corners > 0);
    if (corners > 0) {
      resize(corners / 4);
      while (corners < 4 * quads) {
        int corner = corners % 4;
        corner(corner < 2 ? 0 : SPECK, 0, corner == 0 || corner == 3 ? 0 : SPECK, 0, 0);
      }
      if (changed) {
        mesh.getPoints().setAll(points, 0, 12 * quads);
        mesh.getTexCoords().setAll(uvs, 0, 8 * quads);
        changed = false;
      }
    }
    corners = 0;
  }

  private void resize(int drawn) {
    int roomy = Math.min(capacity, drawn + drawn / 4 + SPARE_QUADS);
    if (drawn > quads || 2 * roomy < quads) {
      quads = roomy;
      mesh.getFaces().setAll(faces, 0, 18 * quads);
      changed = true;
    }
  }

  private void put(float[] values, int at, double value) {
    changed |= values[at] != (float) value;
    values[at] = (float) value;
  }
}
