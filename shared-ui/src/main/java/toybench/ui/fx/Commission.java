package toybench.ui.fx;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Something that another thread makes while a few frames go by. It is handed over on a fixed frame,
 * waited for if need be, so that pictures and films come out the same on every machine.
 */
public final class Commission<T> {
  private static final int FRAMES = 3;

  private @Nullable CompletableFuture<T> work;
  private int framesLeft;

  /** Takes the place of any order that is not yet handed over. */
  public void order(Supplier<T> making) {
    cancel();
    work = CompletableFuture.supplyAsync(making);
    framesLeft = FRAMES;
  }

  public void cancel() {
    if (work != null) {
      work.cancel(false);
      work = null;
    }
  }

  /** Call it once a frame. In a hurry, it hands over whatever is on order at once. */
  public Optional<T> collect(boolean hurry) {
    CompletableFuture<T> ordered = work;
    if (ordered == null || (--framesLeft > 0 && !hurry)) {
      return Optional.empty();
    }
    work = null;
    return Optional.of(ordered.join());
  }
}
