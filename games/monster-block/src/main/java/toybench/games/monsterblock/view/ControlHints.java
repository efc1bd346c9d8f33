package toybench.games.monsterblock.view;

import javafx.beans.value.ObservableValue;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import toybench.games.monsterblock.rules.Action;
import toybench.ui.game.GameHost;
import toybench.ui.input.ControlNames;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** The line of the title screen that says which key does what. */
final class ControlHints {
  private final FlowPane node = Widgets.styled(new FlowPane(), "control-hints");

  ControlHints(GameHost host) {
    Words words = host.words();
    ControlNames names = new ControlNames(host.controls(), words);
    add(names.ofMoving(), words.text("action.move"));
    for (Action action : Action.values()) {
      add(names.of(action), words.text("action." + Words.keyOf(action)));
    }
  }

  Region node() {
    return node;
  }

  private void add(ObservableValue<String> key, ObservableValue<String> action) {
    node.getChildren()
        .add(Widgets.row("control-hint", Widgets.label(key, "key-cap"), Widgets.label(action)));
  }
}
