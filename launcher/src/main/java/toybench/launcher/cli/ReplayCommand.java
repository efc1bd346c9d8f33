package toybench.launcher.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.launcher.share.Film;
import toybench.launcher.window.AppWindow;
import toybench.launcher.window.HiddenWindow;
import toybench.ui.fx.Toolkit;

@Command(name = "replay", description = "Watches, checks or films a replay.")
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

  @Option(
      names = "--video",
      paramLabel = "OUT.mp4",
      description = "Films it instead of showing it.")
  private @Nullable Path video;

  ReplayCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    ReplayFile opened = ReplayFile.read(Replay.source(file), terminal.games());
    if (!verify && video == null) {
      AppWindow.run(terminal.home(), shell -> shell.watch(opened.replay()));
      return Toybench.YES;
    }
    Run<?> run = opened.script().play();
    Optional<String> mismatch = opened.replay().mismatch(opened.script(), run);
    if (verify) {
      report(run, mismatch.isEmpty());
    }
    mismatch.ifPresent(why -> terminal.err().println(file + ": mismatch: " + why));
    if (verify && mismatch.isPresent()) {
      return Toybench.NO;
    }
    if (video != null) {
      film(opened.replay(), run.tick(), video);
    }
    return Toybench.YES;
  }

  private void report(Run<?> run, boolean verified) {
    if (json) {
      terminal.printJson(RunReport.toJson(run).put("verified", verified));
    } else if (verified) {
      terminal.out().println("Verified: " + RunReport.toText(run));
    }
  }

  private void film(Replay replay, int ticks, Path out) {
    Toolkit.start();
    Film.Progress progress =
        (_, number, total) -> {
          if (10 * number / total > 10 * (number - 1) / total) {
            terminal.err().println("Frame " + number + " of " + total);
          }
        };
    new Film(() -> HiddenWindow.playing(terminal.home(), replay), ticks, progress).shoot(out);
    terminal.out().println(out);
  }
}
