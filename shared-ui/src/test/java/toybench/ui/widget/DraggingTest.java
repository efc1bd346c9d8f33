package toybench.ui.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.event.EventType;
import javafx.scene.Group;
import javafx.scene.input.DragEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.PickResult;
import org.junit.jupiter.api.Test;

class DraggingTest {
  private final Group thing = new Group();
  private final Group area = new Group(thing);

  @Test
  void aDragReachesWhereItIsLetGoEvenIfItsLastMoveIsLost() {
    List<Double> moves = new ArrayList<>();
    thing.setOnMouseDragged(mouse -> moves.add(mouse.isPrimaryButtonDown() ? mouse.getX() : -1));
    thing.setTranslateX(10);
    DragEnds.completeIn(area);

    mouse(MouseEvent.MOUSE_PRESSED, 20);
    mouse(MouseEvent.MOUSE_DRAGGED, 50);
    mouse(MouseEvent.MOUSE_RELEASED, 80);
    assertThat(moves).containsExactly(40.0, 70.0);

    mouse(MouseEvent.MOUSE_PRESSED, 30);
    mouse(MouseEvent.MOUSE_RELEASED, 30);
    assertThat(moves).as("a click is no drag").hasSize(2);
  }

  @Test
  void theHintStaysAwayIfTheDropComesWhileTheDragIsBeingRead() {
    List<EventType<DragEvent>> meanwhile = new ArrayList<>();
    area.addEventHandler(
        DragEvent.ANY,
        new DropHint(
            _ -> {
              meanwhile.forEach(this::drag);
              return true;
            },
            thing::setVisible));
    thing.setVisible(false);

    drag(DragEvent.DRAG_OVER);
    assertThat(thing.isVisible()).isTrue();

    meanwhile.addAll(List.of(DragEvent.DRAG_DROPPED, DragEvent.DRAG_EXITED));
    drag(DragEvent.DRAG_OVER);
    assertThat(thing.isVisible()).isFalse();
  }

  private void mouse(EventType<MouseEvent> type, double x) {
    boolean down = !type.equals(MouseEvent.MOUSE_RELEASED);
    thing.fireEvent(
        new MouseEvent(
            type,
            x,
            0,
            x,
            0,
            MouseButton.PRIMARY,
            1,
            false,
            false,
            false,
            false,
            down,
            false,
            false,
            false,
            false,
            false,
            new PickResult(thing, x, 0)));
  }

  private void drag(EventType<DragEvent> type) {
    area.fireEvent(new DragEvent(type, null, 0, 0, 0, 0, null, null, null, null));
  }
}
