package toybench.editors.tuner;

import java.nio.file.Path;
import java.util.Optional;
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
 * @param openLab takes the changes to the Balance lab; empty where the game cannot be left for it
 */
public record TunerTarget(
    LiveContent content,
    Playback<?> playback,
    Words words,
    Path presetsFile,
    Notices notices,
    Consumer<Boolean> showColliders,
    Runnable focusGame,
    Runnable requestClose,
    Optional<Runnable> openLab) {}
