package toybench.editors.frame;

import java.nio.file.Path;

/** The ways to begin work on a document, which the launcher and every File menu offer. */
public interface Openings {
  /** Asks which template or built-in level to start from. */
  void newLevel();

  /** Opens a document in its editor, or a map in the importer; or says why it cannot. */
  void open(Path file);

  void chooseAndOpen();

  void chooseAndImport();
}
