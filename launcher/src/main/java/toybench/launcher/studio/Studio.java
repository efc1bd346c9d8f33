package toybench.launcher.studio;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import toybench.engine.BadInputException;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.content.PackContent;
import toybench.engine.document.SaveFile;
import toybench.engine.document.UserFiles;
import toybench.engine.run.Replay;
import toybench.engine.sim.Game;
import toybench.launcher.settings.Preferences;
import toybench.launcher.store.Bests;
import toybench.launcher.store.Home;
import toybench.launcher.usage.UsageLog;
import toybench.ui.sound.Mixer;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Notices;

/**
 * What the shell lends to an open game.
 *
 * @param reels makes a window that nobody sees, playing a replay
 */
public record Studio(
    Home home,
    Preferences preferences,
    SaveFile<Bests> bests,
    Words words,
    Dialogs dialogs,
    Notices notices,
    Dock dock,
    UsageLog usage,
    Outside outside,
    Function<Replay, Reel> reels) {

  public Mixer mixer() {
    return outside.mixer();
  }

  /** Opens a page in the browser. If there is none, copies its address and says so. */
  public void showPage(URI page) {
    outside.desktop().show(page, () -> copyInstead("unopened.page", page.toString()));
  }

  /** Opens a folder in the file manager. If there is none, copies its path and says so. */
  public void showFolder(Path folder) {
    outside
        .desktop()
        .show(
            folder.toUri(),
            () -> copyInstead("unopened.folder", folder.toAbsolutePath().toString()));
  }

  /** Saves an error's stack trace as the error log, and says whether it could. */
  public boolean log(Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    try {
      UserFiles.save(home.errorLog(), trace.toString().getBytes(StandardCharsets.UTF_8));
      return true;
    } catch (BadInputException unsaved) {
      notices.warn(String.valueOf(unsaved.getMessage()));
      return false;
    }
  }

  /** A game's part of the user's pack. */
  public Pack packOf(Game<?> game) {
    return Pack.in(home.pack(), game.content().builtIn());
  }

  /** A game's content under the user's pack. A broken file costs a notice, and only that file. */
  public LiveContent usersContent(Game<?> game) {
    Pack pack = packOf(game);
    PackContent loaded = pack.load();
    loaded.problems().forEach(problem -> notices.warn(problem.toString()));
    return new LiveContent(pack, loaded.content(), Map.of());
  }

  private void copyInstead(String notice, String address) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, address));
    notices.warn(words.get(notice, address));
  }
}
