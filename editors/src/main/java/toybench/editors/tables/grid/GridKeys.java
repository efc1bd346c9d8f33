package toybench.editors.tables.grid;

import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Sees each key before ControlsFX does. That has a clipboard, a Delete and a zoom of its own, which
 * would pass by the editor's commands and their undo.
 */
final class GridKeys implements EventHandler<KeyEvent> {
  private final CellGrid grid;

  GridKeys(CellGrid grid) {
    this.grid = grid;
  }

  @Override
  public void handle(KeyEvent event) {
    boolean inAColumn = grid.keepCursorInAColumn();
    KeyCode key = event.getCode();
    int step = event.isShiftDown() ? -1 : 1;
    if (key == KeyCode.ENTER) {
      move(event, step, 0);
    } else if (key == KeyCode.TAB && !event.isControlDown()) {
      move(event, 0, step);
    } else if (grid.isTyping()) {
      whileTyping(event);
    } else if (key == KeyCode.F2) {
      event.consume();
      grid.beginTyping();
    } else if ((key == KeyCode.HOME || key == KeyCode.END) && !event.isShiftDown()) {
      // ControlsFX goes up or down the column, and the next thing typed lands in another row.
      event.consume();
      grid.moveToEnd(key == KeyCode.END, event.isShortcutDown());
    } else if (isCommand(event)) {
      passUp(event);
    } else if (!inAColumn && key != KeyCode.ESCAPE) {
      event.consume();
    } else if (beginsTyping(key)) {
      grid.showCursor();
    }
  }

  /** Of the keys that are left to ControlsFX, these open the cursor's cell. */
  private static boolean beginsTyping(KeyCode key) {
    return !key.isNavigationKey() && !key.isModifierKey() && key != KeyCode.ESCAPE;
  }

  private void whileTyping(KeyEvent event) {
    switch (event.getCode()) {
      case UP -> move(event, -1, 0);
      case DOWN -> move(event, 1, 0);
      case DELETE -> {
        event.consume();
        grid.deleteAfterCaret();
      }
      default -> {
        if (event.getCode().isFunctionKey()) {
          passUp(event);
        }
      }
    }
  }

  /** AltGr arrives as Control and Alt, and types a character. */
  private static boolean isCommand(KeyEvent event) {
    KeyCode key = event.getCode();
    boolean paging = key == KeyCode.PAGE_UP || key == KeyCode.PAGE_DOWN;
    boolean shortcut = event.isShortcutDown() && !event.isAltDown();
    return key == KeyCode.DELETE
        || key == KeyCode.BACK_SPACE
        || key.isFunctionKey()
        || (shortcut && (paging || !key.isNavigationKey()));
  }

  private void move(KeyEvent event, int rows, int columns) {
    event.consume();
    grid.endTyping(true);
    grid.moveBy(rows, columns);
  }

  private void passUp(KeyEvent event) {
    event.consume();
    Node above = grid.node().getParent();
    above.fireEvent(event.copyFor(above, above));
  }
}
