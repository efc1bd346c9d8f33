package toybench.engine.model;

import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * A node of a model's tree, in its rest pose.
 *
 * @param parent the index of an earlier node, or {@link #NO_PARENT}
 */
public record ModelNode(
    String name, int parent, Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {
  public static final int NO_PARENT = -1;
}
