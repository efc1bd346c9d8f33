package toybench.ui.widget;

import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.event.EventHandler;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Accepts a drag that brings something wanted, and shows a hint for as long as it hovers. */
public final class DropHint implements EventHandler<DragEvent> {
  private final Predicate<DragEvent> wanted;
  private final Consumer<Boolean> show;
  private boolean hovering;

  /** It is to be given all of an area's drag events. */
  public DropHint(Predicate<DragEvent> wanted, Consumer<Boolean> show) {
    this.wanted = wanted;
    this.show = show;
  }

  @Override
  public void handle(DragEvent drag) {
    if (drag.getEventType().equals(DragEvent.DRAG_OVER)) {
      hovering = true;
      if (wanted.test(drag)) {
        drag.acceptTransferModes(TransferMode.COPY);
        // GTK handles other events while it asks what is dragged, so the drop may be over by now.
        show.accept(hovering);
      }
    } else if (drag.getEventType().equals(DragEvent.DRAG_EXITED)
        || drag.getEventType().equals(DragEvent.DRAG_DROPPED)) {
      hovering = false;
      show.accept(false);
    }
  }
}
