package toybench.editors.frame;

import java.nio.file.Path;
import toybench.editors.document.Draft;
import toybench.ui.text.Words;

/**
 * All that an editor is opened with.
 *
 * @param words the frame's, the editor's and the game's
 * @param recoverySlot the file for its recovery copy
 */
public record Setting<D>(
    EditorHost host,
    Openings openings,
    Words words,
    Subject<D> subject,
    Draft<D> draft,
    Path recoverySlot) {}
