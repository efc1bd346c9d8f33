package toybench.games.mousehouse.view.parts;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import toybench.games.mousehouse.rules.mouse.Action;
import toybench.ui.hud.ControlHints;
import toybench.ui.input.CameraAction;
import toybench.ui.input.ControlNames;
import toybench.ui.input.Controls;
import toybench.ui.input.Device;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** Says what moves, jumps and turns the camera, on the device in use. */
public final class KeyHints {
  private static final double ONE_LINE = 720;

  private KeyHints() {}

  public static Region create(Controls controls, Words words) {
    ControlNames names = new ControlNames(controls, words);
    ObservableValue<String> left = names.of(CameraAction.TURN_LEFT);
    ObservableValue<String> right = names.of(CameraAction.TURN_RIGHT);
    ObservableValue<String> look =
        words.following(
            () ->
                switch (controls.device().get()) {
                  case GAMEPAD -> words.get("pad.lookStick");
                  case TOUCH -> words.get("hud.drag");
                  case KEYBOARD ->
                      words.get("hud.drag") + " / " + left.getValue() + " " + right.getValue();
                },
            controls.device(),
            left,
            right);
    HBox move = ControlHints.hint(names.ofMoving(), words.text("action.move"));
    HBox jump = ControlHints.hint(names.of(Action.JUMP), words.text("hud.holdJump"));
    // The stick and the button on the screen speak for themselves.
    for (HBox hint : List.of(move, jump)) {
      hint.visibleProperty().bind(controls.device().isNotEqualTo(Device.TOUCH));
      hint.managedProperty().bind(hint.visibleProperty());
    }
    FlowPane line = new FlowPane(move, jump, ControlHints.hint(look, words.text("action.look")));
    line.setPrefWrapLength(ONE_LINE);
    return Widgets.styled(line, "control-hints");
  }
}
