package toybench.engine.model;

import java.util.List;

/** A named animation. */
public record Clip(String name, float seconds, List<Channel> channels) {
  /** What a channel moves. */
  public enum Property {
    TRANSLATION,
    ROTATION,
    SCALE
  }

  /**
   * The keys of one property of one node.
   *
   * @param times rising, in seconds
   * @param values x, y, z for each key, or x, y, z, w for a rotation
   * @param stepped whether a value holds until the next key instead of blending into it
   */
  public record Channel(
      int node, Property property, float[] times, float[] values, boolean stepped) {}
}
