package toybench.editors.frame;

import java.nio.file.Path;
import java.util.List;

/** The ways to begin work on a document, which the launcher and every File menu offer. */
public interface Openings {
  /** The ids of the kinds of document that can be made. */
  List<String> kinds();

  /** Asks which template or built-in document of a kind to start from. */
  void begin(String kind);

  /** Opens a document in its editor, or a map in the importer; or says why it cannot. */
  void open(Path file);

  void chooseAndOpen();

  void chooseAndImport();
}
