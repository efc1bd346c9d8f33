package toybench.ui.fx;

import javafx.animation.AnimationTimer;

/** Runs something once a window that has just been shown is really drawn. */
public final class FirstFrame extends AnimationTimer {
  private final Runnable action;
  private boolean handedOver;

  private FirstFrame(Runnable action) {
    this.action = action;
  }

  public static void then(Runnable action) {
    new FirstFrame(action).start();
  }

  @Override
  public void handle(long now) {
    if (handedOver) {
      stop();
      FxThread.awaitDrawing();
      action.run();
    }
    handedOver = true;
  }
}
