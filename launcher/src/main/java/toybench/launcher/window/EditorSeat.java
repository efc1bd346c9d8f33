package toybench.launcher.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import toybench.editors.document.RecentFiles;
import toybench.editors.document.Recovery;
import toybench.editors.frame.Editor;
import toybench.editors.frame.EditorHost;
import toybench.editors.frame.TrialRun;
import toybench.engine.document.SaveFile;
import toybench.launcher.studio.Studio;
import toybench.launcher.usage.Usage;
import toybench.ui.game.Comfort;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Notices;

/** Holds the open editor, and is the shell's side of what editors ask for. */
final class EditorSeat implements EditorHost {
  private final Shell shell;
  private final Studio studio;
  private final BusySign busy;
  private final SaveFile<RecentFiles> recent;
  private @Nullable Editor editor;

  EditorSeat(Shell shell, Studio studio, BusySign busy) {
    this.busy = busy;
    this.shell = shell;
    this.studio = studio;
    recent =
        new SaveFile<>(
            studio.home().recentFiles(),
            RecentFiles.TYPE,
            RecentFiles.NONE,
            studio.notices()::warn);
  }

  Optional<Editor> editor() {
    return Optional.ofNullable(editor);
  }

  void close() {
    Editor closing = editor;
    editor = null;
    if (closing != null) {
      closing.close();
    }
  }

  @Override
  public Words words() {
    return studio.words();
  }

  @Override
  public Dialogs dialogs() {
    return studio.dialogs();
  }

  @Override
  public Notices notices() {
    return studio.notices();
  }

  @Override
  public Comfort comfort() {
    return studio.preferences();
  }

  @Override
  public Path packRoot() {
    return studio.home().pack();
  }

  @Override
  public Recovery recovery() {
    return new Recovery(studio.home().recovery());
  }

  @Override
  public SaveFile<RecentFiles> recent() {
    return recent;
  }

  @Override
  public Optional<Path> chooseOpenFile(String description, List<String> extensions) {
    return studio
        .outside()
        .desktop()
        .chooseOpenFile(shell.scene().getWindow(), description, extensions.toArray(String[]::new));
  }

  @Override
  public Optional<Path> chooseSaveFile(String suggestedName) {
    return studio.outside().desktop().chooseSaveFile(shell.scene().getWindow(), suggestedName);
  }

  @Override
  public void show(Supplier<Editor> next) {
    shell.beforeClosing(() -> {
      close();
      editor = next.get();
      studio.usage().note(new Usage.ScreenView("editor"), null);
      shell.showEditor();
    });
  }

  @Override
  public void slowly(Runnable work) {
    busy.during(work);
  }

  @Override
  public void leave() {
    shell.beforeClosing(shell::showLauncher);
  }

  @Override
  public void play(TrialRun trial) {
    shell.tryOut(trial);
  }
}
