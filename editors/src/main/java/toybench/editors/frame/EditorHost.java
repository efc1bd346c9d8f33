package toybench.editors.frame;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import toybench.editors.document.RecentFiles;
import toybench.editors.document.Recovery;
import toybench.engine.document.SaveFile;
import toybench.ui.game.Comfort;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Notices;

/** What the shell does for the editors. */
public interface EditorHost {
  Words words();

  Dialogs dialogs();

  Notices notices();

  Comfort comfort();

  /** The user's own pack. */
  Path packRoot();

  Recovery recovery();

  SaveFile<RecentFiles> recent();

  /** Empty if the user cancels. The extensions have no dots. */
  Optional<Path> chooseOpenFile(String description, List<String> extensions);

  /** Empty if the user cancels. */
  Optional<Path> chooseSaveFile(String suggestedName);

  /** Shows an editor, once whatever is open has no unsaved work. */
  void show(Supplier<Editor> editor);

  /** Does work that holds the window still, once the user can see that something is opening. */
  default void slowly(Runnable work) {
    work.run();
  }

  /** Goes to the launcher, once the editor has no unsaved work. */
  void leave();

  /** Runs a game over the editor, until Esc or the run's end. */
  void play(TrialRun trial);
}
