package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import toybench.engine.sim.Ticks;
import toybench.launcher.window.PadRouter;
import toybench.ui.fx.FxThread;
import toybench.ui.image.Offscreen;
import toybench.ui.input.Gamepads;

/** A window with a virtual gamepad, plugged in after the start. */
abstract class PadTest extends WindowTest {
  private static final int MOST_PUSHES = 12;

  private Gamepads pads;
  private PadRouter router;
  VirtualPad pad;

  @BeforeEach
  void plugInAfterTheStart() {
    pads = FxThread.call(Gamepads::open).orElseThrow();
    router = new PadRouter(shell, pads);
    run(0.1);
    pad = FxThread.call(VirtualPad::new);
    run(0.1);
  }

  @AfterEach
  void closePads() {
    interact(pads::close);
  }

  @Override
  void restartApp() {
    super.restartApp();
    router = new PadRouter(shell, pads);
  }

  @Override
  void beforeFrame() {
    router.frame(Ticks.SECONDS, true);
  }

  @Override
  void rumble(double strength, double seconds) {
    pads.rumble(strength, seconds);
  }

  /** Pushes a direction until the focus is on a control whose id starts with some text. */
  void focus(int direction, String id) {
    for (int pushes = 0;
        pushes < MOST_PUSHES && !shell.scene().getFocusOwner().getId().startsWith(id);
        pushes++) {
      push(direction);
    }
    assertThat(shell.scene().getFocusOwner().getId()).startsWith(id);
  }

  void push(int button) {
    FxThread.run(() -> Offscreen.layOut(shell.scene()));
    FxThread.run(() -> pad.button(button, true));
    run(0);
    FxThread.run(() -> pad.button(button, false));
    run(0);
  }
}
