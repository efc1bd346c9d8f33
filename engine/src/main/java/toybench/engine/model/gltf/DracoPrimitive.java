package toybench.engine.model.gltf;

import static toybench.engine.model.gltf.Checks.present;
import static toybench.engine.model.gltf.Checks.require;

import com.openize.drako.DataType;
import com.openize.drako.Draco;
import com.openize.drako.DracoMesh;
import com.openize.drako.DrakoException;
import com.openize.drako.PointAttribute;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;

/** A primitive compressed with Draco, decoded. */
final class DracoPrimitive {
  private static final String DAMAGED = "its Draco data is damaged";

  /** KHR_draco_mesh_compression. */
  record Extension(int bufferView, @Nullable Map<String, Integer> attributes) {}

  private final DracoMesh mesh;
  private final Map<String, Integer> attributeIds;
  private final Budget budget;

  private DracoPrimitive(DracoMesh mesh, Map<String, Integer> attributeIds, Budget budget) {
    this.mesh = mesh;
    this.attributeIds = attributeIds;
    this.budget = budget;
  }

  static @Nullable DracoPrimitive of(MeshPrimitive primitive, BufferViews views, Budget budget) {
    Extension extension =
        GltfJson.extension(primitive, "KHR_draco_mesh_compression", Extension.class);
    if (extension == null) {
      return null;
    }
    Map<String, Integer> ids = present(extension.attributes(), "its Draco attribute list");
    return new DracoPrimitive(decode(views.copy(extension.bufferView())), ids, budget);
  }

  int vertexCount() {
    return mesh.getNumPoints();
  }

  boolean has(String name) {
    return attributeIds.get(name) != null;
  }

  int[] triangles() {
    int[] indices = budget.ints(mesh.getNumFaces() * 3L);
    for (int corner = 0; corner < indices.length; corner++) {
      indices[corner] = mesh.readCorner(corner);
    }
    return indices;
  }

  /** The values as stored, before any normalising. */
  float[] values(String name, int width) {
    PointAttribute attribute = attribute(present(attributeIds.get(name), name));
    require(attribute.getComponentsCount() == width && vertexCount() >= 0, DAMAGED);
    ComponentType type = componentType(attribute.getDataType());
    float[] values = budget.floats((long) vertexCount() * width);
    try {
      ByteBuffer bytes =
          ByteBuffer.wrap(attribute.getBuffer().getBuffer()).order(ByteOrder.LITTLE_ENDIAN);
      for (int vertex = 0; vertex < vertexCount(); vertex++) {
        int start = attribute.getBytePos(attribute.mappedIndex(vertex));
        for (int i = 0; i < width; i++) {
          values[vertex * width + i] = type.read(bytes, start + i * type.size());
        }
      }
    } catch (RuntimeException e) {
      throw new BadInputException(DAMAGED, e);
    }
    return values;
  }

  private static DracoMesh decode(byte[] packed) {
    try {
      if (Draco.decode(packed) instanceof DracoMesh decoded) {
        return decoded;
      }
    } catch (DrakoException | RuntimeException | AssertionError | OutOfMemoryError e) {
      // The decoder sizes its arrays from counts inside the stream, without checking them.
      throw new BadInputException(DAMAGED, e);
    }
    throw new BadInputException(DAMAGED);
  }

  private PointAttribute attribute(int id) {
    for (int i = 0; i < mesh.getNumAttributes(); i++) {
      if (mesh.attribute(i).getUniqueId() == id) {
        return mesh.attribute(i);
      }
    }
    throw new BadInputException(DAMAGED + ": an attribute is missing");
  }

  private static ComponentType componentType(int dracoType) {
    return switch (dracoType) {
      case DataType.INT8 -> ComponentType.BYTE;
      case DataType.UINT8 -> ComponentType.UNSIGNED_BYTE;
      case DataType.INT16 -> ComponentType.SHORT;
      case DataType.UINT16 -> ComponentType.UNSIGNED_SHORT;
      case DataType.UINT32 -> ComponentType.UNSIGNED_INT;
      case DataType.FLOAT32 -> ComponentType.FLOAT;
      default -> throw new BadInputException(DAMAGED + ": an attribute has an unknown type");
    };
  }
}
