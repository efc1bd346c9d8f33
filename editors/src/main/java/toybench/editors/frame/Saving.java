package toybench.editors.frame;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.application.Platform;
import toybench.editors.document.Autosave;
import toybench.editors.document.Draft;
import toybench.engine.BadInputException;
import toybench.ui.text.Words;

/** Saves a draft, and asks the questions that go with saving and closing. */
final class Saving<D> implements AutoCloseable {
  private static final int MOST_NAMED = 4;

  private final EditorHost host;
  private final Words words;
  private final Subject<D> subject;
  private final Draft<D> draft;
  private final Autosave autosave;

  Saving(EditorHost host, Words words, Subject<D> subject, Draft<D> draft, Path recoverySlot) {
    this.host = host;
    this.words = words;
    this.subject = subject;
    this.draft = draft;
    autosave =
        new Autosave(
            draft,
            recoverySlot,
            why -> Platform.runLater(() -> host.notices().warn(words.get("recovery.failed", why))));
  }

  /** {@code then} is run only if the document gets saved. */
  void save(Runnable then) {
    if (draft.path().isEmpty() && movable()) {
      saveAs(then);
      return;
    }
    Path file = draft.path().orElse(subject.pack().folder());
    draft.checkDisk();
    List<String> commented = draft.commented();
    if (!draft.contested().isEmpty()) {
      confirm("overwrite", draft.contested(), file, then);
    } else if (!commented.isEmpty()) {
      confirm("comments", commented, file, then);
    } else {
      write(file, then);
    }
  }

  /** Whether the user may choose where the document goes. */
  boolean movable() {
    return subject instanceof FileSubject<D>;
  }

  void saveAs(Runnable then) {
    if (subject instanceof FileSubject<D> named) {
      new SaveDialog(host, words, named)
          .open(subject.title(draft.state()), (title, file) -> saveAs(named, title, file, then));
    }
  }

  void beforeClosing(Runnable close) {
    draft.checkDisk();
    if (!draft.unsaved().get()) {
      close.run();
      return;
    }
    // A second click on the window's close button must not stack a second question.
    host.dialogs().closeAll();
    question("unsaved", subject.title(draft.state()))
        .or("save", () -> save(close))
        .or(
            "discard",
            () -> {
              autosave.discard();
              close.run();
            })
        .ask();
  }

  @Override
  public void close() {
    autosave.close();
  }

  private void saveAs(FileSubject<D> named, String title, Path file, Runnable then) {
    if (!title.isEmpty() && !title.equals(subject.title(draft.state()))) {
      draft.history().commit("rename", named.retitled(draft.state(), title));
    }
    if (draft.path().equals(Optional.of(file.toAbsolutePath().normalize()))) {
      save(then);
    } else if (Files.exists(file)) {
      confirm("replace", List.of(String.valueOf(file.getFileName())), file, then);
    } else {
      write(file, then);
    }
  }

  private void confirm(String id, List<String> names, Path file, Runnable then) {
    String shown = names.stream().limit(MOST_NAMED).collect(Collectors.joining(", "));
    int more = names.size() - MOST_NAMED;
    Question question =
        question(id, more > 0 ? shown + " " + words.get("problems.more", more) : shown);
    orElsewhere(question.or("overwrite", () -> write(file, then)), then).ask();
  }

  private void write(Path file, Runnable then) {
    try {
      draft.save(file);
    } catch (BadInputException failure) {
      orElsewhere(question("notSaved", String.valueOf(failure.getMessage())), then)
          .or("retry", () -> write(file, then))
          .ask();
      return;
    }
    if (movable()) {
      host.recent().update(recent -> recent.with(file));
    }
    host.notices().inform(subject.savedNotice(draft.state(), draft.path().orElseThrow(), words));
    then.run();
  }

  private Question orElsewhere(Question question, Runnable then) {
    return movable() ? question.or("saveAs", () -> saveAs(then)) : question;
  }

  private Question question(String id, String argument) {
    return new Question(words, host.dialogs(), id, words.get(id + ".text", argument));
  }
}
