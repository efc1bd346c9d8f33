package toybench.editors.frame;

import java.nio.file.Path;
import java.util.function.Consumer;
import toybench.editors.document.Codec;
import toybench.editors.document.Draft;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Pack;
import toybench.ui.widget.Dialogs;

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

  /** Whether the game keeps an id for itself, so that no file of its pack may have it. */
  default boolean reserves(String id) {
    return false;
  }

  /** The id of its {@link DocumentKind}. */
  String kindId();

  /** Asks which template or built-in document a new one starts from. */
  void askForStart(Dialogs dialogs, Consumer<D> begin);

  Editor edit(EditorHost host, Openings openings, Draft<D> draft, Path recoverySlot);
}
