package toybench.launcher.window;

import java.util.Optional;
import toybench.ui.input.Gamepads;
import toybench.ui.input.Rumble;

/** Stands for the gamepads, whose library is slow to load and so waits until the window is up. */
final class PadSocket implements Rumble {
  private Optional<Gamepads> pads = Optional.empty();
  private Optional<PadRouter> router = Optional.empty();

  void open(Shell shell) {
    pads = Gamepads.open();
    router = pads.map(all -> new PadRouter(shell, all));
  }

  void frame(double seconds, boolean focused) {
    router.ifPresent(open -> open.frame(seconds, focused));
  }

  @Override
  public void rumble(double strength, double seconds) {
    pads.ifPresent(all -> all.rumble(strength, seconds));
  }

  void close() {
    pads.ifPresent(Gamepads::close);
  }
}
