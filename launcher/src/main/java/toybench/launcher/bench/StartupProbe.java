package toybench.launcher.bench;

import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import toybench.ui.fx.FirstFrame;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;

/** What a process does when it is started only to be timed: it draws a frame, says so and ends. */
public enum StartupProbe {
  LAUNCHER,
  BARE;

  /** Names the probe. It is no option, since the launcher with no arguments is what is timed. */
  public static final String VARIABLE = "TOYBENCH_STARTUP_PROBE";

  static final String DRAWN = "drawn";

  /** A window as large as the launcher's, with one label in it. */
  public static void showBareWindow() {
    Toolkit.start();
    FxThread.run(() -> {
      Stage stage = new Stage();
      stage.setScene(new Scene(new StackPane(new Label("Toybench")), 1280, 720));
      stage.show();
      endAtFirstFrame();
    });
  }

  /** Call it on the JavaFX thread, in the same turn as the window is shown. */
  public static void endAtFirstFrame() {
    FirstFrame.then(() -> {
      System.out.println(DRAWN);
      Runtime.getRuntime().halt(0);
    });
  }
}
