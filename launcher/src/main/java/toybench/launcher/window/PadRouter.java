package toybench.launcher.window;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Control;
import javafx.scene.control.Slider;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Vec2;
import toybench.launcher.session.GameSession;
import toybench.ui.input.Controls;
import toybench.ui.input.Device;
import toybench.ui.input.Gamepads;
import toybench.ui.input.PadButton;
import toybench.ui.input.Seat;
import toybench.ui.widget.Dialogs;

/** Sends a gamepad's input to the running game or, when there is none, works the menus with it. */
public final class PadRouter implements Gamepads.Listener {
  private static final double PUSHED = 0.5;
  private static final double FIRST_REPEAT_SECONDS = 0.4;
  private static final double REPEAT_SECONDS = 0.12;

  /** A button of one seat, so that one player letting go does not release the other's. */
  private record Held(Seat seat, PadButton button) {}

  private final Shell shell;
  private final Gamepads pads;
  private final Set<PadButton> down = EnumSet.noneOf(PadButton.class);
  private @Nullable TraversalDirection heldDirection;
  private double untilRepeat;
  private boolean focused;

  public PadRouter(Shell shell, Gamepads pads) {
    this.shell = shell;
    this.pads = pads;
  }

  /** A pad reports to every program, so it is heeded only while the window has the focus. */
  public void frame(double seconds, boolean windowFocused) {
    focused = windowFocused;
    pads.poll(this);
    Vec2 stick = focused ? pads.stick() : Vec2.ZERO;
    Optional<GameSession<?>> playing = playing();
    if (playing.isPresent()) {
      pushSticks(playing.get().controls(), stick);
      // A stick still pushed when a menu appears must be let go before it moves the focus.
      heldDirection = direction(stick);
      untilRepeat = Double.MAX_VALUE;
    } else {
      steer(direction(stick), seconds);
    }
  }

  @Override
  public void button(Seat seat, PadButton button, boolean pressed) {
    if (!pressed) {
      down.remove(button);
      shell.session().ifPresent(session -> session.controls().release(new Held(seat, button)));
    } else if (focused) {
      down.add(button);
      shell.session().ifPresent(session -> session.controls().device().set(Device.GAMEPAD));
      playing()
          .ifPresentOrElse(
              session -> pressInGame(new Held(seat, button), session), () -> pressInMenu(button));
    }
  }

  @Override
  public void connected(String name) {
    shell.studio().notices().inform(shell.studio().words().get("pad.connected", name));
  }

  @Override
  public void disconnected() {
    down.clear();
    shell.interrupt();
    shell.studio().notices().inform(shell.studio().words().get("pad.disconnected"));
  }

  private Optional<GameSession<?>> playing() {
    return shell.session().filter(GameSession::takesInput);
  }

  private void pushSticks(Controls controls, Vec2 anyStick) {
    if (controls.twoSeats()) {
      controls.setStick(Device.GAMEPAD, focused ? pads.stick(Seat.FIRST) : Vec2.ZERO);
      controls.setSecondStick(focused ? pads.stick(Seat.SECOND) : Vec2.ZERO);
    } else {
      controls.setStick(Device.GAMEPAD, anyStick);
      controls.setLookStick(focused ? pads.lookStick() : Vec2.ZERO);
    }
  }

  private static void pressInGame(Held held, GameSession<?> session) {
    session
        .controls()
        .actionOf(held.seat(), held.button())
        .ifPresent(action -> session.press(Device.GAMEPAD, held, action));
  }

  private void pressInMenu(PadButton button) {
    if (shell.session().filter(open -> open.meantForPlay(button)).isPresent()) {
      return;
    }
    Node focus = shell.scene().getFocusOwner();
    switch (button) {
      case SOUTH -> {
        if (focus instanceof ButtonBase focusedButton) {
          focusedButton.fire();
        }
      }
      // With no control in focus a round has only just ended, and this press was meant for it.
      case EAST -> {
        if (inEditor()) {
          headForTheWayOut(focus);
        } else if (focus instanceof Control) {
          shell.back();
        }
      }
      case START -> shell.studio().dialogs().dismissTop();
      case UP, DOWN, LEFT, RIGHT -> steer(direction(Vec2.ZERO), 0);
      default -> {}
    }
  }

  private boolean inEditor() {
    return shell.editor().isPresent()
        && shell.session().isEmpty()
        && !shell.studio().dialogs().showing().get();
  }

  /** The first press only points at it, since it may have been meant for a trial run just ended. */
  private void headForTheWayOut(@Nullable Node focus) {
    Dialogs.focusFirst(shell.scene().getRoot());
    if (shell.scene().getFocusOwner() instanceof ButtonBase wayOut && wayOut.equals(focus)) {
      wayOut.fire();
    }
  }

  private @Nullable TraversalDirection direction(Vec2 stick) {
    if (down.contains(PadButton.UP) || stick.y() < -PUSHED) {
      return TraversalDirection.UP;
    }
    if (down.contains(PadButton.DOWN) || stick.y() > PUSHED) {
      return TraversalDirection.DOWN;
    }
    if (down.contains(PadButton.LEFT) || stick.x() < -PUSHED) {
      return TraversalDirection.LEFT;
    }
    return down.contains(PadButton.RIGHT) || stick.x() > PUSHED ? TraversalDirection.RIGHT : null;
  }

  private void steer(@Nullable TraversalDirection direction, double seconds) {
    untilRepeat -= seconds;
    boolean fresh = direction != heldDirection;
    heldDirection = direction;
    if (direction != null && (fresh || untilRepeat <= 0)) {
      untilRepeat = fresh ? FIRST_REPEAT_SECONDS : REPEAT_SECONDS;
      move(direction);
    }
  }

  private void move(TraversalDirection direction) {
    Node focus = shell.scene().getFocusOwner();
    if (focus instanceof Slider slider && direction == TraversalDirection.LEFT) {
      slider.decrement();
    } else if (focus instanceof Slider slider && direction == TraversalDirection.RIGHT) {
      slider.increment();
    } else if (focus instanceof Control) {
      focus.requestFocusTraversal(direction);
    } else {
      // A click on the background, or on the tuner, has left the menu without the focus.
      Dialogs.focusFirst(shell.scene().getRoot());
    }
  }
}
