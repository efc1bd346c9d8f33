package toybench.editors.frame;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import toybench.editors.document.Autosave;
import toybench.editors.document.Draft;
import toybench.editors.document.FileNames;
import toybench.engine.BadInputException;
import toybench.ui.text.Words;

/** Saves a draft, and asks the questions that go with saving and closing. */
final class Saving<D> implements AutoCloseable {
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
    Path file = draft.path().orElse(null);
    if (file == null) {
      saveAs(then);
      return;
    }
    draft.checkDisk();
    Draft.Disk disk = draft.disk().getValue();
    if (disk == Draft.Disk.CHANGED || disk == Draft.Disk.BROKEN) {
      confirm("overwrite", file, then);
    } else if (draft.commented() && disk == Draft.Disk.SAME) {
      confirm("comments", file, then);
    } else {
      write(file, then);
    }
  }

  void saveAs(Runnable then) {
    new SaveDialog(host, words, subject)
        .open(subject.title(draft.state()), (title, file) -> saveAs(title, file, then));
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

  private void saveAs(String title, Path file, Runnable then) {
    if (!title.isEmpty() && !title.equals(subject.title(draft.state()))) {
      draft.history().commit("rename", subject.retitled(draft.state(), title));
    }
    if (draft.path().equals(Optional.of(file.toAbsolutePath().normalize()))) {
      save(then);
    } else if (Files.exists(file)) {
      confirm("replace", file, then);
    } else {
      write(file, then);
    }
  }

  private void confirm(String id, Path file, Runnable then) {
    question(id, String.valueOf(file.getFileName()))
        .or("overwrite", () -> write(file, then))
        .or("saveAs", () -> saveAs(then))
        .ask();
  }

  private void write(Path file, Runnable then) {
    try {
      draft.save(file);
    } catch (BadInputException failure) {
      question("notSaved", String.valueOf(failure.getMessage()))
          .or("saveAs", () -> saveAs(then))
          .or("retry", () -> write(file, then))
          .ask();
      return;
    }
    host.recent().update(recent -> recent.with(file));
    Path listed = subject.pack().folder().resolve(subject.kind().file(FileNames.idOf(file)));
    boolean inPack = listed.toAbsolutePath().normalize().equals(draft.path().orElseThrow());
    String key =
        subject.unplayable(draft.state()) ? "saved.unplayable" : inPack ? "saved.listed" : "saved";
    host.notices().inform(words.get(key, file.getFileName()));
    then.run();
  }

  private Question question(String id, String argument) {
    return new Question(words, host.dialogs(), id, words.get(id + ".text", argument));
  }
}
