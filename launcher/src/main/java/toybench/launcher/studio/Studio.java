package toybench.launcher.studio;

import java.util.function.Function;
import toybench.engine.document.SaveFile;
import toybench.engine.run.Replay;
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
}
