package toybench.engine.model.kit;

import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A pivot of a {@link Skeleton}. At rest no joint is turned, so its axes are the model's.
 *
 * @param index its place in the skeleton
 * @param position where it rests, in the model's space
 */
public record Joint(String name, int index, @Nullable Joint parent, Vector3dc position)
    implements Binding {
  @Override
  public Blend at(Vector3dc point) {
    return new Blend(this, this, 0);
  }
}
