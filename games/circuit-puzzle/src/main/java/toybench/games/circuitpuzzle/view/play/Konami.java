package toybench.games.circuitpuzzle.view.play;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.KeyCode;

/** Listens for ↑ ↑ ↓ ↓ ← → ← → B A. A pad's buttons are given as the keys of the same name. */
public final class Konami {
  private static final List<KeyCode> CODE =
      List.of(
          KeyCode.UP,
          KeyCode.UP,
          KeyCode.DOWN,
          KeyCode.DOWN,
          KeyCode.LEFT,
          KeyCode.RIGHT,
          KeyCode.LEFT,
          KeyCode.RIGHT,
          KeyCode.B,
          KeyCode.A);
  private static final int ARROWS = 8;

  private final Runnable onEntered;

  /** The longest run of the latest presses with which the code begins. */
  private final List<KeyCode> heard = new ArrayList<>();

  public Konami(Runnable onEntered) {
    this.onEntered = onEntered;
  }

  /** Says whether this was the code's B or A, which should then do nothing else. */
  boolean hear(KeyCode key) {
    heard.add(key);
    while (!heard.equals(CODE.subList(0, heard.size()))) {
      heard.removeFirst();
    }
    boolean letter = heard.size() > ARROWS;
    if (heard.size() == CODE.size()) {
      heard.clear();
      onEntered.run();
    }
    return letter;
  }
}
