package toybench.launcher.session;

import java.util.function.Supplier;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import toybench.editors.tuner.ChangesDialog;
import toybench.editors.tuner.Tuner;
import toybench.engine.content.LiveContent;
import toybench.launcher.studio.Studio;
import toybench.ui.text.Words;

/** Opens and closes a game's tuner, and asks what is to become of its changes. */
final class TunerSeat {
  private final Studio studio;
  private final ChangesDialog changes;

  private final Supplier<Tuner> create;
  private @Nullable Tuner tuner;

  TunerSeat(Studio studio, Words words, LiveContent content, Supplier<Tuner> create) {
    this.studio = studio;
    changes = new ChangesDialog(content, words, studio.dialogs(), studio.notices());
    this.create = create;
  }

  boolean isOpen() {
    return tuner != null;
  }

  boolean hasFocus() {
    return tuner != null && tuner.panel().isFocusWithin();
  }

  boolean press(KeyEvent key, boolean repeat) {
    return tuner != null && !studio.dialogs().showing().get() && tuner.press(key, repeat);
  }

  void toggle() {
    if (tuner == null) {
      tuner = create.get();
      tuner.panel().disableProperty().bind(changes.asking());
      studio.dock().show(tuner);
    } else {
      changes.askOnClosingTuner(this::close);
    }
  }

  /** Runs an action that leaves the game, once any changes are kept or reverted. */
  void beforeLeaving(Runnable leave) {
    changes.askOnLeavingGame(leave);
  }

  void contentChanged() {
    if (tuner != null) {
      tuner.refresh();
    }
  }

  void frame(double seconds) {
    if (tuner != null) {
      tuner.frame(seconds);
    }
  }

  void close() {
    if (tuner != null) {
      tuner.close();
      tuner = null;
      studio.dock().show(null);
    }
  }
}
