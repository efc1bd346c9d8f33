package toybench.editors.frame;

import java.nio.file.Path;
import java.util.function.Consumer;
import toybench.editors.document.FileNames;
import toybench.engine.content.ContentKind;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;

/** A kind of document that is one file, which the user names and may save anywhere. */
public interface FileSubject<D> extends Subject<D> {
  /** Where in the pack's folder such documents go. */
  ContentKind<?> kind();

  D retitled(D state, String title);

  /** Whether the game keeps an id for itself, so that no file of its pack may have it. */
  default boolean reserves(String id) {
    return false;
  }

  /** Asks which template or built-in document a new one starts from. */
  void askForStart(Dialogs dialogs, Consumer<D> begin);

  @Override
  default String savedNotice(D state, Path path, Words words) {
    Path listed = pack().folder().resolve(kind().file(FileNames.idOf(path)));
    boolean inPack = listed.toAbsolutePath().normalize().equals(path);
    String key = unplayable(state) ? "saved.unplayable" : inPack ? "saved.listed" : "saved";
    return words.get(key, path.getFileName());
  }
}
