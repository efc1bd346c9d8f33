package toybench.games.monsterblock.view;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import toybench.games.monsterblock.rules.Action;
import toybench.games.monsterblock.rules.Round;
import toybench.ui.game.GameHost;
import toybench.ui.hud.Meter;
import toybench.ui.input.ControlNames;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/**
 * The three actions along the foot of the HUD: the key of each, and whether it would do anything.
 */
final class ActionBar {
  private record Chip(VBox node, Meter charge) {}

  private final Words words;
  private final ControlNames names;
  private final Chip claw;
  private final Chip grab;
  private final Chip stomp;
  private final BooleanProperty holdingCar = new SimpleBooleanProperty();
  private final IntegerProperty stompSeconds = new SimpleIntegerProperty();
  private final HBox node;

  ActionBar(GameHost host) {
    words = host.words();
    names = new ControlNames(host.controls(), words);
    claw = chip(Action.CLAW, words.text("hud.claw"));
    grab =
        chip(
            Action.GRAB,
            words.following(
                () -> words.get(holdingCar.get() ? "hud.throw" : "hud.grab"), holdingCar));
    stomp =
        chip(
            Action.STOMP,
            words.following(() -> words.get("hud.stomp", stompSeconds.get()), stompSeconds));
    node = Widgets.row("action-bar", claw.node(), grab.node(), stomp.node());
  }

  Node node() {
    return node;
  }

  void draw(Round round) {
    double wait = round.stompWait();
    holdingCar.set(round.heldCar() != null);
    stompSeconds.set((int) Math.ceil(wait));
    show(claw, round.clawTarget() != null ? 1 : 0);
    show(grab, holdingCar.get() || round.carInReach() != null ? 1 : 0);
    show(stomp, wait == 0 ? 1 : 1 - wait / Math.max(wait, round.tuning().stomp().cooldown()));
  }

  private static void show(Chip chip, double charge) {
    chip.charge().show(charge);
    Widgets.mark(chip.node(), "ready", charge == 1);
  }

  private Chip chip(Action action, ObservableValue<String> text) {
    Label name = Widgets.label(text, "chip-name");
    Meter charge = new Meter();
    HBox face = Widgets.row("chip-face", Widgets.label(names.of(action), "key-cap"), name);
    VBox chip = Widgets.styled(Widgets.column("chip", face, charge), "plate");
    chip.setId("hud-" + Words.keyOf(action));
    return new Chip(chip, charge);
  }
}
