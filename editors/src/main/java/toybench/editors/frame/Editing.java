package toybench.editors.frame;

import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;

/** What an editor does for the Edit menu, whose commands and keys are the same in all. */
public interface Editing {
  boolean hasSelection();

  /** Runs an undo or a redo, and shows what it has changed. */
  void travel(Runnable step);

  /** The selection as a document of its own. */
  Document<?> copy();

  /**
   * Adds what was copied, perhaps in another window.
   *
   * @throws BadInputException if that is not this editor's kind of document
   */
  void paste(JsonSource clipping);

  void duplicate();

  void delete();

  void selectAll();
}
