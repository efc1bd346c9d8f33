package toybench.launcher.window;

import javafx.geometry.Dimension2D;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import toybench.engine.sim.Ticks;
import toybench.launcher.session.GameSession;
import toybench.launcher.session.Opening;
import toybench.launcher.store.Home;
import toybench.ui.sound.Mixer;

/** Takes a picture of the window's scene at some point of a run, stepping there tick by tick. */
public final class Snapshot {
  /** A frame to lay out, then time for the title's camera to settle. */
  private static final double TITLE_SECONDS = 2;

  /** The result screen is at rest by then, so later pictures would all look the same. */
  private static final double AFTER_END_SECONDS = 10;

  private static final long POLL_NANOS = 10_000_000;

  private Snapshot() {}

  public static Image take(
      Home home, String gameId, Opening opening, double seconds, Dimension2D size) {
    Toolkit.start();
    Shell shell =
        Toolkit.call(() ->
            new Shell(home, Shell.installedGames(), new Mixer(), new SystemDesktop(), size, false));
    try {
      GameSession<?> session = Toolkit.call(() -> shell.open(gameId, opening));
      Toolkit.run(() -> layOut(shell.scene()));
      while (Toolkit.call(() -> isLoading(session))) {
        java.util.concurrent.locks.LockSupport.parkNanos(POLL_NANOS);
      }
      return Toolkit.call(() -> {
        advance(shell, session, opening.skipTitle() ? seconds : seconds + TITLE_SECONDS);
        layOut(shell.scene());
        session.frame(0);
        return shell.scene().snapshot(null);
      });
    } finally {
      Toolkit.run(shell::close);
    }
  }

  private static boolean isLoading(GameSession<?> session) {
    session.frame(0);
    return session.loading();
  }

  private static void advance(Shell shell, GameSession<?> session, double seconds) {
    int afterEnd = Ticks.of(AFTER_END_SECONDS);
    for (int tick = 0; tick < Ticks.of(seconds) && afterEnd > 0; tick++) {
      session.frame(Ticks.SECONDS);
      if (session.playback().over()) {
        afterEnd--;
        layOut(shell.scene());
      }
    }
  }

  /** Twice, because the first pass sets the size states that the styles of the second depend on. */
  private static void layOut(Scene scene) {
    for (int pass = 0; pass < 2; pass++) {
      scene.getRoot().applyCss();
      scene.getRoot().layout();
    }
  }
}
