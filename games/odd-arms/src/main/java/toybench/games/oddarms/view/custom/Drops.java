package toybench.games.oddarms.view.custom;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import toybench.ui.widget.DropHint;
import toybench.ui.widget.Widgets;

/** Takes a file that is dropped on the window, and shows a hint while it hovers. */
final class Drops implements EventHandler<DragEvent> {
  private final Region area;
  private final Consumer<Path> onDrop;
  private final StackPane hint;
  private final DropHint hover =
      new DropHint(drag -> drag.getDragboard().hasFiles(), this::showHint);

  private Drops(Region area, ObservableValue<String> text, Consumer<Path> onDrop) {
    this.area = area;
    this.onDrop = onDrop;
    hint = Widgets.styled(new StackPane(Widgets.paragraph(text, "drop-words")), "drop-hint");
    hint.setId("drop-hint");
    hint.setManaged(false);
    hint.setMouseTransparent(true);
  }

  /**
   * Listens for as long as the area is on screen. It listens to the whole scene, since the pause
   * dialog and the shell's own layers lie over the area and would keep a drop from it.
   */
  static void accept(Region area, ObservableValue<String> text, Consumer<Path> onDrop) {
    Drops drops = new Drops(area, text, onDrop);
    Optional.ofNullable(area.getScene()).ifPresent(drops::listen);
    area.sceneProperty()
        .subscribe((before, now) -> {
          if (before != null) {
            before.removeEventHandler(DragEvent.ANY, drops);
            drops.hideHint();
          }
          if (now != null) {
            drops.listen(now);
          }
        });
  }

  @Override
  public void handle(DragEvent drag) {
    hover.handle(drag);
    if (drag.getEventType().equals(DragEvent.DRAG_DROPPED)) {
      List<File> files = drag.getDragboard().getFiles();
      drag.setDropCompleted(!files.isEmpty());
      // A download often comes with its textures and a licence beside it.
      files.stream()
          .min(
              Comparator.comparing(
                  file -> !file.getName().toLowerCase(Locale.ROOT).endsWith(".glb")))
          .ifPresent(file -> onDrop.accept(file.toPath()));
    }
  }

  private void listen(Scene scene) {
    scene.addEventHandler(DragEvent.ANY, this);
  }

  /** The hint goes into the outermost pane round the area, so that it lies over dialogs too. */
  private void showHint(boolean shown) {
    if (!shown) {
      hideHint();
      return;
    }
    if (hint.getParent() != null) {
      return;
    }
    Stream.<Node>iterate(area, Objects::nonNull, Node::getParent)
        .filter(StackPane.class::isInstance)
        .map(StackPane.class::cast)
        .reduce((_, outer) -> outer)
        .ifPresent(layers -> {
          layers.getChildren().add(hint);
          hint.resize(layers.getWidth(), layers.getHeight());
        });
  }

  private void hideHint() {
    if (hint.getParent() instanceof Pane layers) {
      layers.getChildren().remove(hint);
    }
  }
}
