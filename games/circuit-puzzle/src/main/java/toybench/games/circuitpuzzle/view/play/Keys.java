package toybench.games.circuitpuzzle.view.play;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/**
 * Hears the keys themselves, whatever they are bound to: for the Konami code, and for shortcuts. It
 * listens on the scene, since the shell lets no bound key go further.
 */
public final class Keys implements AutoCloseable {
  private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
  private final EventHandler<KeyEvent> listener = this::hear;
  private final Konami konami;
  private final Consumer<KeyEvent> shortcuts;
  private final Subscription following;
  private @Nullable Scene scene;

  public Keys(Node view, Konami konami, Consumer<KeyEvent> shortcuts) {
    this.konami = konami;
    this.shortcuts = shortcuts;
    following = view.sceneProperty().subscribe(this::listenTo);
  }

  @Override
  public void close() {
    following.unsubscribe();
    listenTo(null);
  }

  private void listenTo(@Nullable Scene next) {
    if (scene != null) {
      scene.removeEventFilter(KeyEvent.KEY_PRESSED, listener);
      scene.removeEventFilter(KeyEvent.KEY_RELEASED, listener);
    }
    scene = next;
    if (next != null) {
      next.addEventFilter(KeyEvent.KEY_PRESSED, listener);
      next.addEventFilter(KeyEvent.KEY_RELEASED, listener);
    }
  }

  private void hear(KeyEvent event) {
    if (event.getEventType().equals(KeyEvent.KEY_RELEASED)) {
      down.remove(event.getCode());
    } else if (!(event.getTarget() instanceof TextInputControl)) {
      if (down.add(event.getCode())) {
        konami.hear(event.getCode());
      }
      shortcuts.accept(event);
    }
  }
}
