package toybench.engine.content;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A content file that is not a document, such as a model. Two are equal if their bytes are. */
public final class Asset {
  private final byte[] bytes;
  private final boolean builtIn;
  private final Map<Class<?>, Object> derived = new HashMap<>();

  public Asset(byte[] bytes) {
    this(bytes, false);
  }

  Asset(byte[] bytes, boolean builtIn) {
    this.bytes = bytes;
    this.builtIn = builtIn;
  }

  /** Whether it ships with the game, whose own tests have then checked it. */
  public boolean builtIn() {
    return builtIn;
  }

  /** The file's bytes, which must not be written to. */
  public byte[] bytes() {
    return bytes;
  }

  /**
   * Something costly that depends on the bytes alone, such as the decoded model. It is made once
   * for each type, and lives as long as the asset.
   */
  public synchronized <T> T derive(Class<T> type, Supplier<T> make) {
    Object value = derived.get(type);
    if (value == null) {
      value = make.get();
      derived.put(type, value);
    }
    return type.cast(value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Asset asset && Arrays.equals(bytes, asset.bytes);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bytes);
  }
}
