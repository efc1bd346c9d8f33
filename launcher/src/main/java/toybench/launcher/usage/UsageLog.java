package toybench.launcher.usage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.Json;
import toybench.engine.json.JsonText;
import toybench.launcher.store.Settings;

/**
 * Notes usage events. Noting one never waits: the file and the network each have a thread, and
 * events that those cannot keep up with are dropped.
 */
public final class UsageLog implements AutoCloseable {
  /** When the log passes this it becomes the one old log, and a new one starts. */
  private static final long LARGEST_BYTES = 256 * 1024;

  private static final int MOST_WAITING = 500;
  private static final long CLOSE_MILLIS = 500;

  private final @Nullable Path file;
  private final Supplier<Settings.UsageSharing> sharing;
  private final PostHogSender sender;
  private final ExecutorService writer =
      new ThreadPoolExecutor(
          1,
          1,
          0,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(MOST_WAITING),
          Thread.ofVirtual().name("usage-log").factory(),
          new ThreadPoolExecutor.DiscardPolicy());

  /**
   * Starts a log.
   *
   * @param file null to note nothing at all
   * @param sharing asked, on any thread, before each event is queued and again before it is sent
   */
  public UsageLog(@Nullable Path file, Supplier<Settings.UsageSharing> sharing) {
    this.file = file;
    this.sharing = sharing;
    sender = new PostHogSender(sharing);
  }

  public void note(Record happened, @Nullable String gameId) {
    Path log = file;
    if (log != null) {
      Instant time = Instant.now();
      // Consent counts as it stands when the thing happens, not when the thread gets to it.
      boolean shared = sharing.get().sends();
      writer.execute(() -> {
        UsageEvent event = UsageEvent.of(happened, gameId, time);
        if (shared) {
          sender.offer(event);
        }
        append(log, event);
      });
    }
  }

  /** Gives what is still waiting a moment to be written and sent. */
  @Override
  public void close() {
    writer.shutdown();
    try {
      writer.awaitTermination(CLOSE_MILLIS, TimeUnit.MILLISECONDS);
      sender.finish(CLOSE_MILLIS);
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private static void append(Path log, UsageEvent event) {
    try {
      Files.createDirectories(Objects.requireNonNull(log.toAbsolutePath().getParent()));
      if (Files.exists(log) && Files.size(log) > LARGEST_BYTES) {
        Files.move(
            log,
            log.resolveSibling(log.getFileName() + ".old"),
            StandardCopyOption.REPLACE_EXISTING);
      }
      Files.writeString(
          log,
          JsonText.oneLine(Json.tree(event)) + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    } catch (IOException unwritable) {
      // Nothing of the user's is in this log, so losing a line is not worth a message.
    }
  }
}
