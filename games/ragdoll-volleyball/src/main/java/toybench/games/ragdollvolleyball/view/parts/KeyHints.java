package toybench.games.ragdollvolleyball.view.parts;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.ui.game.GameHost;
import toybench.ui.hud.ControlHints;
import toybench.ui.input.ControlNames;
import toybench.ui.input.Controls;
import toybench.ui.input.Device;
import toybench.ui.input.Seat;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** Says what pulls each athlete, on the device in use. */
public final class KeyHints {
  private KeyHints() {}

  public static Region create(GameHost host, Rival rival) {
    Words words = host.words();
    Controls controls = host.controls();
    FlowPane line = Widgets.styled(new FlowPane(), "control-hints");
    if (rival == Rival.HUMAN) {
      for (Side side : Side.values()) {
        Seat seat = side == Side.LEFT ? Seat.FIRST : Seat.SECOND;
        ObservableValue<String> keys = new ControlNames(controls, words).ofMovingKeys(seat);
        ObservableValue<String> means =
            words.following(
                () ->
                    switch (controls.device().get()) {
                      case KEYBOARD -> keys.getValue();
                      case GAMEPAD -> words.get("hint." + Words.keyOf(seat) + "Pad");
                      case TOUCH -> words.get("hint.drag");
                    },
                keys,
                controls.device());
        line.getChildren()
            .add(
                Widgets.styled(
                    ControlHints.hint(means, words.text("name." + Words.keyOf(side))),
                    Names.team(side)));
      }
      return line;
    }
    HBox drag = ControlHints.hint(words.text("hint.drag"), words.text("hint.pull"));
    HBox keys =
        ControlHints.hint(new ControlNames(controls, words).ofMoving(), words.text("hint.or"));
    drag.visibleProperty().bind(controls.device().isNotEqualTo(Device.GAMEPAD));
    keys.visibleProperty().bind(controls.device().isNotEqualTo(Device.TOUCH));
    for (HBox hint : List.of(drag, keys)) {
      hint.managedProperty().bind(hint.visibleProperty());
      line.getChildren().add(hint);
    }
    return line;
  }
}
