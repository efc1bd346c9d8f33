package toybench.launcher.session;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import toybench.launcher.usage.Usage;
import toybench.ui.game.GameHost;
import toybench.ui.input.CommonAction;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** The pause dialog. */
final class PauseDialog {
  private PauseDialog() {}

  /** In an editor's trial run there is no title to go to, and the way out leads to the editor. */
  static void open(Dialogs dialogs, GameHost host, Optional<Node> gameCard, boolean trial) {
    Words words = host.words();
    VBox card = Dialogs.card("pause-dialog", words.text("paused"));
    gameCard.filter(_ -> !trial).ifPresent(card.getChildren()::add);
    Button resume =
        Widgets.button(
            "resume",
            Icon.PLAY,
            words.text("resume"),
            () -> dialogs.close(card),
            "large",
            Dialogs.FIRST_FOCUS);
    Button restart =
        Widgets.button("restart", Icon.RESET, words.text("restart"), host.flow()::play, "quiet");
    Button home =
        Widgets.button(
            "home",
            trial ? Icon.PENCIL : Icon.HOME,
            words.text(trial ? "trial.leave" : "home"),
            host.flow()::home,
            "quiet");
    Button settings =
        Widgets.iconButton(
            "pause-settings", Icon.SETTINGS, words.text("settings"), host::openSettings);
    card.getChildren()
        .addAll(
            Widgets.growing(resume),
            Widgets.row(
                "pause-actions",
                Widgets.growing(restart),
                Widgets.growing(home),
                Widgets.styled(settings, "quiet")));
    card.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (host.controls().bindingOf(CommonAction.PAUSE).keys().contains(event.getCode())) {
            dialogs.close(card);
          }
        });
    host.note(new Usage.ScreenView("pause"));
    dialogs.open(card);
  }
}
