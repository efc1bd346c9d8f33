package toybench.editors.lab;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import toybench.editors.frame.EditorHost;
import toybench.engine.content.LiveContent;
import toybench.engine.run.Replay;
import toybench.engine.sim.Game;
import toybench.ui.game.GameFront;

/**
 * What the shell lends to the lab.
 *
 * @param content a game's content under the user's pack
 * @param presets the file of a game's tuner presets, by the game's id
 * @param watch plays a replay over the lab, until Esc or its end
 */
public record LabHost(
    EditorHost shell,
    List<GameFront<?>> games,
    Function<Game<?>, LiveContent> content,
    Function<String, Path> presets,
    Consumer<Replay> watch) {}
