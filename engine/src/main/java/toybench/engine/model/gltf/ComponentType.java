package toybench.engine.model.gltf;

import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;

/** How an accessor stores each number. */
enum ComponentType {
  BYTE(1, 127),
  UNSIGNED_BYTE(1, 255),
  SHORT(2, 32767),
  UNSIGNED_SHORT(2, 65535),
  UNSIGNED_INT(4, 0x1p32f),
  FLOAT(4, 1);

  private final int size;
  private final float largest;

  ComponentType(int size, float largest) {
    this.size = size;
    this.largest = largest;
  }

  static ComponentType of(@Nullable Integer code) {
    return switch (Checks.present(code, "the component type of an accessor")) {
      case GltfConstants.GL_BYTE -> BYTE;
      case GltfConstants.GL_UNSIGNED_BYTE -> UNSIGNED_BYTE;
      case GltfConstants.GL_SHORT -> SHORT;
      case GltfConstants.GL_UNSIGNED_SHORT -> UNSIGNED_SHORT;
      case GltfConstants.GL_UNSIGNED_INT -> UNSIGNED_INT;
      case GltfConstants.GL_FLOAT -> FLOAT;
      default -> throw new BadInputException("an accessor has the unknown component type " + code);
    };
  }

  int size() {
    return size;
  }

  /** A float holds every index that the limit on vertices allows exactly. */
  float read(ByteBuffer bytes, int at) {
    return switch (this) {
      case BYTE -> bytes.get(at);
      case UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(at));
      case SHORT -> bytes.getShort(at);
      case UNSIGNED_SHORT -> Short.toUnsignedInt(bytes.getShort(at));
      case UNSIGNED_INT -> (float) Integer.toUnsignedLong(bytes.getInt(at));
      case FLOAT -> bytes.getFloat(at);
    };
  }

  /** Scales whole numbers to between -1 and 1, in place. */
  void normalise(float[] values) {
    for (int i = 0; this != FLOAT && i < values.length; i++) {
      values[i] = Math.max(-1, values[i] / largest);
    }
  }
}
