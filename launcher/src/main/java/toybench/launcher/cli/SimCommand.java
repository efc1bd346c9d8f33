package toybench.launcher.cli;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import toybench.engine.BadInputException;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.launcher.session.Opening;

@Command(name = "sim", description = "Lets a bot play with no window.")
final class SimCommand implements Runnable {
  private final Terminal terminal;

  @Mixin private GameOptions options = new GameOptions();

  @Option(
      names = "--bot",
      paramLabel = "BOT",
      description = "idle, casual (the default) or expert.")
  private BotSkill skill = BotSkill.CASUAL;

  @Option(names = "--runs", paramLabel = "N", description = "How many runs, seeds counting up.")
  private int runs = 1;

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "Saves the (last) run as a replay.")
  private @Nullable Path recordTo;

  @Option(names = "--json", description = "Prints one line of JSON for each run.")
  private boolean json;

  SimCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    if (runs < 1) {
      throw new BadInputException("--runs: found " + runs + "; allowed: 1 or more");
    }
    play(options.game(terminal), options.opening(terminal, false, true, skill));
  }

  private <S extends Simulation<S>> void play(Game<S> game, Opening opening) {
    RunSetup first = opening.setup(game, Map.of());
    for (int index = 0; index < runs; index++) {
      RunSetup setup = first.withSeed(first.seed() + index);
      Run<S> run = new Run<>(game, opening.content().current(), setup);
      run.playOut(game.bot(skill, setup.seed()));
      if (recordTo != null && index == runs - 1) {
        Replay.of(run, opening.content().pack().builtIn()).save(recordTo);
      }
      RunReport.print(run, json, terminal);
    }
  }
}
