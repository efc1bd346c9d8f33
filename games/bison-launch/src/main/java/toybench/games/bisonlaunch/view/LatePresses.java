package toybench.games.bisonlaunch.view;

import java.util.EnumSet;
import java.util.Set;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** Keeps presses that were meant for a flight off the menu that follows it. */
final class LatePresses {
  private final Region menus;
  private final Set<KeyCode> heldOver = EnumSet.noneOf(KeyCode.class);
  private boolean barred;

  LatePresses(Region menus) {
    this.menus = menus;
    // A key that is still down when the bar lifts would press a button by its repeats.
    menus.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (barred) {
            heldOver.add(event.getCode());
          }
          if (heldOver.contains(event.getCode())) {
            event.consume();
          }
        });
    menus.addEventFilter(KeyEvent.KEY_RELEASED, event -> heldOver.remove(event.getCode()));
  }

  boolean barred() {
    return barred;
  }

  void setBarred(boolean wanted) {
    barred = wanted;
    menus.setMouseTransparent(wanted);
    if (wanted) {
      heldOver.clear();
    }
  }
}
