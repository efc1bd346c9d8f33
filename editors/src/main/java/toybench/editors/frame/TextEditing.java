package toybench.editors.frame;

/** What an editor does for the Edit menu, whose commands and keys are the same in all. */
public interface TextEditing {
  boolean hasSelection();

  /** Runs an undo or a redo, and shows what it has changed. */
  void travel(Runnable step);

  /** The selection, for the clipboard. */
  String copyText();

  /**
   * Takes in the clipboard's text.
   *
   * @throws BadInputException if this editor has no use for it
   */
  void pasteText(String text);

  void duplicate();

  void delete();

  void selectAll();
}
