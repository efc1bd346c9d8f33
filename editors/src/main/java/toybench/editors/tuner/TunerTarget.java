package toybench.editors.tuner;

import java.nio.file.Path;
import java.util.function.Consumer;
import toybench.engine.content.LiveContent;
import toybench.engine.run.Playback;
import toybench.ui.text.Words;
import toybench.ui.widget.Notices;

/**
 * The open game, as the tuner sees it.
 *
 * @param words the game's, which name its gauges and may translate its help
 * @param focusGame hands the keyboard back to the game
 * @param requestClose asks the shell to close the tuner
 */
public record TunerTarget(
    LiveContent content,
    Playback<?> playback,
    Words words,
    Path presetsFile,
    Notices notices,
    Consumer<Boolean> showColliders,
    Runnable focusGame,
    Runnable requestClose) {}
