package toybench.editors.document;

import toybench.engine.document.Document;
import toybench.engine.json.JsonSource;

/**
 * Turns an editor's own form of a document into its file's, and back.
 *
 * @param <D> immutable, and equal when its contents are
 */
public interface Codec<D> {
  /**
   * Reads a file.
   *
   * @throws InvalidDocumentException if it is not a document that can be edited
   */
  D read(JsonSource source);

  /** May be called from any thread. */
  Document<?> write(D state);

  /** How it is saved. A recovery copy is always the one document that is written here. */
  default Storage<D> storage() {
    return new OneFile<>(this);
  }
}
