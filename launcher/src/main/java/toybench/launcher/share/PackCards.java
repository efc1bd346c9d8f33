package toybench.launcher.share;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import toybench.engine.BadInputException;
import toybench.engine.archive.ZipFiles;
import toybench.engine.archive.ZipRefusal;
import toybench.engine.json.Problem;
import toybench.ui.text.Words;
import toybench.ui.theme.Theme;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.Widgets;

/** What the dialogs about packs are made of, and the wait and the refusal that they share. */
record PackCards(Dialogs dialogs, Words words) {
  private static final int MOST_LISTED = 12;

  /** Does some work on files off the window's thread, and then goes on or says why it failed. */
  <T> void work(String failureHeading, Supplier<T> job, Consumer<T> then) {
    VBox waiting = card("pack-working", "pack.working");
    dialogs.open(waiting, () -> {});
    // Not a daemon: closing the window must not stop a pack from being added whole.
    Thread.ofPlatform()
        .name("pack-sharing")
        .daemon(false)
        .start(() -> {
          try {
            T result = job.get();
            finish(waiting, () -> then.accept(result));
          } catch (BadInputException refused) {
            finish(waiting, () -> refuse(failureHeading, refused));
          } catch (RuntimeException | Error fault) {
            finish(
                waiting,
                () -> {
                  throw fault;
                });
          }
        });
  }

  VBox card(String id, String heading) {
    VBox card = Dialogs.card(id, words.text(heading));
    card.getStylesheets().add(Theme.resource(PackCards.class, "packs.css"));
    return card;
  }

  void open(VBox card) {
    dialogs.open(card);
  }

  /** The one button of a card that only tells something. */
  Button closer(VBox card, String key) {
    return Widgets.button(
        "pack-close", words.text(key), () -> dialogs.close(card), "primary", Dialogs.FIRST_FOCUS);
  }

  void say(VBox into, String style, String key, Object... arguments) {
    into.getChildren().add(Widgets.paragraph(words.text(key, arguments), style));
  }

  /** Adds some lines, or the first few of many. */
  void list(VBox into, String style, List<String> lines) {
    for (String line : lines.subList(0, Math.min(lines.size(), MOST_LISTED))) {
      into.getChildren().add(line(line, style));
    }
    if (lines.size() > MOST_LISTED) {
      say(into, style, "pack.more", lines.size() - MOST_LISTED);
    }
  }

  /** Adds any problems under a heading, with their files named from the top of a folder or zip. */
  void listProblems(VBox into, String heading, List<Problem> problems, Path top) {
    if (!problems.isEmpty()) {
      VBox panel = panel(into, "pack-broken");
      say(panel, "strong", heading);
      list(panel, "refusal", problems.stream().map(problem -> describe(problem, top)).toList());
    }
  }

  /** Adds a box for things that belong together. */
  static VBox panel(VBox into, String style) {
    VBox panel = Widgets.styled(Widgets.column("pack-panel"), style);
    into.getChildren().add(panel);
    return panel;
  }

  static Label line(String text, String style) {
    Label line = Widgets.paragraph(style);
    line.setText(text);
    return line;
  }

  private static String describe(Problem problem, Path top) {
    String file = problem.file().replace(top + File.separator, "");
    String line = problem.line() > 1 ? ":" + problem.line() : "";
    String path = problem.path().isEmpty() ? "" : problem.path() + ": ";
    return file + line + ": " + path + problem.message();
  }

  private void finish(VBox waiting, Runnable next) {
    Platform.runLater(() -> {
      dialogs.close(waiting);
      next.run();
    });
  }

  private void refuse(String heading, BadInputException refused) {
    VBox card = card("pack-refused", heading);
    String why =
        refused instanceof ZipRefusal refusal
            ? words.get(
                "pack.refusal." + Words.keyOf(refusal.reason()),
                ZipFiles.MAX_ENTRIES,
                ZipFiles.MAX_MEGABYTES)
            : String.valueOf(refused.getMessage());
    card.getChildren().addAll(line(why, "pack-why"), new EvenButtons(closer(card, "close")));
    open(card);
  }
}
