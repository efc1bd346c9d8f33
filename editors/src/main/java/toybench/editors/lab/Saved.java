package toybench.editors.lab;

import java.nio.file.Path;
import java.util.function.Consumer;
import toybench.editors.frame.EditorHost;
import toybench.engine.BadInputException;
import toybench.ui.text.Words;

/** Asks where to save something, and says how that went. */
final class Saved {
  private Saved() {}

  static void as(EditorHost host, Words words, String suggestedName, Consumer<Path> save) {
    host.chooseSaveFile(suggestedName)
        .ifPresent(file -> {
          try {
            save.accept(file);
            host.notices().inform(words.get("lab.saved", String.valueOf(file.getFileName())));
          } catch (BadInputException unsaved) {
            host.notices().warn(String.valueOf(unsaved.getMessage()));
          }
        });
  }
}
