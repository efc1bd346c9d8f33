package toybench.engine.model;

import java.util.List;
import org.joml.Matrix4fc;

/**
 * How the vertices of one part follow the model's nodes.
 *
 * @param jointNodes the node index of each joint
 * @param inverseBinds for each joint, from the mesh's space to the joint's
 * @param joints four indices into {@code jointNodes} for each vertex
 * @param weights four weights for each vertex, summing to 1
 */
public record Skin(int[] jointNodes, List<Matrix4fc> inverseBinds, int[] joints, float[] weights) {}
