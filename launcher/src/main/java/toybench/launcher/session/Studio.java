package toybench.launcher.session;

import toybench.engine.document.SaveFile;
import toybench.launcher.settings.Preferences;
import toybench.launcher.store.Bests;
import toybench.launcher.store.Home;
import toybench.ui.sound.Mixer;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Notices;

/**
 * What the shell lends to an open game.
 *
 * @param keepsRuns false while a picture is taken, so that it leaves no trace in the user's data
 */
public record Studio(
    Home home,
    Preferences preferences,
    SaveFile<Bests> bests,
    Words words,
    Mixer mixer,
    Dialogs dialogs,
    Notices notices,
    Dock dock,
    Desktop desktop,
    boolean keepsRuns) {}
