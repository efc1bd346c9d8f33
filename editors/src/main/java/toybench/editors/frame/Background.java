package toybench.editors.frame;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import javafx.application.Platform;

/**
 * Works on a thread of its own, on the latest thing asked for. Ask on the JavaFX thread, which also
 * gets the results; those of work that has been overtaken are dropped.
 */
public final class Background implements AutoCloseable {
  private final ScheduledExecutorService worker;
  private final AtomicLong latest = new AtomicLong();

  public Background(String name) {
    worker =
        Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name(name).daemon().factory());
  }

  /** One piece of work's view of its own standing. */
  public final class Ticket {
    private final long number = latest.incrementAndGet();

    /** Long work should ask now and then, and stop once this is false. */
    public boolean wanted() {
      return latest.get() == number;
    }

    /** Runs an action on the JavaFX thread, if the work is still wanted by then. */
    public void report(Runnable action) {
      Platform.runLater(() -> {
        if (wanted()) {
          action.run();
        }
      });
    }
  }

  /** Starts some work after a delay, unless other work is asked for first, or this is closed. */
  public void ask(long delayMillis, Consumer<Ticket> work) {
    // A watcher's news may already be waiting on the JavaFX thread when its editor closes.
    if (worker.isShutdown()) {
      return;
    }
    Ticket ticket = new Ticket();
    var _ = worker.schedule(() -> perform(ticket, work), delayMillis, TimeUnit.MILLISECONDS);
  }

  public void cancel() {
    latest.incrementAndGet();
  }

  @Override
  public void close() {
    cancel();
    worker.shutdownNow();
  }

  private static void perform(Ticket ticket, Consumer<Ticket> work) {
    try {
      if (ticket.wanted()) {
        work.accept(ticket);
      }
    } catch (RuntimeException fault) {
      // An executor would swallow it; the shell reports what the JavaFX thread throws.
      ticket.report(() -> {
        throw fault;
      });
    }
  }
}
