package toybench.launcher.session;

import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import toybench.ui.game.RunKind;
import toybench.ui.hud.ActionChips;
import toybench.ui.hud.TouchControls;
import toybench.ui.input.ControlNames;
import toybench.ui.input.Controls;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/**
 * What the shell lays over every running game: the pause button, the label of an unranked run, and
 * the game's buttons as key chips or as touch controls.
 */
final class PlayOverlay {

  private final SessionHost host;
  private final Words words;
  private final boolean keyChips;
  private final ObjectProperty<RunKind> kind = new SimpleObjectProperty<>(RunKind.RANKED);
  private final BooleanProperty rewound = new SimpleBooleanProperty();
  private final Region chips;
  private final TouchControls touch;
  private final StackPane layer;
  private boolean trial;

  PlayOverlay(SessionHost host, boolean keyChips) {
    this.host = host;
    this.keyChips = keyChips;
    words = host.words();
    Controls controls = host.controls();
    Button button = Widgets.iconButton("pause", Icon.PAUSE, words.text("pause"), host::pause);
    // Space is a game's button, and must not press this one.
    button.setFocusTraversable(false);
    Label badge = Widgets.label(words.following(this::badgeText, kind, rewound), "run-badge");
    badge.setId("run-badge");
    badge.setMouseTransparent(true);
    badge.visibleProperty().bind(kind.isNotEqualTo(RunKind.RANKED));
    chips = ActionChips.create(host.actions(), new ControlNames(controls, words));
    StackPane.setAlignment(chips, Pos.BOTTOM_CENTER);
    touch = new TouchControls(controls, host.actions());
    Stream.of(chips, button, badge).forEach(Widgets::cached);
    layer = Widgets.styled(new StackPane(chips, touch, button, badge), "play-overlay");
    layer.setPickOnBounds(false);
    layer.setMinSize(0, 0);
  }

  StackPane node() {
    return layer;
  }

  /** Whether the touch controls are the ones shown. */
  boolean touching() {
    return touch.isVisible();
  }

  /** The badge then says how to get back to the editor. Call it before the first update. */
  void labelAsTrial() {
    trial = true;
  }

  void update(RunKind runKind, boolean wasRewound, boolean takesInput) {
    rewound.set(wasRewound);
    kind.set(runKind);
    touch.setVisible(host.touchControlsShown());
    chips.setVisible(keyChips && !touch.isVisible());
    if (!takesInput) {
      touch.relax();
    }
  }

  private String badgeText() {
    if (trial) {
      return words.get(kind.get() == RunKind.REPLAY ? "badge.trialReplay" : "badge.trial");
    }
    if (rewound.get()) {
      return words.get(kind.get() == RunKind.TUNED ? "badge.tunedRewound" : "badge.rewound");
    }
    return kind.get() == RunKind.RANKED ? "" : words.get("badge." + Words.keyOf(kind.get()));
  }
}
