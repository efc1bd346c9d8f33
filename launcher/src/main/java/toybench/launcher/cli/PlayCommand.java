package toybench.launcher.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import toybench.launcher.session.Opening;
import toybench.launcher.window.AppWindow;

@Command(name = "play", description = "Opens a game at its title screen.")
final class PlayCommand implements Runnable {
  private final Terminal terminal;

  @Mixin private GameOptions options = new GameOptions();

  PlayCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    String gameId = options.game(terminal).id();
    Opening opening = options.opening(terminal, true, false, null);
    AppWindow.run(terminal.home(), shell -> shell.open(gameId, opening));
  }
}
