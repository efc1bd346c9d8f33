package toybench.launcher.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.engine.sim.Game;
import toybench.launcher.session.Opening;
import toybench.launcher.window.AppWindow;

@Command(name = "replay", description = "Watches a replay, or checks it.")
final class ReplayCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "FILE", description = "The replay.")
  private Path file = Path.of("");

  @Option(
      names = "--verify",
      description = "Plays it with no window; exits 1 if it does not match.")
  private boolean verify;

  @Option(names = "--json", description = "With --verify: prints the run as 'sim' does.")
  private boolean json;

  ReplayCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    ReplayFile opened = ReplayFile.read(Replay.source(file), terminal.games());
    if (verify) {
      return verify(opened);
    }
    Game<?> game = opened.script().game();
    AppWindow.run(
        terminal.home(),
        shell ->
            shell
                .open(game.id(), Opening.atTitle(shell.usersContent(game)))
                .watch(opened.replay()));
    return Toybench.YES;
  }

  private int verify(ReplayFile opened) {
    Optional<String> mismatch = opened.replay().mismatch(opened.script());
    Run<?> run = opened.script().play();
    if (json) {
      terminal.printJson(RunReport.toJson(run).put("verified", mismatch.isEmpty()));
    } else if (mismatch.isEmpty()) {
      terminal.out().println("Verified: " + RunReport.toText(run));
    }
    mismatch.ifPresent(why -> terminal.err().println(file + ": mismatch: " + why));
    return mismatch.isEmpty() ? Toybench.YES : Toybench.NO;
  }
}
