package toybench.editors.document;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.document.UserFiles;

/**
 * Keeps a recovery copy of a draft for as long as it has unsaved work. It writes on a thread of its
 * own, so a large document does not slow the brush, and a frozen window still gets its copy.
 */
public final class Autosave implements AutoCloseable {
  private static final long PERIOD_MILLIS = 1000;

  private final Path slot;
  private final Consumer<String> onFailure;
  private final ScheduledExecutorService writer =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("autosave").daemon().factory());

  /** What the slot should hold next: a copy, or nothing. Null while it is up to date. */
  private final AtomicReference<@Nullable Optional<Supplier<RecoveryCopy>>> due =
      new AtomicReference<>();

  private boolean failing;

  /** {@code onFailure} is called on the writer's thread, once for each spell of failures. */
  public Autosave(Draft<?> draft, Path slot, Consumer<String> onFailure) {
    this.slot = slot;
    this.onFailure = onFailure;
    Runnable note =
        () -> due.set(draft.unsaved().get() ? Optional.of(draft.snapshot()) : Optional.empty());
    draft.history().current().subscribe(_ -> note.run());
    draft.unsaved().subscribe(_ -> note.run());
    draft.saves().subscribe(note);
    var _ =
        writer.scheduleWithFixedDelay(
            this::flush, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** The user has chosen to lose the unsaved work. */
  public void discard() {
    due.set(Optional.empty());
  }

  /** Work that is neither saved nor discarded keeps its copy, and is offered later. */
  @Override
  public void close() {
    writer.shutdown();
    flush();
  }

  private synchronized void flush() {
    Optional<Supplier<RecoveryCopy>> wanted = due.get();
    if (wanted == null) {
      return;
    }
    try {
      if (wanted.isPresent()) {
        UserFiles.save(slot, RecoveryCopy.TYPE.of(wanted.get().get()).toBytes());
      } else {
        Recovery.discard(slot);
      }
      due.compareAndSet(wanted, null);
      failing = false;
    } catch (RuntimeException failure) {
      // Whatever got past here would end the schedule, and with it all copies, without a word.
      if (!failing) {
        onFailure.accept(String.valueOf(failure.getMessage()));
      }
      failing = true;
    }
  }
}
