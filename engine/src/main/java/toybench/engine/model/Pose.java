package toybench.engine.model;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Where each node of a model is at one moment. Not thread-safe.
 *
 * <p>Games collide with poses, so this uses only arithmetic that is the same on every platform:
 * rotations blend by nlerp, which needs no trigonometry. Only {@link #bounds} allocates.
 */
public final class Pose {
  private final Model model;
  private final Vector3f[] translations;
  private final Quaternionf[] rotations;
  private final Vector3f[] scales;
  private final Matrix4f[] worlds;
  private final Deformer deformer;
  private final Quaternionf sampledRotation = new Quaternionf();
  private final Vector3f sampledVector = new Vector3f();
  private boolean worldsStale;

  /** Starts at rest. */
  public Pose(Model model) {
    this.model = model;
    int count = model.nodes().size();
    translations = new Vector3f[count];
    rotations = new Quaternionf[count];
    scales = new Vector3f[count];
    worlds = new Matrix4f[count];
    Arrays.setAll(translations, node -> new Vector3f());
    Arrays.setAll(rotations, node -> new Quaternionf());
    Arrays.setAll(scales, node -> new Vector3f());
    Arrays.setAll(worlds, node -> new Matrix4f());
    deformer = new Deformer(worlds);
    reset();
  }

  public Model model() {
    return model;
  }

  /** Returns every node to rest. */
  public void reset() {
    for (int node = 0; node < worlds.length; node++) {
      ModelNode rest = model.nodes().get(node);
      translations[node].set(rest.translation());
      rotations[node].set(rest.rotation());
      scales[node].set(rest.scale());
    }
    worldsStale = true;
  }

  /** Takes on another pose of the same model. */
  public void set(Pose other) {
    for (int node = 0; node < worlds.length; node++) {
      translations[node].set(other.translations[node]);
      rotations[node].set(other.rotations[node]);
      scales[node].set(other.scales[node]);
    }
    worldsStale = true;
  }

  /**
   * Moves what the clip animates toward the clip's pose.
   *
   * @param seconds clamped to the clip, so a caller that loops wraps it first
   * @param weight from 0, which changes nothing, to 1, which replaces
   */
  public void blend(Clip clip, float seconds, float weight) {
    blend(clip, seconds, weight, ModelNode.NO_PARENT);
  }

  /** Blends only {@code rootNode} and what hangs from it: an upper body, say. */
  public void blend(Clip clip, float seconds, float weight, int rootNode) {
    if (weight <= 0) {
      return;
    }
    List<Clip.Channel> channels = clip.channels();
    for (int i = 0; i < channels.size(); i++) {
      Clip.Channel channel = channels.get(i);
      if (rootNode == ModelNode.NO_PARENT || hangsFrom(channel.node(), rootNode)) {
        blend(channel, seconds, weight);
      }
    }
    worldsStale = true;
  }

  private void blend(Clip.Channel channel, float seconds, float weight) {
    int node = channel.node();
    if (channel.property() == Clip.Property.ROTATION) {
      Keyframes.sample(channel, seconds, sampledRotation);
      if (weight >= 1) {
        rotations[node].set(sampledRotation);
      } else {
        rotations[node].nlerp(sampledRotation, weight);
      }
      return;
    }
    Vector3f current =
        channel.property() == Clip.Property.SCALE ? scales[node] : translations[node];
    Keyframes.sample(channel, seconds, sampledVector);
    if (weight >= 1) {
      current.set(sampledVector);
    } else {
      current.lerp(sampledVector, weight);
    }
  }

  /** From the node's space to the model's. The matrix is reused when the pose changes. */
  public Matrix4fc world(int node) {
    updateWorlds();
    return worlds[node];
  }

  /** Whether a negative scale turns the part inside out, so that its front faces are clockwise. */
  public boolean mirrors(Part part) {
    updateWorlds();
    return deformer.mirrors(part);
  }

  /** Writes the part's vertices in model space, three floats each, from the arrays' start. */
  public void deform(Part part, float[] positionsOut, float @Nullable [] normalsOut) {
    updateWorlds();
    deformer.deform(part, positionsOut, normalsOut);
  }

  /** The box around every posed vertex; a point at the origin if there are none. */
  public Bounds bounds() {
    updateWorlds();
    return deformer.bounds(model.parts());
  }

  private boolean hangsFrom(int node, int root) {
    int ancestor = node;
    while (ancestor > root) {
      ancestor = model.nodes().get(ancestor).parent();
    }
    return ancestor == root;
  }

  private void updateWorlds() {
    if (!worldsStale) {
      return;
    }
    for (int node = 0; node < worlds.length; node++) {
      Matrix4f world = worlds[node];
      world.translationRotateScale(translations[node], rotations[node], scales[node]);
      int parent = model.nodes().get(node).parent();
      if (parent != ModelNode.NO_PARENT) {
        worlds[parent].mulAffine(world, world);
      }
    }
    worldsStale = false;
  }
}
