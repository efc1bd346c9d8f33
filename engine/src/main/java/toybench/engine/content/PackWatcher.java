package toybench.engine.content;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Reloads a pack when its files change. It polls, because a watch service sees neither a folder
 * that does not exist yet nor most network drives.
 */
public final class PackWatcher implements AutoCloseable {
  private static final long POLL_MILLIS = 250;

  private record Stamp(String name, FileTime modified, long size) {}

  private final Pack pack;
  private final Consumer<PackContent> listener;
  private final ScheduledExecutorService poller =
      Executors.newSingleThreadScheduledExecutor(
          Thread.ofPlatform().name("pack-watcher").daemon().factory());
  private List<Stamp> loaded;
  private List<Stamp> lastSeen;

  /** The listener is called on the watcher's own thread, once {@link #start} has been. */
  public PackWatcher(Pack pack, Consumer<PackContent> listener) {
    this.pack = pack;
    this.listener = listener;
    loaded = stamps();
    lastSeen = loaded;
  }

  public void start() {
    var _ =
        poller.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
  }

  /** Reloads once a change has stood still for one poll, so a half-written file is not read. */
  void poll() {
    List<Stamp> seen = stamps();
    if (seen.equals(lastSeen) && !seen.equals(loaded)) {
      loaded = seen;
      listener.accept(pack.load());
    }
    lastSeen = seen;
  }

  private List<Stamp> stamps() {
    List<Stamp> stamps = new ArrayList<>();
    try {
      for (Path path : pack.watched()) {
        BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
        stamps.add(new Stamp(path.toString(), file.lastModifiedTime(), file.size()));
      }
    } catch (IOException changingOrUnreadable) {
      // A state like any other: if it lasts, loading reports it.
      stamps.add(new Stamp(changingOrUnreadable.toString(), FileTime.fromMillis(0), 0));
    }
    return stamps;
  }

  @Override
  public void close() {
    poller.shutdownNow();
  }
}
