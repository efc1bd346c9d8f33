package toybench.engine.content;

import toybench.engine.json.Shape;

/**
 * A number in a game's content, with its value there.
 *
 * @param key its name for {@code --set} and the tuner, such as {@code monsters.munch.speed}
 * @param path where it is within its file, such as {@code speed}
 */
public record Tunable(String key, String file, String path, Shape.Numeric range, double value) {
  /** The key up to its last dot. */
  public String group() {
    return key.substring(0, Math.max(0, key.lastIndexOf('.')));
  }

  /** The key after its last dot. */
  public String name() {
    return key.substring(key.lastIndexOf('.') + 1);
  }
}
