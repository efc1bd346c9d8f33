package toybench.launcher.window;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import toybench.ui.fx.FirstFrame;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** Says that something is opening, for work that holds the window still while it lasts. */
final class BusySign {
  private final Label sign;
  private boolean onScreen;
  private boolean working;

  BusySign(Words words) {
    sign = Widgets.label(words.text("opening"), "busy-sign");
    sign.setId("busy");
    sign.setVisible(false);
  }

  Node node() {
    return sign;
  }

  /** Until a window is drawing, nobody would see the sign, and work is done at once. */
  void windowDrawn() {
    onScreen = true;
  }

  /** Does the work once the sign is drawn. A second click that comes before then is dropped. */
  void during(Runnable work) {
    if (!onScreen || working) {
      work.run();
    } else if (!sign.isVisible()) {
      sign.setVisible(true);
      FirstFrame.then(() -> Platform.runLater(() -> finish(work)));
    }
  }

  private void finish(Runnable work) {
    working = true;
    try {
      work.run();
    } finally {
      working = false;
      sign.setVisible(false);
    }
  }
}
