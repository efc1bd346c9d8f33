package toybench.launcher.cli;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.launcher.session.Opening;

/** The one game that a command needs, and the options of its run. */
final class GameOptions {
  @Parameters(index = "0", paramLabel = "GAME", description = "A game's id, as 'list' prints it.")
  private String gameId = "";

  @Mixin private RunOptions run = new RunOptions();

  Game<?> game(Terminal terminal) {
    return terminal.games().named(gameId);
  }

  /** The keys of the tunables that {@code --set} changes. */
  Set<String> keysSet() {
    return run.keysSet();
  }

  /** As {@link RunOptions#opening}, for this game. */
  Opening opening(Terminal terminal, boolean tolerant, boolean skipTitle, @Nullable BotSkill bot) {
    return run.opening(terminal, game(terminal), tolerant, skipTitle, bot);
  }
}
