package toybench.launcher.window;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.launcher.session.GameSession;
import toybench.launcher.studio.Studio;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Widgets;

/** Keeps what is needed to look into an unexpected error, and words it for the user. */
record FailureReport(Studio studio, List<Node> lines) {
  /** Saves the stack trace and the open game's run. */
  static FailureReport write(Studio studio, @Nullable GameSession<?> session, Throwable failure) {
    Words words = studio.words();
    List<Node> lines = new ArrayList<>();
    lines.add(Widgets.paragraph(words.text("failure.cause", failure.toString())));
    if (session != null) {
      lines.add(Widgets.paragraph(words.text("failure.replay", session.keepFailedRun()), "soft"));
    }
    if (studio.log(failure)) {
      lines.add(Widgets.paragraph(words.text("failure.log", studio.home().errorLog()), "soft"));
    }
    return new FailureReport(studio, lines);
  }

  void show(Runnable onClosed) {
    VBox card = Dialogs.card("failure-dialog", studio.words().text("failure"));
    Runnable close =
        () -> {
          studio.dialogs().close(card);
          onClosed.run();
        };
    card.getChildren().addAll(lines);
    card.getChildren()
        .add(
            Widgets.button(
                "failure-close",
                studio.words().text("close"),
                close,
                "primary",
                Dialogs.FIRST_FOCUS));
    studio.dialogs().open(card);
  }
}
