package toybench.launcher.window;

import java.util.List;
import javafx.event.ActionEvent;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import toybench.launcher.settings.Preferences;
import toybench.ui.sound.Mixer;
import toybench.ui.sound.SoundId;

/** Gives every menu its ticks and clicks, and the mixer its volumes. */
final class MenuSounds {
  private static final SoundId MOVE = new SoundId("shell", "move");
  private static final SoundId SELECT = new SoundId("shell", "select");
  static final SoundId BACK = new SoundId("shell", "back");
  static final SoundId NOTICE = new SoundId("shell", "notice");
  static final SoundId ERROR = new SoundId("shell", "error");

  private MenuSounds() {}

  static void install(Scene scene, Mixer mixer, Preferences preferences) {
    mixer.preload(List.of(MOVE, SELECT, BACK, NOTICE, ERROR));
    preferences.musicVolume().subscribe(volume -> mixer.setMusicVolume(volume.doubleValue()));
    preferences.effectsVolume().subscribe(volume -> mixer.setEffectsVolume(volume.doubleValue()));
    preferences.muted().subscribe(mixer::setMuted);
    // The only way to judge the effects' volume is to hear one.
    preferences.effectsVolume().addListener((_, _, _) -> mixer.play(MOVE));
    scene.addEventFilter(ActionEvent.ACTION, _ -> mixer.play(SELECT));
    scene
        .focusOwnerProperty()
        .subscribe((before, now) -> {
          if (before instanceof Control && now instanceof Control) {
            mixer.play(MOVE);
          }
        });
  }
}
