package toybench.launcher.cli;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.geometry.Dimension2D;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.engine.sim.BotSkill;
import toybench.launcher.session.Opening;
import toybench.launcher.window.HiddenWindow;
import toybench.ui.image.Png;

@Command(name = "shot", description = "Takes a picture of the window at some point of a bot's run.")
final class ShotCommand implements Runnable {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,4})[xX×](\\d{1,4})");
  private static final int SMALLEST = 200;
  private static final int LARGEST = 4096;

  private final Terminal terminal;

  @Mixin private GameOptions options = new GameOptions();

  @Option(
      names = "--at",
      paramLabel = "SECONDS",
      description = "Game time; past the end, the result.")
  private double seconds;

  @Option(names = "--title", description = "Shows the title screen instead of a run.")
  private boolean title;

  @Option(names = "--out", required = true, paramLabel = "FILE.png", description = "The picture.")
  private Path out = Path.of("");

  @Option(names = "--size", paramLabel = "WxH", description = "In pixels; 1280x720 by default.")
  private String size = "1280x720";

  @Option(
      names = "--bot",
      paramLabel = "BOT",
      description = "idle, casual (the default) or expert.")
  private BotSkill skill = BotSkill.CASUAL;

  ShotCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    AtOption.check(seconds);
    String gameId = options.game(terminal).id();
    Opening opening = options.opening(terminal, false, !title, skill);
    UserFiles.save(
        out, Png.encode(HiddenWindow.shoot(terminal.home(), gameId, opening, seconds, size())));
    terminal.out().println(out);
  }

  private Dimension2D size() {
    Matcher sides = SIZE.matcher(size);
    if (sides.matches()) {
      int width = Integer.parseInt(sides.group(1));
      int height = Integer.parseInt(sides.group(2));
      if (Math.min(width, height) >= SMALLEST && Math.max(width, height) <= LARGEST) {
        return new Dimension2D(width, height);
      }
    }
    throw new BadInputException(
        "--size: found \"%s\"; allowed: WIDTHxHEIGHT, each from %d to %d"
            .formatted(size, SMALLEST, LARGEST));
  }
}
