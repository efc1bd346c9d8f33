package toybench.games.bisonlaunch.view;

import javafx.scene.layout.Region;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.Action;
import toybench.ui.input.Controls;
import toybench.ui.input.Device;

/** The whole window as the game's button, for any button of a mouse and any finger. */
final class WindowButton {
  /** The second half of a double click on Play falls within this. */
  private static final int DEAF_TICKS = Ticks.of(0.25);

  private record Finger(int id) {}

  private final Region area = new Region();
  private int ticks;
  private boolean listening;

  WindowButton(Controls controls) {
    area.setId("window-button");
    area.setPickOnBounds(true);
    area.setOnMousePressed(mouse -> {
      // A touch also arrives as a synthesised mouse event.
      if (!mouse.isSynthesized()) {
        controls.press(Device.KEYBOARD, mouse.getButton(), Action.SLAM);
      }
    });
    area.setOnMouseReleased(mouse -> controls.release(mouse.getButton()));
    area.setOnTouchPressed(touch ->
        controls.press(Device.TOUCH, new Finger(touch.getTouchPoint().getId()), Action.SLAM));
    area.setOnTouchReleased(touch -> controls.release(new Finger(touch.getTouchPoint().getId())));
  }

  Region node() {
    return area;
  }

  void beginRun() {
    ticks = 0;
    listening = false;
  }

  /** A tick's input, less any press on any device that is left over from starting the run. */
  InputFrame filter(InputFrame input) {
    ticks++;
    listening |= ticks >= DEAF_TICKS && !input.held(Action.SLAM);
    return listening ? input : InputFrame.NONE;
  }
}
