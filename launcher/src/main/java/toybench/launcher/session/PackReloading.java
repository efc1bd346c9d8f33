package toybench.launcher.session;

import javafx.application.Platform;
import toybench.engine.content.LiveContent;
import toybench.engine.content.PackContent;
import toybench.engine.content.PackWatcher;
import toybench.ui.text.Words;
import toybench.ui.widget.Notices;

/** Brings changes to the pack's files into an open game, and says what came of them. */
final class PackReloading implements AutoCloseable {
  private final LiveContent content;
  private final Notices notices;
  private final Words words;
  private final PackWatcher watcher;
  private boolean closed;

  PackReloading(LiveContent content, Notices notices, Words words) {
    this.content = content;
    this.notices = notices;
    this.words = words;
    watcher = new PackWatcher(content.pack(), pack -> Platform.runLater(() -> reload(pack)));
  }

  void start() {
    watcher.start();
  }

  @Override
  public void close() {
    closed = true;
    watcher.close();
  }

  private void reload(PackContent pack) {
    if (closed) {
      return;
    }
    boolean changed = content.reload(pack);
    notices.clearWarnings();
    pack.problems().forEach(problem -> notices.warn(problem.toString()));
    if (changed && pack.problems().isEmpty()) {
      notices.inform(words.get("pack.reloaded"));
    }
  }
}
