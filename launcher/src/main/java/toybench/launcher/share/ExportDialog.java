package toybench.launcher.share;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.launcher.studio.Studio;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.Widgets;

/** Shows a file that has just been saved, with ways to get at it. */
final class ExportDialog {
  private static final double TALLEST_SHARE_OF_WINDOW = 0.45;

  private ExportDialog() {}

  static void open(Studio studio, String heading, Node preview, Path file, Runnable onClose) {
    Words words = studio.words();
    Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
    VBox card =
        Dialogs.card(
            "export-dialog",
            words.text(heading),
            preview,
            Widgets.paragraph(words.text("share.saved", file), "soft"));
    Runnable close =
        () -> {
          studio.dialogs().close(card);
          onClose.run();
        };
    card.getChildren()
        .addAll(
            new EvenButtons(
                Widgets.button(
                    "export-copy",
                    words.text("share.saveAs"),
                    () ->
                        saveAs(
                            studio,
                            file,
                            copy ->
                                UserFiles.save(
                                    copy,
                                    UserFiles.read(file, Integer.MAX_VALUE / UserFiles.MEGABYTE)))),
                Widgets.button(
                    "export-folder", words.text("share.folder"), () -> studio.showFolder(folder))),
            Widgets.growing(
                Widgets.button(
                    "export-done", words.text("done"), close, "primary", Dialogs.FIRST_FOCUS)));
    studio.dialogs().open(card, close);
  }

  /** Asks where to save a file named like another, saves it there, and says how that went. */
  static void saveAs(Studio studio, Path like, Consumer<Path> save) {
    Window owner = studio.dialogs().node().getScene().getWindow();
    Optional<Path> chosen =
        studio.outside().desktop().chooseSaveFile(owner, like.getFileName().toString());
    try {
      if (chosen.isPresent()) {
        save.accept(chosen.get());
        studio.notices().inform(studio.words().get("share.saved", chosen.get()));
      }
    } catch (BadInputException unsaved) {
      studio.notices().warn(String.valueOf(unsaved.getMessage()));
    }
  }

  /** A frame that keeps a picture as large as the dialog and the window allow. */
  static StackPane preview(ImageView picture, double aspect) {
    StackPane frame =
        new StackPane(picture) {
          @Override
          public Orientation getContentBias() {
            return Orientation.HORIZONTAL;
          }

          @Override
          protected double computePrefHeight(double width) {
            double window = getScene() == null ? 0 : getScene().getHeight();
            return Math.min(Math.max(0, width) / aspect, window * TALLEST_SHARE_OF_WINDOW);
          }
        };
    picture.setPreserveRatio(true);
    picture.fitWidthProperty().bind(frame.widthProperty());
    picture.fitHeightProperty().bind(frame.heightProperty());
    frame.setMinSize(0, Region.USE_PREF_SIZE);
    frame.setPrefWidth(0);
    return Widgets.styled(frame, "preview");
  }
}
