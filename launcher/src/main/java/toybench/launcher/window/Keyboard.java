package toybench.launcher.window;

import java.util.EnumSet;
import java.util.Set;
import javafx.scene.Scene;
import javafx.scene.TraversalDirection;
import javafx.scene.control.TableCell;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import toybench.launcher.session.GameSession;
import toybench.ui.input.CommonAction;
import toybench.ui.input.Device;

/**
 * Sends each key where it belongs: to the shell, to the running game, or on to the focused control.
 */
final class Keyboard {
  private static final KeyCombination PASTE =
      new KeyCodeCombination(KeyCode.V, KeyCombination.SHORTCUT_DOWN);

  private final Shell shell;
  private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

  /** Keys that went down in a game. Their repeats must not press the menu that follows it. */
  private final Set<KeyCode> downInGame = EnumSet.noneOf(KeyCode.class);

  Keyboard(Shell shell, Scene scene) {
    this.shell = shell;
    scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    scene.addEventFilter(KeyEvent.KEY_RELEASED, this::released);
  }

  /** Forgets what is down, for when the releases will go to another window. */
  void clear() {
    down.clear();
    downInGame.clear();
  }

  private void pressed(KeyEvent event) {
    KeyCode key = event.getCode();
    boolean repeat = !down.add(key);
    Runnable command =
        PASTE.match(event) && shell.session().isEmpty() && shell.editor().isEmpty()
            ? shell.links()::paste
            : shellCommand(key);
    if (command != null) {
      if (!repeat) {
        command.run();
      }
      event.consume();
    } else if (pressInGame(key, repeat) || downInGame.contains(key)) {
      event.consume();
    } else if (shell.session().filter(open -> open.pressInTuner(event, repeat)).isPresent()) {
      event.consume();
    } else if (shell.session().filter(open -> open.meantForPlay(key)).isPresent()) {
      downInGame.add(key);
      event.consume();
    } else if (event.getTarget() instanceof TextField field
        && !(field.getParent() instanceof TableCell<?, ?>)
        && (key == KeyCode.UP || key == KeyCode.DOWN)) {
      // A field would keep these for its caret, and so be a dead end in a menu.
      field.requestFocusTraversal(
          key == KeyCode.UP ? TraversalDirection.UP : TraversalDirection.DOWN);
      event.consume();
    }
  }

  private @Nullable Runnable shellCommand(KeyCode key) {
    return switch (key) {
      case ESCAPE -> shell::back;
      case F1 -> () -> shell.session().ifPresent(GameSession::toggleTuner);
      case F11 -> shell::toggleFullScreen;
      default -> null;
    };
  }

  private boolean pressInGame(KeyCode key, boolean repeat) {
    GameSession<?> session = shell.session().filter(GameSession::takesInput).orElse(null);
    Enum<?> action = session == null ? null : session.controls().actionOf(key).orElse(null);
    if (session == null || action == null) {
      return false;
    }
    downInGame.add(key);
    // The pause key also resumes, so its repeats would flicker between the two.
    if (!repeat || action != CommonAction.PAUSE) {
      session.press(Device.KEYBOARD, key, action);
    }
    return true;
  }

  private void released(KeyEvent event) {
    down.remove(event.getCode());
    shell.session().ifPresent(session -> session.controls().release(event.getCode()));
    if (downInGame.remove(event.getCode())) {
      event.consume();
    }
  }
}
