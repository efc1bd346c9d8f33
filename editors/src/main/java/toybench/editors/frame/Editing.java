package toybench.editors.frame;

import java.nio.charset.StandardCharsets;
import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;

/** The Edit menu of an editor whose clippings are documents. */
public interface Editing extends TextEditing {
  /** The selection as a document of its own. */
  Document<?> copy();

  /**
   * Adds what was copied, perhaps in another window.
   *
   * @throws BadInputException if that is not this editor's kind of document
   */
  void paste(JsonSource clipping);

  @Override
  default String copyText() {
    return new String(copy().toBytes(), StandardCharsets.UTF_8);
  }

  @Override
  default void pasteText(String text) {
    paste(JsonSource.parse("the clipboard", text.getBytes(StandardCharsets.UTF_8)));
  }
}
