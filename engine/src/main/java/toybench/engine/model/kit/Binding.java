package toybench.engine.model.kit;

import org.joml.Vector3dc;

/** How the points of a shape follow a skeleton: rigidly with a joint, or bending with a chain. */
public sealed interface Binding permits Joint, Chain {
  /** A point follows {@code to} by this share, from 0 to 1, and {@code from} by the rest. */
  record Blend(Joint from, Joint to, double share) {}

  Blend at(Vector3dc point);
}
