package toybench.launcher.window;

import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import toybench.launcher.store.Settings;
import toybench.ui.fx.Quality;
import toybench.ui.fx.QualityGovernor;

/** Keeps a scene's quality where the settings fix it, or where the frame rate allows. */
final class QualityControl {
  private final QualityGovernor governor = new QualityGovernor();
  private final Scene scene;
  private final ObservableValue<Settings.Graphics> setting;
  private final boolean attended;

  /** Pictures and videos, which nobody attends, are left at full quality. */
  QualityControl(Scene scene, ObservableValue<Settings.Graphics> setting, boolean attended) {
    this.scene = scene;
    this.setting = setting;
    this.attended = attended;
    setting.subscribe(_ -> afterFrame(0, false));
  }

  void afterFrame(double seconds, boolean inPlay) {
    if (attended) {
      Quality.of(scene)
          .set(
              switch (setting.getValue()) {
                case AUTO -> governor.afterFrame(seconds, inPlay);
                case LOW -> Quality.LOW;
                case MEDIUM -> Quality.MEDIUM;
                case HIGH -> Quality.HIGH;
              });
    }
  }
}
