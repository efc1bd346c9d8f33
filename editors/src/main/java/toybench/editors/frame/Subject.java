package toybench.editors.frame;

import toybench.editors.document.Codec;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Pack;

/** What the shared frame needs to know of an editor's kind of document. */
public interface Subject<D> extends Codec<D> {
  /** The game's folder in the user's pack. */
  Pack pack();

  /** Where in that folder such documents go. */
  ContentKind<?> kind();

  /** What the document calls itself, in the user's language. */
  String title(D state);

  D retitled(D state, String title);

  /** Whether the game would leave the document out as it is. */
  boolean unplayable(D state);
}
