package toybench.games.mousehouse.view.hud;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import toybench.games.mousehouse.rules.mouse.Action;
import toybench.games.mousehouse.rules.mouse.Mouse;
import toybench.games.mousehouse.view.parts.Emblem;
import toybench.ui.input.ControlNames;
import toybench.ui.input.Controls;
import toybench.ui.input.Device;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** After a long fall, names the control that goes back to the checkpoint. It can also be tapped. */
final class ReturnPrompt {
  /** In mice: more than a jump wins back. */
  private static final double FAR_BELOW = 4;

  private final Controls controls;
  private final HBox prompt;

  ReturnPrompt(Controls controls, Words words) {
    this.controls = controls;
    ObservableValue<String> key = new ControlNames(controls, words).of(Action.RETURN);
    prompt =
        Widgets.row(
            "return-prompt",
            Widgets.label(
                controls
                    .device()
                    .flatMap(device -> device == Device.TOUCH ? words.text("hud.tap") : key),
                "key-cap"),
            Widgets.label(words.text("action.return")),
            Emblem.CHECKPOINT.node());
    prompt.setId("hud-return");
    // Not a button, which only the first finger down could press.
    prompt.setOnTouchPressed(_ -> tap());
    prompt.setOnMousePressed(mouse -> {
      if (!mouse.isSynthesized()) {
        tap();
      }
    });
    Widgets.show(prompt, false);
  }

  Node node() {
    return prompt;
  }

  void draw(Mouse mouse, boolean playersOwn) {
    double below = mouse.checkpoint().at().y() - mouse.body().y();
    // Once up, it stays through the hops of a mouse that is running about down there.
    double least = prompt.isVisible() ? 0 : FAR_BELOW;
    Widgets.show(prompt, playersOwn && mouse.state() == Mouse.State.RUNNING && below > least);
  }

  private void tap() {
    controls.press(controls.device().get(), prompt, Action.RETURN);
    controls.release(prompt);
  }
}
