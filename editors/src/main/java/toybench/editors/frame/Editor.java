package toybench.editors.frame;

import java.util.List;
import javafx.scene.layout.Region;

/** An open editor, as the shell sees it. */
public interface Editor extends AutoCloseable {
  Region node();

  /** Those that the whole scene wears while it shows. */
  default List<String> stylesheets() {
    return List.of();
  }

  /** Called when it comes on screen, also after a trial run. */
  void shown();

  /** Advances by some real time, while it is on screen. */
  void frame(double seconds);

  /** What Esc does when no dialog is open. It never closes the editor. */
  void back();

  /** Runs an action that closes it, once its work is saved or discarded. */
  void beforeClosing(Runnable close);

  /** Work that is neither saved nor discarded is left as a recovery copy. */
  @Override
  void close();
}
