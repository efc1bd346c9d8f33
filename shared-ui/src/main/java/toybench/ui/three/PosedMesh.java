package toybench.ui.three;

import java.util.List;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import toybench.engine.model.Geometry;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;
import toybench.engine.model.Surface;

/**
 * The parts of a model that share a surface, as one mesh in model space. Rigid parts are posed here
 * too, which saves draw calls, and JavaFX would light a stretched or mirrored node wrongly.
 */
public final class PosedMesh {
  private final List<Part> parts;
  private final TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
  private final float[] positions;
  private final float[] normals;
  private final int[] indices;
  private final float[] partPositions;
  private final float[] partNormals;

  PosedMesh(List<Part> parts, Pose pose) {
    this.parts = parts;
    var vertices = parts.stream().mapToInt(p -> p.geometry().vertexCount()).summaryStatistics();
    positions = new float[(int) vertices.getSum() * 3];
    normals = new float[positions.length];
    partPositions = new float[vertices.getMax() * 3];
    partNormals = new float[partPositions.length];
    indices = new int[parts.stream().mapToInt(part -> part.geometry().indices().length).sum()];
    joinParts(pose);
    deform(pose);
    mesh.getPoints().setAll(positions);
    mesh.getNormals().setAll(normals);
  }

  /** The posed x, y, z of each vertex, in model space. Each refresh rewrites it; do not write. */
  public float[] positions() {
    return positions;
  }

  /** Three vertices for each triangle, counter-clockwise. They never change; do not write. */
  public int[] indices() {
    return indices;
  }

  Surface surface() {
    return parts.getFirst().surface();
  }

  TriangleMesh mesh() {
    return mesh;
  }

  /** The same parts in a mesh of their own. */
  PosedMesh copy(Pose pose) {
    return new PosedMesh(parts, pose);
  }

  void refresh(Pose pose) {
    deform(pose);
    mesh.getPoints().set(0, positions, 0, positions.length);
    mesh.getNormals().set(0, normals, 0, normals.length);
  }

  private void deform(Pose pose) {
    int offset = 0;
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      int length = part.geometry().positions().length;
      pose.deform(part, partPositions, partNormals);
      System.arraycopy(partPositions, 0, positions, offset, length);
      System.arraycopy(partNormals, 0, normals, offset, length);
      offset += length;
    }
  }

  private void joinParts(Pose pose) {
    mesh.getTexCoords().ensureCapacity(positions.length / 3 * 2);
    int firstVertex = 0;
    int next = 0;
    for (Part part : parts) {
      Geometry geometry = part.geometry();
      int[] own = geometry.indices();
      int second = pose.mirrors(part) ? 2 : 1;
      for (int corner = 0; corner < own.length; corner += 3) {
        indices[next++] = firstVertex + own[corner];
        indices[next++] = firstVertex + own[corner + second];
        indices[next++] = firstVertex + own[corner + 3 - second];
      }
      mesh.getTexCoords().addAll(geometry.uvs());
      firstVertex += geometry.vertexCount();
    }
    // A corner names its point, normal and texture coordinate, which here share one index.
    int[] faces = new int[indices.length * 3];
    for (int i = 0; i < faces.length; i++) {
      faces[i] = indices[i / 3];
    }
    mesh.getFaces().setAll(faces);
  }
}
