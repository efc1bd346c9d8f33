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
import org.jspecify.annotations.Nullable;

/**
 * Quads drawn afresh each frame into one mesh, for an {@link Unlit} group. Every quad of a mesh
 * costs time, so it uses the smallest of several that holds them. One mesh that changed its faces
 * would not do: JavaFX forgets such a change if it skips a frame, and then fails on each later one.
 */
public final class QuadMesh {
  /** Spare quads are specks, as JavaFX cannot build a mesh from triangles with no area. */
  static final float SPECK = 1e-4f;

  private static final int[] CORNERS = {0, 1, 2, 0, 2, 3};

  /** Each holds twice as many quads as the last, and is made when it is first needed. */
  private final @Nullable TriangleMesh[] meshes = new TriangleMesh[Integer.SIZE];

  private final MeshView view = new MeshView();
  private final int capacity;
  private final float[] points;
  private final float[] uvs;
  private int quads;
  private int corners;
  private boolean changed;

  /** Quads beyond the capacity are left out. */
  public QuadMesh(int capacity, Material material) {
    this.capacity = capacity;
    points = new float[12 * capacity];
    uvs = new float[8 * capacity];
    view.setMaterial(material);
    view.setCullFace(CullFace.NONE);
    view.setVisible(false);
  }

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
      int drawn = Math.ceilDiv(corners, 4);
      if (drawn > quads || drawn < quads / 4) {
        chooseMesh(drawn);
      }
      while (corners < 4 * quads) {
        int corner = corners % 4;
        corner(corner < 2 ? 0 : SPECK, 0, corner == 0 || corner == 3 ? 0 : SPECK, 0, 0);
      }
      if (changed) {
        TriangleMesh mesh = (TriangleMesh) view.getMesh();
        mesh.getPoints().setAll(points, 0, 12 * quads);
        mesh.getTexCoords().setAll(uvs, 0, 8 * quads);
        changed = false;
      }
    }
    corners = 0;
  }

  private void chooseMesh(int drawn) {
    int doublings = Integer.SIZE - Integer.numberOfLeadingZeros(drawn - 1);
    quads = Math.min(capacity, 1 << doublings);
    if (meshes[doublings] == null) {
      meshes[doublings] = newMesh(quads);
    }
    view.setMesh(meshes[doublings]);
    changed = true;
  }

  private static TriangleMesh newMesh(int quads) {
    int[] faces = new int[18 * quads];
    for (int corner = 0; corner < 6 * quads; corner++) {
      faces[3 * corner] = corner / 6 * 4 + CORNERS[corner % 6];
      faces[3 * corner + 2] = faces[3 * corner];
    }
    TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    // No light reads the normal, but JavaFX needs one that lies along no quad's side.
    mesh.getNormals().setAll(0.36f, 0.8f, 0.48f);
    mesh.getFaces().setAll(faces);
    return mesh;
  }

  private void put(float[] values, int at, double value) {
    changed |= values[at] != (float) value;
    values[at] = (float) value;
  }
}
