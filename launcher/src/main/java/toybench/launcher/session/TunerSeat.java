package toybench.launcher.session;

import java.util.Optional;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import toybench.editors.tuner.ChangesDialog;
import toybench.editors.tuner.Tuner;
import toybench.editors.tuner.TunerTarget;
import toybench.engine.content.LiveContent;
import toybench.launcher.studio.Studio;
import toybench.ui.game.Delay;
import toybench.ui.text.Words;

/** Opens and closes a game's tuner, and asks what is to become of its changes. */
final class TunerSeat {
  /** By then the game has drawn its first frames, and can spare a core. */
  private static final double PREPARE_AFTER_SECONDS = 2;

  private final Studio studio;
  private final ChangesDialog changes;

  private final TunerTarget target;
  private final Delay preparing = new Delay();
  private @Nullable Tuner tuner;

  TunerSeat(
      Studio studio,
      GameSession<?> session,
      Words words,
      LiveContent content,
      ViewSeat<?> seat,
      Exits exits) {
    this.studio = studio;
    changes = new ChangesDialog(content, words, studio.dialogs(), studio.notices());
    target =
        new TunerTarget(
            content,
            session.playback(),
            words,
            studio.home().presets(session.front().game().id()),
            studio.notices(),
            shown -> seat.view().setShowColliders(shown),
            session::focusGame,
            this::toggle,
            Optional.ofNullable(exits.lab())
                .map(lab -> () -> lab.accept(content, session.setup())));
    if (studio.outside().attended()) {
      // The first listing of a game's numbers is slow, and F1 would have to wait for it.
      Runnable list = content.pack().builtIn()::tunables;
      preparing.after(
          PREPARE_AFTER_SECONDS, () -> Thread.ofPlatform().name("tunables").daemon().start(list));
    }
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
      tuner = new Tuner(target);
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
    preparing.advance(seconds);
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
