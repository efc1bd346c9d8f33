package toybench.editors.frame;

import java.nio.file.Path;
import toybench.editors.document.Codec;
import toybench.editors.document.Draft;
import toybench.engine.content.Pack;
import toybench.ui.text.Words;

/**
 * What the shared frame needs to know of an editor's kind of document. Unless it is a {@link
 * FileSubject}, the document is kept in the pack's folder and nowhere else.
 */
public interface Subject<D> extends Codec<D> {
  /** The game's folder in the user's pack. */
  Pack pack();

  /** What the document calls itself, in the user's language. */
  String title(D state);

  /** Whether the game would leave the document, or some of it, out as it is. */
  boolean unplayable(D state);

  /** What the user is told once it has been saved. */
  String savedNotice(D state, Path path, Words words);

  /** The id by which {@link Openings} knows its kind. */
  String kindId();

  Editor edit(EditorHost host, Openings openings, Draft<D> draft, Path recoverySlot);
}
