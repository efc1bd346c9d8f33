package toybench.launcher.window;

import java.util.function.Function;
import javafx.geometry.Dimension2D;
import javafx.scene.image.Image;
import toybench.engine.run.Replay;
import toybench.engine.sim.Ticks;
import toybench.launcher.session.GameSession;
import toybench.launcher.session.Opening;
import toybench.launcher.share.Film;
import toybench.launcher.store.Home;
import toybench.launcher.studio.Outside;
import toybench.launcher.studio.Reel;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.image.Offscreen;
import toybench.ui.sound.Mixer;
import toybench.ui.widget.Widgets;

/** A game in a shell that nobody sees or hears, stepped tick by tick for a picture or a video. */
public final class HiddenWindow implements Reel {
  /** Time for the title's camera to settle. */
  private static final double TITLE_SECONDS = 2;

  /** The result screen is at rest by then, so later pictures would all look the same. */
  private static final int MOST_TICKS_AFTER_END = 10 * Ticks.PER_SECOND;

  private final Shell shell;
  private final GameSession<?> session;
  private int ticksAfterEnd;

  private HiddenWindow(Home home, Dimension2D size, Function<Shell, GameSession<?>> open) {
    Outside outside = new Outside(Mixer.silent(), new SystemDesktop(), (_, _) -> {}, false);
    shell = new Shell(home, Shell.installedGames(), outside, size);
    session = open.apply(shell);
    Offscreen.layOut(shell.scene());
  }

  /** A replay at the size of a video, without the shell's own buttons and messages. */
  public static Reel playing(Home home, Replay replay) {
    HiddenWindow window =
        new HiddenWindow(
            home, new Dimension2D(Film.WIDTH, Film.HEIGHT), shell -> shell.watch(replay));
    Widgets.mark(window.shell.scene().getRoot(), "filming", true);
    return window;
  }

  /** Takes a picture at some point of a run. Call it from any thread but JavaFX's. */
  public static Image shoot(
      Home home, String gameId, Opening opening, double seconds, Dimension2D size) {
    Toolkit.start();
    HiddenWindow window =
        FxThread.call(() -> new HiddenWindow(home, size, shell -> shell.open(gameId, opening)));
    try {
      FxThread.waitWhile(window::loading);
      return FxThread.call(
          () -> window.advance(Ticks.of(opening.skipTitle() ? seconds : seconds + TITLE_SECONDS)));
    } finally {
      FxThread.run(window::close);
    }
  }

  @Override
  public boolean loading() {
    return session.loading();
  }

  @Override
  public Image advance(int ticks) {
    for (int tick = 0; tick < ticks && ticksAfterEnd < MOST_TICKS_AFTER_END; tick++) {
      session.frame(Ticks.SECONDS);
      if (session.playback().over()) {
        ticksAfterEnd++;
        // The camera frames the city in the room that the result leaves.
        Offscreen.layOut(shell.scene());
      }
    }
    Offscreen.layOut(shell.scene());
    session.frame(0);
    return shell.scene().snapshot(null);
  }

  @Override
  public void close() {
    shell.close();
  }
}
