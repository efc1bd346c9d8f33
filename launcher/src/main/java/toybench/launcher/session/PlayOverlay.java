package toybench.launcher.session;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import toybench.ui.game.RunKind;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/**
 * What the shell lays over every running game: the pause button, and the label of an unranked run.
 */
final class PlayOverlay {
  private final Words words;
  private final ObjectProperty<RunKind> kind = new SimpleObjectProperty<>(RunKind.RANKED);
  private final StackPane layer;

  PlayOverlay(Words words, Runnable pause) {
    this.words = words;
    Button button = Widgets.iconButton("pause", Icon.PAUSE, words.text("pause"), pause);
    // Space is a game's button, and must not press this one.
    button.setFocusTraversable(false);
    Label badge = Widgets.label(words.following(this::badgeText, kind), "run-badge");
    badge.setId("run-badge");
    badge.setMouseTransparent(true);
    badge.visibleProperty().bind(kind.isNotEqualTo(RunKind.RANKED));
    layer = Widgets.styled(new StackPane(button, badge), "play-overlay");
    layer.setPickOnBounds(false);
  }

  StackPane node() {
    return layer;
  }

  void label(RunKind runKind) {
    kind.set(runKind);
  }

  private String badgeText() {
    return kind.get() == RunKind.RANKED ? "" : words.get("run." + Words.keyOf(kind.get()));
  }
}
