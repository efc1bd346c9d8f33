package toybench.launcher.window;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import toybench.launcher.session.GameSession;
import toybench.launcher.studio.Studio;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** Keeps what is needed to look into an unexpected error, and words it for the user. */
record FailureReport(Studio studio, @Nullable GameSession<?> session) {
  /** Saves the stack trace and the open game's run, and returns the lines to show. */
  List<Node> write(Throwable failure) {
    Words words = studio.words();
    List<Node> lines = new ArrayList<>();
    lines.add(Widgets.paragraph(words.text("failure.cause", failure.toString())));
    if (session != null) {
      lines.add(Widgets.paragraph(words.text("failure.replay", session.keepFailedRun()), "soft"));
    }
    if (studio.log(failure)) {
      lines.add(Widgets.paragraph(words.text("failure.log", studio.home().errorLog()), "soft"));
    }
    return lines;
  }
}
