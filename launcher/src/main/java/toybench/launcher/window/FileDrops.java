package toybench.launcher.window;

import java.nio.file.Path;
import java.util.function.Predicate;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;
import toybench.editors.Workshop;
import toybench.engine.archive.ZipFiles;
import toybench.launcher.share.PackSharing;

/**
 * Opens a file that is dropped on the launcher or an editor. An open game has its own uses for
 * them.
 */
final class FileDrops {
  private FileDrops() {}

  static void install(Shell shell, Workshop workshop, PackSharing packs) {
    Predicate<DragEvent> wanted =
        event ->
            event.getDragboard().hasFiles()
                && shell.session().isEmpty()
                && !shell.studio().dialogs().showing().get();
    shell
        .scene()
        .addEventHandler(
            DragEvent.DRAG_OVER,
            event -> {
              if (wanted.test(event)) {
                event.acceptTransferModes(TransferMode.COPY);
              }
            });
    shell
        .scene()
        .addEventHandler(
            DragEvent.DRAG_DROPPED,
            event -> {
              if (wanted.test(event)) {
                Path file = event.getDragboard().getFiles().getFirst().toPath();
                event.setDropCompleted(true);
                if (ZipFiles.isMeant(file)) {
                  packs.open(file);
                } else {
                  workshop.open(file);
                }
              }
            });
  }
}
