package toybench.ui.hud;

import java.util.List;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.ui.input.ControlNames;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** A chip for each of a game's buttons: its key, and whether it is ready. */
public final class ActionChips {
  private ActionChips() {}

  public static Region create(List<ActionState> actions, ControlNames names) {
    HBox chips = Widgets.row("action-chips");
    for (ActionState action : actions) {
      Meter meter = new Meter();
      HBox face =
          Widgets.row(
              "chip-face",
              Widgets.label(names.of(action.action()), "key-cap"),
              Widgets.label(action.label(), "chip-name"));
      VBox chip = Widgets.styled(Widgets.column("chip", face, meter), "plate");
      chip.setId("chip-" + Words.keyOf(action.action()));
      action
          .charge()
          .subscribe(charge -> {
            meter.show(charge.doubleValue());
            Widgets.mark(chip, "ready", charge.doubleValue() >= 1);
          });
      chips.getChildren().add(chip);
    }
    chips.setMouseTransparent(true);
    chips.setMaxHeight(Region.USE_PREF_SIZE);
    return chips;
  }
}
